// All heap memory passes through here, so that the guards and tests can count it. Callers bound
// their sizes with stated limits; if the system still refuses, the process ends with a message.
#pragma once

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

void *memory_new(size_t count, size_t size) __attribute__((returns_nonnull)); // zeroed
void *memory_resize(void *block, size_t count, size_t size) __attribute__((returns_nonnull));
void *memory_copy(const void *block, size_t count, size_t size) __attribute__((returns_nonnull));
void memory_free(void *block);

// Grows `block` to hold at least `count` items, doubling, and updates `capacity`.
void *memory_reserve(void *block, size_t *capacity, size_t count, size_t size)
    __attribute__((returns_nonnull));

typedef struct {
    size_t allocations; // ever made, resizes included
    size_t blocks;      // live now
    size_t bytes;       // in those
} MemoryCounts;

MemoryCounts memory_counts(void);
