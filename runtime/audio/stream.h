// An OpenAL source, fed from a decoder a second ahead of what is heard.
#pragma once

#include "audio/sound.h"
#include "base/vec3.h"

enum { STREAM_BUFFERS = 8 };

typedef struct {
    Decoder decoder;
    unsigned source, buffers[STREAM_BUFFERS];
    bool loop, drained, for_headphones;
} Stream;

// It is silent until its source is played.
bool stream_open(Stream *stream, Sound *sound, bool loop);
void stream_close(Stream *stream);

// `place` is from the listener: x to the right, y up and z behind. With NULL it is not placed.
void stream_set(Stream *stream, double gain, double pitch, const Vec3 *place);

typedef enum { STREAM_PLAYING, STREAM_WAITING, STREAM_ENDED } StreamState;

// A stream waits when it is new or paused, or if it ran dry during a long frame.
StreamState stream_feed(Stream *stream);
