#include "render/font.h"

#include "base/hash.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "platform/files.h"

#include <SDL_ttf.h>
#include <stdio.h>

enum { MEASURING_SIZE = 512, ADVANCE_SLOTS = 4096, ADVANCE_CHOICES = 8, MAX_GLYPH_EMS = 3 };

typedef struct {
    uint32_t character, next;
    float ems;
} Advance;

struct Font {
    Resource resource;
    void *bytes;
    TTF_Font *measuring, *drawing;
    int drawing_size;
    Advance advances[ADVANCE_SLOTS + ADVANCE_CHOICES]; // a cache
};

static void destroy(void *resource) {
    Font *font = resource;
    if (font->measuring) TTF_CloseFont(font->measuring);
    if (font->drawing) TTF_CloseFont(font->drawing);
    TTF_Quit();
    memory_free(font->bytes);
}

static TTF_Font *open_face(const void *bytes, size_t size, int hinting) {
    TTF_Font *face = TTF_OpenFontRW(SDL_RWFromConstMem(bytes, (int)size), true, MEASURING_SIZE);
    if (face) TTF_SetFontHinting(face, hinting);
    return face;
}

Font *font_new(const void *bytes, size_t size, const char *name, Error *error) {
    if (size > FONT_MAX_BYTES) {
        fail(error, "%s: a font may take at most %d MB", name, FONT_MAX_BYTES >> 20);
        return NULL;
    }
    Font *font = resource_new(sizeof *font, size, destroy, error);
    if (!font) return NULL;
    TTF_Init();
    font->bytes = memory_copy(bytes, size, 1);
    font->measuring = open_face(font->bytes, size, TTF_HINTING_NONE);
    font->drawing = open_face(font->bytes, size, TTF_HINTING_LIGHT);
    if (font->measuring && font->drawing) return font;
    fail(error, "%s: it is not a TrueType or OpenType font", name);
    resource_release(font);
    return NULL;
}

Font *font_new_inter(bool bold, Error *error) {
    // An installed Alula has its own copy; a checkout uses the system's.
    char stock[PATH_CAPACITY], own[PATH_CAPACITY + 32];
    if (!files_stock_folder(stock, error)) return NULL;
    snprintf(own, sizeof own, "%s/assets/fonts/%s.otf", stock, bold ? "bold" : "text");
    const char *path = files_kind(own) == FILE_REGULAR ? own
                       : bold                          ? ALULA_INTER_BOLD
                                                       : ALULA_INTER_MEDIUM;
    size_t size;
    void *bytes = SDL_LoadFile(path, &size);
    if (!bytes) fail(error, "%s is missing. Install fonts-inter.", path);
    Font *font = bytes ? font_new(bytes, size, path, error) : NULL;
    SDL_free(bytes);
    return font;
}

static int plain_advance(const Font *font, uint32_t character) {
    int advance = 0;
    TTF_GlyphMetrics32(font->measuring, character, NULL, NULL, NULL, NULL, &advance);
    return advance;
}

// Between spaces, so that ink which overhangs an end is not counted.
static int shaped_width(const Font *font, uint32_t first, uint32_t second) {
    char text[12] = " ", *end = utf8_append(text + 1, first);
    *(second ? utf8_append(end, second) : end) = ' ';
    int width = 0;
    TTF_SizeUTF8(font->measuring, text, &width, NULL);
    return width;
}

// SDL_ttf's kerning call knows only the old `kern` table, but its shaper knows GPOS too.
static int kerning(const Font *font, uint32_t character, uint32_t next) {
    int together = shaped_width(font, character, next) + shaped_width(font, ' ', 0);
    int apart = shaped_width(font, character, 0) + shaped_width(font, next, 0);
    int kern = together - apart - plain_advance(font, ' ');
    return abs(kern) < MEASURING_SIZE / 6 ? kern : 0; // more is a ligature, and those are not drawn
}

// A pair has several slots to choose from, or two that shared one would be shaped in every frame.
float font_advance(Font *font, uint32_t character, uint32_t next) {
    Advance *slot = &font->advances[hash_mix((uint64_t)character << 32 | next) % ADVANCE_SLOTS];
    for (const Advance *last = slot + ADVANCE_CHOICES - 1; slot->character; slot++) {
        if (slot->character == character && slot->next == next) return slot->ems;
        if (slot == last) break;
    }
    int advance = plain_advance(font, character);
    if (advance && next && next != ' ' && character != ' ' && plain_advance(font, next))
        advance += kerning(font, character, next);
    *slot = (Advance){character, next, (float)advance / MEASURING_SIZE};
    return slot->ems;
}

float font_baseline(const Font *font) {
    int above = TTF_FontAscent(font->measuring), below = -TTF_FontDescent(font->measuring);
    return (float)(above - below) / 2 / MEASURING_SIZE;
}

static uint8_t coverage_at(const SDL_Surface *surface, int x, int y) {
    return ((const uint8_t *)surface->pixels)[y * surface->pitch + x];
}

static GlyphImage crop_to_ink(const SDL_Surface *surface) {
    int left = surface->w, right = 0, top = surface->h, bottom = 0;
    for (int y = 0; y < surface->h; y++)
        for (int x = 0; x < surface->w; x++) {
            if (!coverage_at(surface, x, y)) continue;
            left = SDL_min(left, x);
            right = SDL_max(right, x + 1);
            top = SDL_min(top, y);
            bottom = y + 1;
        }
    if (!right) return (GlyphImage){0};
    GlyphImage image = {right - left, bottom - top, left, top, NULL};
    image.coverage = memory_new(image.height, image.width);
    for (int y = 0; y < image.height; y++)
        for (int x = 0; x < image.width; x++)
            image.coverage[y * image.width + x] = coverage_at(surface, left + x, top + y);
    return image;
}

GlyphImage font_draw_glyph(Font *font, uint32_t character, int pixels_per_em) {
    if (font->drawing_size != pixels_per_em) TTF_SetFontSize(font->drawing, pixels_per_em);
    font->drawing_size = pixels_per_em;
    int left, right, bottom, top, advance, limit = MAX_GLYPH_EMS * pixels_per_em;
    if (TTF_GlyphMetrics32(font->drawing, character, &left, &right, &bottom, &top, &advance) ||
        SDL_max(SDL_max(-left, right), SDL_max(-bottom, top)) > limit || advance > limit ||
        TTF_FontHeight(font->drawing) > limit)
        return (GlyphImage){0};
    // A shaded surface's palette indices are its coverage.
    SDL_Surface *surface = TTF_RenderGlyph32_Shaded(
        font->drawing, character, (SDL_Color){255, 255, 255, 255}, (SDL_Color){0, 0, 0, 255});
    if (!surface) return (GlyphImage){0};
    GlyphImage image = crop_to_ink(surface);
    SDL_FreeSurface(surface);
    image.left = left;
    image.top = -top;
    return image;
}
