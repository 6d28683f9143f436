// Vertices that share a cell of a grid move to their mean, and the triangles that collapse are left
// out. Vertices that differ in colour or normal stay apart, so that hard edges stay hard.
#include "render/coarse_mesh.h"

#include "base/hash.h"
#include "base/memory.h"

// The coarsest grid has this many cells to the mesh's radius, and each finer one √2 times as many.
#define FEWEST_CELLS 4.0
#define WORTH_KEEPING 0.85 // of the triangles, at most

enum { FEWEST_TRIANGLES = 64, MOST_TRIANGLES = 1 << 16 }; // more would stall a frame

// Numbers keys from 0, in the order that it first meets them.
typedef struct {
    struct Numbered {
        uint64_t key;
        uint32_t number; // plus one
    } * slots;
    size_t mask;
    uint32_t count;
} Numbering;

static Numbering numbering_new(size_t most) {
    size_t size = 16;
    while (size < 2 * most) size *= 2;
    return (Numbering){memory_new(size, sizeof(struct Numbered)), size - 1, 0};
}

static uint32_t number_of(Numbering *numbering, uint64_t key) {
    for (size_t at = hash_mix(key);; at++) {
        struct Numbered *slot = &numbering->slots[at & numbering->mask];
        if (!slot->number) *slot = (struct Numbered){key, ++numbering->count};
        if (slot->key == key) return slot->number - 1;
    }
}

typedef struct {
    Vec3 sum;
    double count;
} Cluster;

typedef struct {
    Numbering cells, vertices, triangles;
    Cluster *clusters;
    uint32_t *cell_of; // each of the mesh's vertices
    MeshVertex *kept;
    uint32_t *indices;
} Coarsening;

static void find_clusters(Coarsening *work, const Mesh *mesh, double cell) {
    for (size_t i = 0; i < mesh->vertex_count; i++) {
        Vec3 position = mesh_position(mesh, i),
             at = vec3_scale(vec3_sub(position, mesh->low), 1 / cell);
        work->cell_of[i] =
            number_of(&work->cells, (uint64_t)at.x << 40 | (uint64_t)at.y << 20 | (uint64_t)at.z);
        Cluster *cluster = &work->clusters[work->cell_of[i]];
        *cluster = (Cluster){vec3_add(cluster->sum, position), cluster->count + 1};
    }
}

// Roughly what the vertex looks like, in 24 bits.
static uint64_t look_of(const MeshVertex *vertex) {
    const float color[] = {vertex->color.r, vertex->color.g, vertex->color.b};
    uint64_t look = 0;
    for (int i = 0; i < 3; i++)
        look = look << 8 | (uint64_t)(sqrt(clamp(color[i], 0, 6)) * 6) << 4 |
               (uint64_t)(clamp(vertex->normal[i], -1, 1) * 1.4 + 1.5);
    return look;
}

static uint32_t keep_vertex(Coarsening *work, const Mesh *mesh, uint32_t index) {
    uint32_t known = work->vertices.count, cell = work->cell_of[index];
    uint32_t number =
        number_of(&work->vertices, (uint64_t)cell << 24 | look_of(&mesh->vertices[index]));
    if (number < known) return number;
    Vec3 mean = vec3_scale(work->clusters[cell].sum, 1 / work->clusters[cell].count);
    work->kept[number] = mesh->vertices[index];
    memcpy(work->kept[number].position, (float[]){mean.x, mean.y, mean.z}, sizeof(float[3]));
    return number;
}

static void keep_triangle(Coarsening *work, const Mesh *mesh, const uint32_t corners[3]) {
    uint64_t a = work->cell_of[corners[0]], b = work->cell_of[corners[1]],
             c = work->cell_of[corners[2]];
    if (a == b || b == c || c == a) return;
    // The same from whichever corner it starts, but not for the triangle that faces the other way.
    uint64_t key = hash_mix(a << 32 | b) + hash_mix(b << 32 | c) + hash_mix(c << 32 | a);
    size_t known = work->triangles.count;
    if (number_of(&work->triangles, key) < known) return;
    for (int i = 0; i < 3; i++) work->indices[3 * known + i] = keep_vertex(work, mesh, corners[i]);
}

// NULL where it would save too little, or leave nothing.
static Mesh *coarsen(const Mesh *mesh, double cell) {
    size_t vertices = mesh->vertex_count, triangles = mesh->index_count / 3;
    Coarsening work = {numbering_new(vertices),
                       numbering_new(vertices),
                       numbering_new(triangles),
                       memory_new(vertices, sizeof *work.clusters),
                       memory_new(vertices, sizeof *work.cell_of),
                       memory_new(vertices, sizeof *work.kept),
                       memory_new(mesh->index_count, sizeof *work.indices)};
    find_clusters(&work, mesh, cell);
    for (size_t i = 0; i < mesh->index_count; i += 3) keep_triangle(&work, mesh, mesh->indices + i);
    size_t left = work.triangles.count;
    Error over_budget;
    Mesh *coarse = left == 0 || (double)left > WORTH_KEEPING * (double)triangles
                       ? NULL
                       : mesh_of_vertices(work.kept, work.vertices.count, work.indices, 3 * left,
                                          &over_budget);
    void *blocks[] = {work.cells.slots, work.vertices.slots, work.triangles.slots, work.clusters,
                      work.cell_of,     work.kept,           work.indices};
    for (size_t i = 0; i < COUNT_OF(blocks); i++) memory_free(blocks[i]);
    return coarse;
}

Mesh *mesh_coarsened(Mesh *mesh, double cell) {
    size_t triangles = mesh->index_count / 3;
    if (mesh->skin || triangles < FEWEST_TRIANGLES || triangles > MOST_TRIANGLES ||
        mesh->radius == 0 || !(cell > 0))
        return mesh;
    double grade = maximum(ceil(2 * log2(mesh->radius / FEWEST_CELLS / cell)), 0);
    if (grade >= MESH_GRADES) return mesh;
    CoarseCopy *copy = &mesh->coarse[(int)grade];
    if (!copy->tried)
        *copy = (CoarseCopy){coarsen(mesh, mesh->radius / FEWEST_CELLS / exp2(grade / 2)), true};
    return copy->mesh ? copy->mesh : mesh;
}
