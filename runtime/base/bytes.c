#include "base/bytes.h"

#include "base/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void *bytes_add(Bytes *bytes, const void *from, size_t size) {
    bytes->data = memory_reserve(bytes->data, &bytes->capacity, bytes->size + size + 1, 1);
    char *added = bytes->data + bytes->size;
    if (from)
        memcpy(added, from, size);
    else
        memset(added, 0, size);
    bytes->size += size;
    added[size] = '\0';
    return added;
}

void bytes_print(Bytes *bytes, const char *format, ...) {
    char text[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    bytes_add(bytes, text, strlen(text));
}
