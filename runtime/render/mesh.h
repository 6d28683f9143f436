#pragma once

#include "base/vec3.h"
#include "render/color.h"
#include "render/resource.h"

enum { MESH_MAX_VERTICES = 1 << 21, MESH_MAX_TRIANGLES = 1 << 22, MESH_MAX_JOINTS = 1024 };

// Triangles wind counter-clockwise seen from outside. Only positions and indices are required.
typedef struct {
    size_t vertex_count, index_count;
    const float *positions;  // 3 to a vertex
    const float *normals;    // 3; without them the mesh is flat-shaded
    const float *uvs;        // 2; (0, 0) is the top left of a texture, as in glTF
    bool has_second_uvs;     // then there are 4
    const Color *colors;     // in linear light; past 1 they glow
    const uint16_t *joints;  // 4: places in the palette that is passed with a draw
    const float *weights;    // 4, with joints. They are scaled to sum to one
    const uint32_t *indices; // from 0
} MeshData;

typedef struct {
    float position[3], normal[3], uv[4]; // the second pair is for a material's maps
    Color color;
} MeshVertex;

typedef struct {
    uint16_t joints[4];
    float weights[4];
} MeshSkin;

enum { MESH_GRADES = 10 };

typedef struct {
    struct Mesh *mesh; // NULL if it was not worth making
    bool tried;
} CoarseCopy;

typedef struct Mesh {
    Resource resource;
    size_t vertex_count, index_count;
    size_t joint_count; // the shortest palette that serves; 0 without a skin
    MeshVertex *vertices;
    MeshSkin *skin;
    uint32_t *indices;
    Vec3 low, high; // bounds
    double radius;  // about the middle of the bounds
    unsigned vertex_array, buffers[3];
    CoarseCopy coarse[MESH_GRADES]; // see coarse_mesh.h
} Mesh;

// Checks and copies the data. Free the mesh with resource_release.
Mesh *mesh_new(const MeshData *data, Error *error);

// The same for vertices and indices that are known to be valid.
Mesh *mesh_of_vertices(const MeshVertex *vertices, size_t vertex_count, const uint32_t *indices,
                       size_t index_count, Error *error);
// A copy with other vertices. It is expected to be short-lived, so it is never made coarser.
Mesh *mesh_reshaped(const Mesh *mesh, const MeshVertex *vertices, Error *error);

static inline Vec3 mesh_position(const Mesh *mesh, size_t index) {
    const float *position = mesh->vertices[index].position;
    return vec3(position[0], position[1], position[2]);
}

// Binds its vertex array, with attributes 0 to 5 of shaders/mesh.vert.
void mesh_bind(Mesh *mesh);
