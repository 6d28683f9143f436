// What is drawn flat over the world, in order. x runs right and y down from the top left corner.
#pragma once

#include "render/color.h"
#include "render/font.h"
#include "render/texture.h"

enum { HUD_HEIGHT = 720, HUD_MAX_ITEMS = 1 << 16 };

// A rounded box, which may be turned, outlined, cut to an arc or filled with an image.
typedef struct {
    float x, y; // the centre
    float half_width, half_height;
    float angle; // clockwise
    float radius;
    float border; // 0 fills it
    float blur;
    float sweep; // the share of a turn that shows, clockwise from the top
    Color top, bottom;
    Texture *texture;
    float region[4]; // of the texture: left, top, right and bottom, from 0 to 1
} HudShape;

typedef struct {
    float x, y; // the pen, on the baseline
    float size;
    uint32_t character;
    Color color;
    Font *font;
} HudGlyph;

typedef struct {
    bool is_glyph;
    union {
        HudShape shape;
        HudGlyph glyph;
    };
} HudItem;

typedef struct {
    HudItem *items;
    size_t count, capacity;
} Hud;

void hud_clear(Hud *hud);
bool hud_add(Hud *hud, const HudItem *item, Error *error); // retains its texture or font
