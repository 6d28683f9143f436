// Glyph shapes and their spacing. Lengths are in ems, so that layout is the same at every size.
#pragma once

#include "render/resource.h"

enum { FONT_MAX_BYTES = 1 << 26 };

typedef struct Font Font;

typedef struct {
    int width, height; // 0 for a blank
    int left, top;     // from the pen, on the baseline; y runs down
    uint8_t *coverage; // free it with memory_free
} GlyphImage;

// TrueType or OpenType; the bytes are copied. Free the font with resource_release.
Font *font_new(const void *bytes, size_t size, const char *name, Error *error);
Font *font_new_inter(bool bold, Error *error);

// From one character to the next, kerned. `next` is 0 at the end of a line.
float font_advance(Font *font, uint32_t character, uint32_t next);
float font_baseline(const Font *font); // below the middle of a line

GlyphImage font_draw_glyph(Font *font, uint32_t character, int pixels_per_em);
