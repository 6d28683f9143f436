// Draws scattered things. Their places stay with the driver, where shaders/scatter.vert turns the
// chosen ones into instances for the mesh pass. So any material can draw them.
#pragma once

#include "render/gl/mesh_pass.h"
#include "render/gl/scatter_choice.h"

typedef struct {
    Scatter *scatter; // it holds a reference
    GLuint vertex_array, buffer;
    uint64_t last_frame;
} ScatterBuffer;

// Zeroed, it is ready.
typedef struct {
    ScatterChoice choice;
    LIST(ScatterBuffer) buffers;
    GLuint chosen, instances;
    size_t instance_capacity;
    uint64_t frame;
} ScatterPass;

void scatter_pass_close(ScatterPass *pass);
void scatter_pass_begin(ScatterPass *pass);
void scatter_pass_draw(ScatterPass *pass, Frame *frame, const View *view,
                       const TerrainCache *terrains, MeshChoice choice);
