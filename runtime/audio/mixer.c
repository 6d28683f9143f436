#include "audio/mixer.h"

#include "audio/stream.h"
#include "platform/clock.h"

#include <AL/al.h>

// Seconds. Frames can be shorter than ticks, and a loop may be asked for only in ticks.
#define LOOP_GRACE 0.03
#define QUICK_FADE 0.06

// A lost sound card is reopened once a second. That can stall a frame, so after this many tries it
// is tried again only when the game is paused or resumed.
#define RETRY_EVERY 1.0
#define MOST_RETRIES 60

typedef struct {
    Stream stream;
    Playing playing;
    double level;   // eases toward the volume
    double unasked; // seconds since a loop was last asked for
    bool used, asked, stopping, held;
} Voice;

static struct {
    int retries;
    bool wants_card, loopback, muted, paused;
    double rendered, updated, next_try; // seconds
    double volumes[GROUP_COUNT];
    Listener listener;
    Voice voices[MIXER_MAX_VOICES];
} mixer = {.volumes = {1, 1, 1, 1}};

#define EACH_VOICE(voice)                                                                          \
    for (Voice * (voice) = mixer.voices; (voice) < mixer.voices + MIXER_MAX_VOICES; (voice)++)     \
        if ((voice)->used)

static double now(void) {
    return mixer.loopback ? mixer.rendered : clock_now();
}

static void end(Voice *voice) {
    stream_close(&voice->stream);
    voice->used = false;
}

static void fall_silent(void) {
    EACH_VOICE(voice) end(voice);
    output_close();
}

bool mixer_open(bool loopback, Error *error) {
    mixer_close();
    mixer.loopback = loopback;
    mixer.wants_card = !loopback;
    mixer.updated = now();
    return output_open(loopback) ||
           fail(error, "there is no sound card that can be opened, so the game is silent");
}

void mixer_close(void) {
    fall_silent();
    mixer.loopback = mixer.wants_card = false;
    mixer.retries = 0;
}

// Loops start again by themselves, since scripts go on asking for them.
static void follow_card(bool ask_system) {
    if (!mixer.wants_card) return;
    if (output_is_lost() || output_default_changed(ask_system)) {
        fall_silent();
        mixer.retries = MOST_RETRIES;
    }
    bool due = mixer.retries > 0 && now() >= mixer.next_try;
    if (output_is_open() || !(due || ask_system)) return;
    mixer.retries -= due;
    mixer.next_try = now() + RETRY_EVERY;
    output_open(false);
}

bool mixer_render(float *stereo, int frames) {
    if (!mixer.loopback) return false;
    output_render(stereo, frames);
    mixer.rendered += (double)frames / LOOPBACK_RATE;
    return true;
}

static double nearness(const Playing *playing) {
    if (!playing->placed) return 1;
    double left = 1 - vec3_distance(playing->position, mixer.listener.position) / playing->range;
    return left > 0 ? left * left : 0;
}

static double loudness(const Playing *playing) {
    return playing->volume * nearness(playing);
}

static void apply(Voice *voice) {
    const Playing *playing = &voice->playing;
    const Listener *ears = &mixer.listener;
    Vec3 offset = vec3_sub(playing->position, ears->position);
    Vec3 place = vec3(vec3_dot(offset, ears->right), vec3_dot(offset, ears->up),
                      -vec3_dot(offset, ears->forward));
    double gain = mixer.volumes[GROUP_MASTER] * mixer.volumes[playing->group];
    stream_set(&voice->stream, gain * voice->level * nearness(playing), playing->pitch,
               playing->placed ? &place : NULL);
}

// With none free, the quietest gives way to a louder one. Music is kept.
static Voice *find_room(const Playing *playing) {
    Voice *quietest = NULL;
    double least = playing->group == GROUP_MUSIC ? INFINITY : loudness(playing);
    for (Voice *voice = mixer.voices; voice < mixer.voices + MIXER_MAX_VOICES; voice++) {
        if (!voice->used) return voice;
        if (voice->playing.group == GROUP_MUSIC || loudness(&voice->playing) >= least) continue;
        least = loudness(&voice->playing);
        quietest = voice;
    }
    if (quietest) end(quietest);
    return quietest;
}

static Voice *start(Sound *sound, const Playing *playing, bool loop) {
    Voice *voice =
        output_is_open() && !mixer.muted && nearness(playing) > 0 ? find_room(playing) : NULL;
    if (!voice) return NULL;
    *voice = (Voice){.playing = *playing, .level = loop ? 0 : playing->volume, .asked = true};
    voice->used = stream_open(&voice->stream, sound, loop);
    return voice->used ? voice : NULL;
}

void mixer_play(Sound *sound, const Playing *playing) {
    Voice *voice = start(sound, playing, false);
    if (!voice) return;
    apply(voice);
    alSourcePlay(voice->stream.source);
}

static bool plays(const Voice *voice, const Sound *sound) {
    return voice->stream.decoder.sound->digest == sound->digest;
}

void mixer_loop(Sound *sound, const Playing *playing) {
    if (mixer.muted || nearness(playing) == 0) return;
    EACH_VOICE(voice) {
        if (!voice->stream.loop || !plays(voice, sound) || voice->playing.id != playing->id)
            continue;
        voice->playing = *playing;
        voice->asked = true;
        voice->stopping = false;
        return;
    }
    if (!sound->reported) start(sound, playing, true);
}

void mixer_stop(const Sound *sound) {
    if (mixer.muted && sound) return;
    EACH_VOICE(voice) if (!sound || plays(voice, sound)) voice->stopping = true;
}

// Gives whether it has faded away for good.
static bool ease(Voice *voice, double seconds) {
    bool loop = voice->stream.loop;
    bool hushed = loop && mixer.paused && voice->playing.group != GROUP_MUSIC;
    voice->unasked = voice->asked || hushed || !loop ? 0 : voice->unasked + seconds;
    voice->asked = false;
    bool leaving = voice->stopping || voice->unasked > LOOP_GRACE;
    double target = leaving || hushed ? 0 : voice->playing.volume;
    double fade = voice->stopping || hushed ? QUICK_FADE : voice->playing.fade;
    double step = fade > 0 ? seconds / fade : 1;
    // A last update at no volume lets OpenAL ramp down to it, where ending at once would click.
    bool gone = leaving && voice->level == 0;
    voice->level = clamp(target, voice->level - step, voice->level + step);
    return gone;
}

void mixer_update(Listener listener) {
    follow_card(false);
    double time = now(), seconds = time - mixer.updated;
    mixer.updated = time;
    mixer.listener = listener;
    ALuint waiting[MIXER_MAX_VOICES];
    ALsizei count = 0;
    EACH_VOICE(voice) {
        StreamState state = stream_feed(&voice->stream);
        if (ease(voice, seconds) || state == STREAM_ENDED) {
            end(voice);
            continue;
        }
        apply(voice);
        if (state == STREAM_WAITING && !voice->held) waiting[count++] = voice->stream.source;
    }
    // Together, so that layers of music keep time with each other.
    if (count) alSourcePlayv(count, waiting);
}

size_t mixer_voice_count(void) {
    size_t count = 0;
    EACH_VOICE(voice) count++;
    return count;
}

void mixer_set_volume(Group group, double volume) {
    mixer.volumes[group] = volume;
}

void mixer_mute(bool muted) {
    mixer.muted = muted;
}

void mixer_pause(bool paused) {
    if (paused == mixer.paused) return;
    mixer.paused = paused;
    follow_card(true);
    EACH_VOICE(voice) {
        voice->held = paused && !voice->stream.loop && voice->playing.group != GROUP_MUSIC;
        if (voice->held) alSourcePause(voice->stream.source);
    }
}
