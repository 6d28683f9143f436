// Draws the HUD: one call, and another each time that the image changes.
#pragma once

#include "render/gl/frame.h"
#include "render/gl/glyph_atlas.h"

// In pixels, as shaders/hud.vert reads it.
typedef struct {
    float position[2], uv[2];
    Color color;
    float box[4];   // the place from the shape's centre, and its half size
    float style[4]; // its radius, border, blur and sweep
    float kind;
} HudVertex;

typedef struct {
    GLuint vertex_array, buffer;
    GlyphAtlas atlas;
    HudVertex *vertices;
    size_t count, capacity;
    Texture *image; // that the waiting vertices use
    int refills;    // of the atlas, in this frame
} HudPass;

void hud_pass_open(HudPass *pass);
void hud_pass_close(HudPass *pass);
void hud_pass_draw(HudPass *pass, Frame *frame);
