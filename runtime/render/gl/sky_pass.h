// Draws the sea of cloud, and the sky wherever nothing else was drawn.
#pragma once

#include "render/gl/frame.h"

enum { MAX_CLOUD_TILES = 1024 };

typedef struct {
    GLuint vertex_array, tile_buffer;
    float tiles[MAX_CLOUD_TILES][3]; // x and z of a corner, from the camera, and the width
    int tile_count;
} SkyPass;

void sky_pass_open(SkyPass *pass);
void sky_pass_draw(SkyPass *pass, Frame *frame);
