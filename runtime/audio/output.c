#define AL_ALEXT_PROTOTYPES
#include "audio/output.h"

#include "platform/quiet.h"

#include <AL/alext.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>

static ALCdevice *device;
static ALCcontext *context;
static char default_at_opening[256];
static atomic_bool announced;

static const char *ask_for_default(void) {
    int saved = quiet_begin();
    alcGetString(NULL, ALC_ALL_DEVICES_SPECIFIER); // makes OpenAL list the devices again
    const char *name = alcGetString(NULL, ALC_DEFAULT_ALL_DEVICES_SPECIFIER);
    quiet_end(saved);
    return name ? name : "";
}

#ifdef ALC_SOFT_system_events
static void ALC_APIENTRY announce(ALCenum event, ALCenum type, ALCdevice *which, ALCsizei length,
                                  const ALCchar *message, void *user) {
    (void)event, (void)type, (void)which, (void)length, (void)message, (void)user;
    announced = true;
}

static void listen_for_changes(void) {
    LPALCEVENTCONTROLSOFT control =
        (LPALCEVENTCONTROLSOFT)alcGetProcAddress(NULL, "alcEventControlSOFT");
    LPALCEVENTCALLBACKSOFT set =
        (LPALCEVENTCALLBACKSOFT)alcGetProcAddress(NULL, "alcEventCallbackSOFT");
    if (!control || !set) return;
    set(announce, NULL);
    control(1, &(ALCenum){ALC_EVENT_TYPE_DEFAULT_DEVICE_CHANGED_SOFT}, ALC_TRUE);
}
#else
static void listen_for_changes(void) {}
#endif

bool output_open(bool loopback) {
    static const ALCint FORMAT[] = {ALC_FORMAT_CHANNELS_SOFT,
                                    ALC_STEREO_SOFT,
                                    ALC_FORMAT_TYPE_SOFT,
                                    ALC_FLOAT_SOFT,
                                    ALC_FREQUENCY,
                                    LOOPBACK_RATE,
                                    0};
    if (!loopback) {
        snprintf(default_at_opening, sizeof default_at_opening, "%s", ask_for_default());
        listen_for_changes();
    }
    int saved = quiet_begin();
    device = loopback ? alcLoopbackOpenDeviceSOFT(NULL) : alcOpenDevice(NULL);
    if (device) context = alcCreateContext(device, loopback ? FORMAT : NULL);
    quiet_end(saved);
    if (context)
        alcMakeContextCurrent(context);
    else
        output_close();
    return context != NULL;
}

void output_close(void) {
    if (context) {
        alcMakeContextCurrent(NULL);
        alcDestroyContext(context);
    }
    if (device) alcCloseDevice(device);
    context = NULL;
    device = NULL;
}

bool output_is_open(void) {
    return context != NULL;
}

void output_render(float *stereo, int frames) {
    alcRenderSamplesSOFT(device, stereo, frames);
}

static bool device_says(ALCenum property) {
    ALCint value = 0;
    alcGetIntegerv(device, property, 1, &value);
    return value;
}

bool output_is_for_headphones(void) {
    return device && device_says(ALC_HRTF_SOFT);
}

bool output_is_lost(void) {
    return device && !device_says(ALC_CONNECTED);
}

bool output_default_changed(bool ask) {
    if (!atomic_exchange(&announced, false) && !ask) return false;
    return strncmp(ask_for_default(), default_at_opening, sizeof default_at_opening - 1) != 0;
}
