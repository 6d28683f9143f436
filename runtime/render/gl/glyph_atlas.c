#include "render/gl/glyph_atlas.h"

#include "base/hash.h"
#include "base/memory.h"
#include "render/gl/target.h"

void glyph_atlas_open(GlyphAtlas *atlas) {
    atlas->texture = new_texture_2d(GL_CLAMP_TO_EDGE);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, ATLAS_SIZE, ATLAS_SIZE, 0, GL_RED, GL_UNSIGNED_BYTE,
                 NULL);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
}

void glyph_atlas_clear(GlyphAtlas *atlas) {
    atlas->x = atlas->y = atlas->row_height = atlas->count = 0;
    memset(atlas->slots, 0, sizeof atlas->slots);
}

static bool find_room(GlyphAtlas *atlas, AtlasGlyph *glyph) {
    if (atlas->x + glyph->width > ATLAS_SIZE) {
        atlas->y += atlas->row_height;
        atlas->x = atlas->row_height = 0;
    }
    if (glyph->width > ATLAS_SIZE || atlas->y + glyph->height > ATLAS_SIZE) return false;
    glyph->x = atlas->x;
    glyph->y = atlas->y;
    atlas->x += glyph->width;
    if (glyph->height > atlas->row_height) atlas->row_height = glyph->height;
    return true;
}

static bool place(GlyphAtlas *atlas, AtlasGlyph *glyph, const GlyphImage *image) {
    glyph->width = image->width + 2;
    glyph->height = image->height + 2;
    glyph->left = image->left - 1;
    glyph->top = image->top - 1;
    if (!find_room(atlas, glyph)) return false;
    uint8_t *bordered = memory_new(glyph->width, glyph->height);
    for (int y = 0; y < image->height; y++)
        memcpy(bordered + (y + 1) * glyph->width + 1, image->coverage + y * image->width,
               image->width);
    glTexSubImage2D(GL_TEXTURE_2D, 0, glyph->x, glyph->y, glyph->width, glyph->height, GL_RED,
                    GL_UNSIGNED_BYTE, bordered);
    memory_free(bordered);
    return true;
}

const AtlasGlyph *glyph_atlas_find(GlyphAtlas *atlas, Font *font, uint32_t character,
                                   int pixels_per_em) {
    AtlasGlyph wanted = {((Resource *)font)->serial, character, .pixels_per_em = pixels_per_em};
    size_t at = hash_mix(wanted.font << 32 ^ (uint64_t)pixels_per_em << 21 ^ character);
    AtlasGlyph *slot;
    while ((slot = &atlas->slots[at++ % ATLAS_SLOTS])->font)
        if (slot->font == wanted.font && slot->character == character &&
            slot->pixels_per_em == pixels_per_em)
            return slot;
    if (atlas->count >= ATLAS_SLOTS / 2) return NULL;

    GlyphImage image = font_draw_glyph(font, character, pixels_per_em);
    bool placed = place(atlas, &wanted, &image);
    memory_free(image.coverage);
    if (!placed) return NULL;
    atlas->count++;
    *slot = wanted;
    return slot;
}
