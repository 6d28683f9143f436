#include "bench/measure.h"

#include "base/scalar.h"

#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static bool counting;
static double held, most;

double cpu_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

void require(bool holds, const char *message) {
    if (holds) return;
    fprintf(stderr, "%s\n", message);
    exit(1);
}

void peak_begin(void) {
    held = most = 0;
    counting = true;
}

double peak_end(void) {
    counting = false;
    return most / 1e6;
}

static void *count(void *block, int sign) {
    if (!counting) return block;
    held += sign * (double)malloc_usable_size(block);
    most = maximum(most, held);
    return block;
}

// These stand in for glibc's own, in the peers too.
// NOLINTBEGIN(*-reserved-identifier,*-parameter-name)
void *__libc_malloc(size_t size);
void *__libc_calloc(size_t items, size_t size);
void *__libc_realloc(void *block, size_t size);
void __libc_free(void *block);

void *malloc(size_t size) {
    return count(__libc_malloc(size), 1);
}

void *calloc(size_t items, size_t size) {
    return count(__libc_calloc(items, size), 1);
}

void *realloc(void *block, size_t size) {
    return count(__libc_realloc(count(block, -1), size), 1);
}

void free(void *block) {
    __libc_free(count(block, -1));
}
// NOLINTEND(*-reserved-identifier,*-parameter-name)
