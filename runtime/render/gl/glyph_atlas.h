// Glyphs, drawn at the size at which they are shown and packed in rows into one texture.
#pragma once

#include "render/font.h"

#include <glad/gl.h>

enum { ATLAS_SIZE = 2048, ATLAS_SLOTS = 8192, ATLAS_MAX_PIXELS_PER_EM = 512 };

typedef struct {
    uint64_t font; // its serial; 0 in a free slot
    uint32_t character;
    int pixels_per_em;
    int x, y, width, height; // in the texture, with a clear border of one pixel
    int left, top;           // from the pen
} AtlasGlyph;

typedef struct {
    GLuint texture;
    int x, y, row_height, count;
    AtlasGlyph slots[ATLAS_SLOTS];
} GlyphAtlas;

void glyph_atlas_open(GlyphAtlas *atlas);
void glyph_atlas_clear(GlyphAtlas *atlas);
// NULL when there is no room for it. The atlas's texture must be bound to the active unit.
const AtlasGlyph *glyph_atlas_find(GlyphAtlas *atlas, Font *font, uint32_t character,
                                   int pixels_per_em);
