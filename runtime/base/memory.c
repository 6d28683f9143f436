#include "base/memory.h"

#include "base/accounts.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/asan_interface.h>
#else
#define ASAN_POISON_MEMORY_REGION(start, size)
#define ASAN_UNPOISON_MEMORY_REGION(start, size)
#endif

static MemoryCounts counts;

// What lies before each block.
typedef struct {
    _Alignas(16) int64_t size;
    Account account;
} Header;

static void *open_block(Header *header, size_t count, size_t size) {
    if (!header) {
        fprintf(stderr, "alula: out of memory for %zu items of %zu bytes\n", count, size);
        _Exit(1);
    }
    *header = (Header){(int64_t)(count * size), accounts.current};
    account_charge(header->account, header->size);
    counts.allocations++;
    counts.blocks++;
    counts.bytes += header->size;
    ASAN_POISON_MEMORY_REGION(header, sizeof *header);
    return header + 1;
}

static Header *close_block(void *block) {
    if (!block) return NULL;
    Header *header = (Header *)block - 1;
    ASAN_UNPOISON_MEMORY_REGION(header, sizeof *header);
    account_charge(header->account, -header->size);
    counts.blocks--;
    counts.bytes -= header->size;
    return header;
}

static bool fits(size_t count, size_t size) {
    return !size || count <= PTRDIFF_MAX / size;
}

void *memory_new(size_t count, size_t size) {
    size_t whole = sizeof(Header) + count * size;
    return open_block(fits(count, size) ? calloc(1, whole) : NULL, count, size);
}

void *memory_resize(void *block, size_t count, size_t size) {
    size_t whole = sizeof(Header) + count * size;
    return open_block(fits(count, size) ? realloc(close_block(block), whole) : NULL, count, size);
}

void *memory_copy(const void *block, size_t count, size_t size) {
    void *copy = memory_resize(NULL, count, size);
    if (count) memcpy(copy, block, count * size);
    return copy;
}

void memory_free(void *block) {
    free(close_block(block));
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
