#include "audio/sound.h"

#include "base/hash.h"
#include "base/memory.h"
#include "base/problems.h"

#include <math.h>
#include <sndfile.h>
#include <stdio.h>
#include <string.h>

static size_t bytes_in_use;

static sf_count_t size_of(void *decoder) {
    return (sf_count_t)((Decoder *)decoder)->sound->size;
}

static sf_count_t tell(void *decoder) {
    return ((Decoder *)decoder)->at;
}

static sf_count_t seek(sf_count_t offset, int origin, void *decoder) {
    sf_count_t from = origin == SEEK_SET   ? 0
                      : origin == SEEK_CUR ? tell(decoder)
                                           : size_of(decoder);
    if (offset < -from) return -1;
    sf_count_t left = size_of(decoder) - from;
    return ((Decoder *)decoder)->at = from + (offset < left ? offset : left);
}

static sf_count_t read_bytes(void *to, sf_count_t count, void *decoder) {
    sf_count_t from = tell(decoder);
    count = seek(count > 0 ? count : 0, SEEK_CUR, decoder) - from;
    memcpy(to, ((Decoder *)decoder)->sound->bytes + from, count);
    return count;
}

static bool open_file(Decoder *decoder, SF_INFO *info, Error *error) {
    static SF_VIRTUAL_IO calls = {size_of, seek, read_bytes, NULL, tell};
    decoder->file = sf_open_virtual(&calls, SFM_READ, info, decoder);
    return decoder->file || fail(error, "it is damaged (%s)", sf_strerror(NULL));
}

// Libsndfile takes a cut-off WAV or Ogg file for a shorter sound.
static bool wav_is_whole(const uint8_t *bytes, size_t size) {
    size_t stated = bytes[4] | bytes[5] << 8 | bytes[6] << 16 | (size_t)bytes[7] << 24;
    return stated <= size || stated >= 0x7fff0000; // as programs write to a pipe
}

static bool ogg_is_whole(const uint8_t *bytes, size_t size) {
    enum { HEADER = 27 };
    size_t at = 0;
    bool ended = false;
    while (at + HEADER <= size && memcmp(bytes + at, "OggS", 4) == 0) {
        ended = bytes[at + 5] & 4;
        size_t table = at + HEADER, segments = bytes[table - 1];
        at = table + segments;
        for (size_t i = 0; i < segments && table + i < size; i++) at += bytes[table + i];
    }
    return ended && at <= size;
}

static bool check_bytes(const uint8_t *bytes, size_t size, Error *error) {
    if (size > SOUND_MAX_BYTES)
        return fail(error, "it is over the limit of %d MB", SOUND_MAX_BYTES >> 20);
    if (size > SOUND_BUDGET - bytes_in_use)
        return fail(error, "all sounds together may take %d MB", SOUND_BUDGET >> 20);
    bool wav = size >= 12 && memcmp(bytes, "RIFF", 4) == 0;
    bool ogg = size >= 12 && memcmp(bytes, "OggS", 4) == 0;
    if (!wav && !ogg && (size < 12 || memcmp(bytes, "fLaC", 4) != 0))
        return fail(error, "it is not a WAV, Ogg or FLAC file");
    if ((wav && !wav_is_whole(bytes, size)) || (ogg && !ogg_is_whole(bytes, size)))
        return fail(error, "it is cut off");
    return true;
}

static bool read_format(Sound *sound, Error *error) {
    Decoder decoder = {.sound = sound};
    SF_INFO info = {0};
    if (!open_file(&decoder, &info, error)) return false;
    sf_close(decoder.file);
    if (info.channels > 2) return fail(error, "it has %d channels; the limit is 2", info.channels);
    if (info.samplerate < 4000 || info.samplerate > SOUND_MAX_RATE)
        return fail(error, "it has %d samples a second; that must be from 4000 to %d",
                    info.samplerate, SOUND_MAX_RATE);
    if (info.frames < 1 || info.frames == SF_COUNT_MAX) return fail(error, "it holds no sound");
    sound->channels = info.channels;
    sound->rate = info.samplerate;
    sound->frames = info.frames;
    return true;
}

Sound *sound_new(const char *name, const char *bytes, size_t size, Error *error) {
    Error cause;
    Sound sound = {.size = size, .references = 1};
    if (check_bytes((const uint8_t *)bytes, size, &cause))
        sound.bytes = memory_copy(bytes, size, 1);
    if (!sound.bytes || !read_format(&sound, &cause)) {
        memory_free(sound.bytes);
        fail(error, "%s: %s", name, cause.message);
        return NULL;
    }
    snprintf(sound.name, sizeof sound.name, "%s", name);
    Hash hash = {0};
    hash_bytes(&hash, bytes, size);
    sound.digest = hash.value;
    bytes_in_use += size;
    return memory_copy(&sound, 1, sizeof sound);
}

Sound *sound_retain(Sound *sound) {
    sound->references++;
    return sound;
}

void sound_release(Sound *sound) {
    if (!sound || --sound->references) return;
    bytes_in_use -= sound->size;
    memory_free(sound->bytes);
    memory_free(sound);
}

size_t sound_bytes_in_use(void) {
    return bytes_in_use;
}

bool decoder_open(Decoder *decoder, Sound *sound, Error *error) {
    *decoder = (Decoder){.sound = sound};
    if (!open_file(decoder, &(SF_INFO){0}, error)) return false;
    sound_retain(sound);
    return true;
}

void decoder_close(Decoder *decoder) {
    sf_close(decoder->file);
    sound_release(decoder->sound);
}

static bool reached_end(Decoder *decoder) {
    Sound *sound = decoder->sound;
    if (decoder->frames_read >= sound->frames) return true;
    Error problem;
    fail(&problem, "%s: part of it is damaged", sound->name);
    if (!sound->reported) problems_add(PROBLEM_HEARD, &problem);
    sound->reported = true;
    return false;
}

size_t decoder_read(Decoder *decoder, float *samples, size_t frames, bool loop) {
    size_t done = 0, channels = decoder->sound->channels;
    for (;;) {
        sf_count_t read = sf_readf_float(decoder->file, samples + done * channels, frames - done);
        done += read;
        decoder->frames_read += read;
        if (done == frames || !reached_end(decoder) || !loop) break;
        if (sf_seek(decoder->file, 0, SEEK_SET) != 0) break;
        decoder->frames_read = 0;
    }
    // A file of floats can hold anything, and one NaN would silence the whole mix.
    for (size_t i = 0; i < done * channels; i++)
        samples[i] = isnan(samples[i]) ? 0 : fmaxf(-1, fminf(samples[i], 1));
    return done;
}
