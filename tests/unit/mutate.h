// Seeded damage to a file, for fuzzing a parser. ALULA_FUZZ multiplies the number of rounds.
#pragma once

#include "base/bytes.h"
#include "base/hash.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static inline long fuzz_rounds(long usual) {
    const char *factor = getenv("ALULA_FUZZ");
    return usual * (factor ? strtol(factor, NULL, 10) : 1);
}

static inline size_t random_below(uint64_t *stream, size_t count) {
    return (size_t)(random_unit(stream) * (double)count);
}

static inline void splice(Bytes *text, size_t at, size_t cut, const char *put, size_t size) {
    Bytes edited = {0};
    bytes_add(&edited, text->data, at);
    bytes_add(&edited, put, size);
    bytes_add(&edited, text->data + at + cut, text->size - at - cut);
    memory_free(text->data);
    *text = edited;
}

// Makes up to three edits. A number is often swapped for one of `words`, which keeps the syntax.
static inline void mutate(Bytes *text, const char *const *words, size_t count, uint64_t *stream) {
    for (size_t edits = 1 + random_below(stream, 3); edits > 0 && text->size; edits--) {
        size_t at = random_below(stream, text->size), rest = text->size - at;
        size_t span = random_below(stream, rest < 40 ? rest + 1 : 40);
        const char *word = words[random_below(stream, count)];
        switch (random_below(stream, 10)) {
        case 0: text->data[at] = (char)random_below(stream, 256); break;
        case 1: splice(text, at, span, "", 0); break;
        case 2: splice(text, at, rest, "", 0); break;
        case 3: splice(text, random_below(stream, text->size), 0, text->data + at, span); break;
        case 4: splice(text, at, 0, word, strlen(word)); break;
        default:
            at += strcspn(text->data + at, "0123456789");
            splice(text, at, strspn(text->data + at, "0123456789"), word, strlen(word));
        }
    }
}

// A copy with nothing after it, so that the sanitizer sees any read past its end.
static inline char *exact_copy(const Bytes *text) {
    return memory_copy(text->data, text->size, 1);
}
