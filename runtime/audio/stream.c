#include "audio/stream.h"

#include "audio/output.h"

#include <AL/al.h>
#include <AL/alext.h>

// Metres. Inside it a sound surrounds the listener, and does not jump from one ear to the other.
#define SOURCE_RADIUS 3

static void queue(Stream *stream, ALuint buffer) {
    static float samples[SOUND_MAX_RATE / STREAM_BUFFERS * 2];
    if (stream->drained) return;
    const Sound *sound = stream->decoder.sound;
    size_t wanted = sound->rate / STREAM_BUFFERS;
    size_t frames = decoder_read(&stream->decoder, samples, wanted, stream->loop);
    stream->drained = frames < wanted;
    if (!frames) return;
    alBufferData(buffer, sound->channels == 1 ? AL_FORMAT_MONO_FLOAT32 : AL_FORMAT_STEREO_FLOAT32,
                 samples, frames * sound->channels * sizeof *samples, sound->rate);
    alSourceQueueBuffers(stream->source, 1, &buffer);
}

bool stream_open(Stream *stream, Sound *sound, bool loop) {
    *stream = (Stream){.loop = loop, .for_headphones = output_is_for_headphones()};
    if (!decoder_open(&stream->decoder, sound, &(Error){0})) return false;
    alGenSources(1, &stream->source);
    alGenBuffers(STREAM_BUFFERS, stream->buffers);
    alSourcei(stream->source, AL_SOURCE_RELATIVE, AL_TRUE);
    alSourcef(stream->source, AL_ROLLOFF_FACTOR, 0);
    for (int i = 0; i < STREAM_BUFFERS; i++) queue(stream, stream->buffers[i]);
    return true;
}

void stream_close(Stream *stream) {
    alDeleteSources(1, &stream->source);
    alDeleteBuffers(STREAM_BUFFERS, stream->buffers);
    decoder_close(&stream->decoder);
}

void stream_set(Stream *stream, double gain, double pitch, const Vec3 *place) {
    Vec3 at = place ? *place : vec3(0, 0, 0);
    alSourcef(stream->source, AL_GAIN, gain);
    alSourcef(stream->source, AL_PITCH, pitch);
    alSource3f(stream->source, AL_POSITION, at.x, at.y, at.z);
    alSourcef(stream->source, AL_SOURCE_RADIUS, place ? SOURCE_RADIUS : 0);
    alSourcei(stream->source, AL_SOURCE_SPATIALIZE_SOFT, place != NULL);
    // Direct channels keep music from being filtered for headphones, but a mono card drops them.
    alSourcei(stream->source, AL_DIRECT_CHANNELS_SOFT, !place && stream->for_headphones);
}

static ALint read_source(const Stream *stream, ALenum property) {
    ALint value = 0;
    alGetSourcei(stream->source, property, &value);
    return value;
}

StreamState stream_feed(Stream *stream) {
    // Read first: if it stops while it is fed, the next call finds that.
    ALint state = read_source(stream, AL_SOURCE_STATE);
    if (state == AL_STOPPED && stream->drained) return STREAM_ENDED;
    for (ALint played = read_source(stream, AL_BUFFERS_PROCESSED); played > 0; played--) {
        ALuint buffer;
        alSourceUnqueueBuffers(stream->source, 1, &buffer);
        queue(stream, buffer);
    }
    return state == AL_PLAYING ? STREAM_PLAYING : STREAM_WAITING;
}
