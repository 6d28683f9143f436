// Draws meshes, sprites and scattered things.
#pragma once

#include "render/gl/batches.h"
#include "render/gl/frame.h"
#include "render/gl/scatter_batches.h"

typedef struct {
    Batches batches;
    ScatterBatches scattered;
    Mesh *sprite;
    GLuint instance_buffer, joint_buffer;
} MeshPass;

bool mesh_pass_open(MeshPass *pass, Error *error);
void mesh_pass_close(MeshPass *pass);
void mesh_pass_begin(MeshPass *pass, const Frame *frame, const TerrainCache *terrains);
void mesh_pass_draw(MeshPass *pass, Frame *frame, const View *view, MeshChoice choice);
