// Triangles in a tree: the form of every prism, mesh and heightfield. A mesh never changes, so a
// world and its snapshots share it by counting references.
#pragma once

#include "base/error.h"
#include "base/list.h"
#include "physics/tree.h"
#include "physics/triangle.h"

enum { MESH_TRIANGLE_LIMIT = 1000000, PRISM_POINT_LIMIT = 2048 };

typedef enum {
    MESH_OPEN,     // a thin shell
    MESH_CLOSED,   // a solid whose triangles wind either way
    MESH_ORIENTED, // a solid whose triangles all wind one way, so its parts may overlap
} MeshClosure;

// One triangle, or two that share an edge. It holds its own corners, since fetching them through
// the indices would mean waiting for memory twice.
typedef struct {
    Vec3 corners[4]; // of the triangles 0 1 2 and 3 2 1
    uint32_t first, count;
} MeshLeaf;

typedef struct {
    size_t references;
    Vec3 *vertices;
    uint32_t *indices; // three for each triangle
    size_t vertex_count, triangle_count;
    double *source; // the outline or heights that it was made from
    size_t source_count;
    MeshClosure closure;
    Bounds bounds;
    uint64_t digest;
    MeshLeaf *leaves;  // without the triangles that have no area
    IndexList slivers; // those triangles, without which a section could have gaps
    Tree tree;         // of the leaves
} CollisionMesh;

// Each returns a mesh with one reference, or NULL. `indices` count from 1.
CollisionMesh *mesh_from_lists(const double *vertices, size_t vertex_numbers, const double *indices,
                               size_t index_count, Error *error);
CollisionMesh *mesh_from_outline(const double *outline, size_t numbers, double depth, Error *error);
CollisionMesh *mesh_from_heights(const double *heights, size_t count, int columns, double spacing,
                                 double depth, Error *error);

// Both accept NULL.
void mesh_retain(CollisionMesh *mesh);
void mesh_release(CollisionMesh *mesh);

// For the makers above: fill the vertices of a new mesh, add its triangles, and finish it.
CollisionMesh *mesh_begin(size_t vertex_count, size_t most_triangles, const double *source,
                          size_t count);
void mesh_add_triangle(CollisionMesh *mesh, size_t a, size_t b, size_t c);
CollisionMesh *mesh_finish(CollisionMesh *mesh, Error *error); // releases it on failure

static inline Triangle mesh_triangle(const CollisionMesh *mesh, size_t index, Vec3 scale) {
    const uint32_t *corners = &mesh->indices[index * 3];
    return (Triangle){vec3_mul(mesh->vertices[corners[0]], scale),
                      vec3_mul(mesh->vertices[corners[1]], scale),
                      vec3_mul(mesh->vertices[corners[2]], scale)};
}

static inline Triangle leaf_triangle(const MeshLeaf *leaf, uint32_t which, Vec3 scale) {
    return (Triangle){vec3_mul(leaf->corners[3 * which], scale),
                      vec3_mul(leaf->corners[1 + which], scale),
                      vec3_mul(leaf->corners[2 - which], scale)};
}
