// Draws ribbons and lines: one triangle strip for each layer.
#pragma once

#include "render/gl/frame.h"

typedef struct {
    float position[3], along[3];
    float shape[3]; // the side (±1), the width and the softness
    Color color;
} StrokeVertex;

typedef struct {
    GLuint vertex_array, buffer;
    StrokeVertex *vertices;
    size_t count, capacity;
} StrokePass;

void stroke_pass_open(StrokePass *pass);
void stroke_pass_close(StrokePass *pass);
void stroke_pass_draw(StrokePass *pass, Frame *frame);
