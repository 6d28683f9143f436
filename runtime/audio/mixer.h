// The voices that play on the sound card. While it is closed, every call does nothing.
#pragma once

#include "audio/output.h"
#include "audio/sound.h"
#include "base/vec3.h"

enum { MIXER_MAX_VOICES = 64 };

typedef enum { GROUP_EFFECTS, GROUP_MUSIC, GROUP_AMBIENCE, GROUP_MASTER, GROUP_COUNT } Group;

typedef struct {
    double volume, pitch;
    Group group;
    bool placed;
    Vec3 position;
    double range; // metres at which it has faded to nothing
    double fade;  // seconds for a loop to rise from silence to full volume, or fall back
    uint64_t id;  // tells apart loops of one sound
} Playing;

typedef struct {
    Vec3 position, right, up, forward;
} Listener;

// The loopback device makes no noise; its time passes only in mixer_render.
bool mixer_open(bool loopback, Error *error);
void mixer_close(void);
bool mixer_render(float *stereo, int frames); // false unless the loopback device is open

void mixer_play(Sound *sound, const Playing *playing);
// Starts or changes a loop, which fades away once this is no longer called between updates.
void mixer_loop(Sound *sound, const Playing *playing);
void mixer_stop(const Sound *sound); // NULL stops all
void mixer_update(Listener listener);
size_t mixer_voice_count(void);

// These three outlast the device.
void mixer_set_volume(Group group, double volume);
void mixer_mute(bool muted);   // ignores new sounds; those that are playing go on
void mixer_pause(bool paused); // music, and one-shot sounds started in the pause, still play
