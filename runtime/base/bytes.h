// A growing run of bytes, always followed by a NUL. Zeroed, it is empty; free `data` when done.
#pragma once

#include <stddef.h>

typedef struct {
    char *data;
    size_t size, capacity;
} Bytes;

// Appends `size` bytes, or zeros if `from` is NULL, and gives the place of the first.
void *bytes_add(Bytes *bytes, const void *from, size_t size);
// At most 255 bytes.
void bytes_print(Bytes *bytes, const char *format, ...) __attribute__((format(printf, 2, 3)));
