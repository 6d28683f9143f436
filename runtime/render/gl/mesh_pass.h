// Draws meshes and sprites.
#pragma once

#include "render/gl/batches.h"
#include "render/gl/frame.h"

typedef struct {
    Batches batches;
    GLuint instance_buffer, joint_buffer;
} MeshPass;

bool mesh_pass_open(MeshPass *pass, Error *error);
void mesh_pass_close(MeshPass *pass);
void mesh_pass_begin(MeshPass *pass, const Frame *frame, const TerrainCache *terrains);
void mesh_pass_draw(MeshPass *pass, Frame *frame, const View *view, MeshChoice choice);

// One draw call, from a buffer of Instance structs. Set the surface first.
void mesh_batch_draw(Frame *frame, const Batch *batch, GLuint instances, MeshChoice choice);
