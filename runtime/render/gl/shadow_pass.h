// Draws the sun's shadow map: its cascades lie side by side in one texture.
#pragma once

#include "render/gl/scatter_pass.h"
#include "render/gl/terrain_pass.h"

typedef struct {
    Target map;
} ShadowPass;

void shadow_pass_draw(ShadowPass *pass, Frame *frame, MeshPass *meshes, TerrainPass *terrains,
                      ScatterPass *scatters);
