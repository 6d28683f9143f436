// Draws the sea of cloud, and the sky wherever nothing else was drawn.
#pragma once

#include "render/gl/patch_grid.h"

typedef struct {
    PatchGrid grid;
    GridPatches tiles; // x and z of a corner, from the camera, and the width
} SkyPass;

void sky_pass_open(void);
void sky_pass_close(SkyPass *pass);
void sky_pass_draw(SkyPass *pass, Frame *frame);
