#include "base/memory.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static _Thread_local MemoryCounts counts;

static void *counted(void *block, size_t count, size_t size) {
    if (!block) {
        fprintf(stderr, "alula: out of memory for %zu items of %zu bytes\n", count, size);
        _Exit(1);
    }
    counts.allocations++;
    return block;
}

void *memory_new(size_t count, size_t size) {
    counts.blocks++;
    return counted(calloc(count ? count : 1, size), count, size);
}

void *memory_resize(void *block, size_t count, size_t size) {
    if (!block) counts.blocks++;
    if (count > SIZE_MAX / size) return counted(NULL, count, size);
    return counted(realloc(block, count ? count * size : 1), count, size);
}

void *memory_copy(const void *block, size_t count, size_t size) {
    void *copy = memory_resize(NULL, count, size);
    if (count) memcpy(copy, block, count * size);
    return copy;
}

void memory_free(void *block) {
    if (block) counts.blocks--;
    free(block);
}

void *memory_reserve(void *block, size_t *capacity, size_t count, size_t size) {
    if (block && count <= *capacity) return block;
    size_t doubled = *capacity < 4 ? 8 : *capacity * 2;
    *capacity = count > doubled ? count : doubled;
    return memory_resize(block, *capacity, size);
}

MemoryCounts memory_counts(void) {
    return counts;
}
