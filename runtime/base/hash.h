// A 64-bit digest for comparing simulation states, and a random stream on the same mixer.
// Neither resists an attacker.
#pragma once

#include "base/quat.h"

#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef struct {
    uint64_t value;
} Hash;

// SplitMix64: a step by the golden ratio, then its finaliser.
#define HASH_STEP 0x9e3779b97f4a7c15u

static inline uint64_t hash_mix(uint64_t bits) {
    bits += HASH_STEP;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9u;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebu;
    return bits ^ (bits >> 31);
}

static inline void hash_integer(Hash *hash, uint64_t integer) {
    hash->value = hash_mix(hash->value ^ integer);
}

// Never pass a struct with padding or pointers: their bytes vary between runs.
static inline void hash_bytes(Hash *hash, const void *bytes, size_t size) {
    for (size_t at = 0; at < size; at += 8) {
        uint64_t word = 0;
        memcpy(&word, (const char *)bytes + at, size - at < 8 ? size - at : 8);
        hash_integer(hash, word);
    }
    hash_integer(hash, size);
}

static inline void hash_number(Hash *hash, double number) {
    hash_bytes(hash, &number, sizeof number);
}

static inline void hash_vec3(Hash *hash, Vec3 v) {
    hash_bytes(hash, &v, sizeof v);
}

static inline void hash_quat(Hash *hash, Quat q) {
    hash_bytes(hash, &q, sizeof q);
}

// Uniform in [0, 1). Advances `stream`, which may start as any seed.
static inline double random_unit(uint64_t *stream) {
    uint64_t bits = hash_mix(*stream);
    *stream += HASH_STEP;
    return (double)(bits >> 11) * 0x1p-53;
}

static inline double random_between(uint64_t *stream, double low, double high) {
    return lerp(low, high, random_unit(stream));
}
