#pragma once

#include <stdint.h>

enum { REPLACEMENT_CHARACTER = 0xfffd };

// Reads one character and moves `at` past it. A byte that starts no valid one is replaced.
static inline uint32_t utf8_next(const char **at, const char *end) {
    static const uint32_t LEAST[] = {0, 0x80, 0x800, 0x10000};
    uint8_t first = (uint8_t) * (*at)++;
    if (first < 0x80) return first;
    int more = first >= 0xf0 ? 3 : first >= 0xe0 ? 2 : 1;
    if (first < 0xc0 || first > 0xf4 || end - *at < more) return REPLACEMENT_CHARACTER;
    uint32_t character = first & (0x3f >> more);
    for (int i = 0; i < more; i++) {
        if (((*at)[i] & 0xc0) != 0x80) return REPLACEMENT_CHARACTER;
        character = character << 6 | ((*at)[i] & 0x3f);
    }
    *at += more;
    if (character < LEAST[more] || character > 0x10ffff || (character & ~0x7ffU) == 0xd800)
        return REPLACEMENT_CHARACTER;
    return character;
}

// Writes up to four bytes, and returns their end.
static inline char *utf8_append(char *at, uint32_t character) {
    static const uint8_t LEADS[] = {0, 0xc0, 0xe0, 0xf0};
    int more = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    *at++ = (char)(LEADS[more] | character >> (6 * more));
    while (more--) *at++ = (char)(0x80 | (character >> (6 * more) & 0x3f));
    return at;
}
