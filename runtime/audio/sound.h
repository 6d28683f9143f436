// A sound file in memory. It stays as it was saved, and each voice decodes it as it plays.
#pragma once

#include "base/error.h"

#include <stddef.h>
#include <stdint.h>

enum { SOUND_MAX_RATE = 192000, SOUND_MAX_BYTES = 64 << 20, SOUND_BUDGET = 512 << 20 };

typedef struct {
    char name[256];
    char *bytes;
    size_t size, references;
    uint64_t digest; // of the bytes, so that a loop outlives a reload of the script that loads it
    int channels, rate;
    int64_t frames;
    bool reported; // damage that showed only in playing
} Sound;

// Checks and copies a WAV, Ogg or FLAC file. An error names it.
Sound *sound_new(const char *name, const char *bytes, size_t size, Error *error);
Sound *sound_retain(Sound *sound);
void sound_release(Sound *sound); // accepts NULL
size_t sound_bytes_in_use(void);

// It must not move while it is open.
typedef struct {
    Sound *sound;
    struct sf_private_tag *file;
    int64_t at, frames_read;
} Decoder;

bool decoder_open(Decoder *decoder, Sound *sound, Error *error);
void decoder_close(Decoder *decoder);
// Gives fewer frames than asked only at the end, which a loop never reaches unless it is damaged.
size_t decoder_read(Decoder *decoder, float *samples, size_t frames, bool loop);
