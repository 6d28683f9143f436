#include "physics/mesh.h"

#include "base/hash.h"
#include "base/memory.h"

static const Vec3 UNSCALED = {1, 1, 1};

CollisionMesh *mesh_begin(size_t vertex_count, size_t most_triangles, const double *source,
                          size_t count) {
    CollisionMesh *mesh = memory_new(1, sizeof *mesh);
    mesh->references = 1;
    mesh->vertices = memory_new(vertex_count, sizeof *mesh->vertices);
    mesh->vertex_count = vertex_count;
    mesh->indices = memory_new(most_triangles * 3, sizeof *mesh->indices);
    mesh->source = memory_copy(source, count, sizeof *source);
    mesh->source_count = count;
    return mesh;
}

void mesh_add_triangle(CollisionMesh *mesh, size_t a, size_t b, size_t c) {
    uint32_t *corners = &mesh->indices[mesh->triangle_count++ * 3];
    corners[0] = (uint32_t)a;
    corners[1] = (uint32_t)b;
    corners[2] = (uint32_t)c;
}

void mesh_retain(CollisionMesh *mesh) {
    if (mesh) mesh->references++;
}

void mesh_release(CollisionMesh *mesh) {
    if (!mesh || --mesh->references) return;
    tree_free(&mesh->tree);
    memory_free(mesh->vertices);
    memory_free(mesh->indices);
    memory_free(mesh->source);
    memory_free(mesh->leaves);
    memory_free(mesh->slivers.at);
    memory_free(mesh);
}

// Names a vertex by where it is, since flat-shaded models repeat theirs for every face.
static uint64_t place_name(Vec3 vertex) {
    Hash hash = {0};
    hash_integer(&hash, (uint64_t)llround(vertex.x * 65521));
    hash_integer(&hash, (uint64_t)llround(vertex.y * 65521));
    hash_integer(&hash, (uint64_t)llround(vertex.z * 65521));
    return hash.value;
}

// In a closed mesh the edges pair off, so their hashes cancel.
static MeshClosure find_closure(const CollisionMesh *mesh) {
    uint64_t directed = 0, undirected = 0;
    for (size_t i = 0; i < mesh->triangle_count; i++) {
        Triangle triangle = mesh_triangle(mesh, i, UNSCALED);
        uint64_t names[] = {place_name(triangle.a), place_name(triangle.b), place_name(triangle.c)};
        for (int corner = 0; corner < 3; corner++) {
            uint64_t from = names[corner], to = names[(corner + 1) % 3];
            if (from == to) continue;
            uint64_t edge = hash_mix(from + to);
            directed += from < to ? edge : -edge;
            undirected ^= edge;
        }
    }
    return undirected ? MESH_OPEN : directed ? MESH_CLOSED : MESH_ORIENTED;
}

// False for a triangle too thin to have a normal.
static bool triangle_bounds(const CollisionMesh *mesh, size_t index, Bounds *bounds) {
    Triangle triangle = mesh_triangle(mesh, index, UNSCALED);
    *bounds =
        bounds_include(bounds_include((Bounds){triangle.a, triangle.a}, triangle.b), triangle.c);
    double extent = vec3_distance(bounds->low, bounds->high);
    return vec3_length(triangle_normal(&triangle)) > 1e-10 * extent * extent + 1e-18;
}

static double diagonal(Bounds bounds) {
    return vec3_distance(bounds.low, bounds.high);
}

static bool same_place(Vec3 a, Vec3 b) {
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

static Triangle rolled(Triangle t) {
    return (Triangle){t.b, t.c, t.a};
}

// Adds `other` to a leaf of one triangle, if they share an edge.
static bool join(MeshLeaf *leaf, Triangle other) {
    Triangle own = leaf_triangle(leaf, 0, UNSCALED);
    for (int i = 0; i < 3; i++, own = rolled(own)) {
        for (int j = 0; j < 3; j++, other = rolled(other)) {
            if (!same_place(own.b, other.c) || !same_place(own.c, other.b)) continue;
            *leaf = (MeshLeaf){{own.a, own.b, own.c, other.a}, leaf->first, 2};
            return true;
        }
    }
    return false;
}

// The two halves of a quad have nearly the same bounds, so they share a leaf.
static size_t list_leaves(CollisionMesh *mesh, TreeEntry *entries) {
    size_t count = 0;
    mesh->bounds = BOUNDS_EMPTY;
    mesh->leaves = memory_resize(NULL, mesh->triangle_count, sizeof *mesh->leaves);
    for (uint32_t i = 0; i < mesh->triangle_count; i++) {
        Bounds bounds, next;
        if (!triangle_bounds(mesh, i, &bounds)) {
            LIST_PUSH(mesh->slivers, i);
            continue;
        }
        Triangle triangle = mesh_triangle(mesh, i, UNSCALED);
        MeshLeaf *leaf = &mesh->leaves[count];
        *leaf = (MeshLeaf){{triangle.a, triangle.b, triangle.c}, i, 1};
        if (i + 1 < mesh->triangle_count && triangle_bounds(mesh, i + 1, &next) &&
            diagonal(bounds_unite(bounds, next)) <
                1.2 * minimum(diagonal(bounds), diagonal(next)) &&
            join(leaf, mesh_triangle(mesh, i + 1, UNSCALED))) {
            bounds = bounds_unite(bounds, next);
            i++;
        }
        entries[count] = tree_entry(bounds, (int32_t)count);
        mesh->bounds = bounds_unite(mesh->bounds, bounds);
        count++;
    }
    mesh->leaves = memory_resize(mesh->leaves, count, sizeof *mesh->leaves);
    return count;
}

CollisionMesh *mesh_finish(CollisionMesh *mesh, Error *error) {
    TreeEntry *entries = memory_resize(NULL, mesh->triangle_count, sizeof *entries);
    size_t count = list_leaves(mesh, entries);
    tree_build(&mesh->tree, entries, count);
    memory_free(entries);
    MeshLeaf *unsorted = mesh->leaves;
    mesh->leaves = tree_sort_items(&mesh->tree, unsorted, count, sizeof *unsorted);
    memory_free(unsorted);
    if (!count) {
        mesh_release(mesh);
        fail(error, "the shape has no triangle with any area");
        return NULL;
    }
    mesh->closure = find_closure(mesh);
    Hash hash = {0};
    hash_bytes(&hash, mesh->vertices, mesh->vertex_count * sizeof *mesh->vertices);
    hash_bytes(&hash, mesh->indices, mesh->triangle_count * 3 * sizeof *mesh->indices);
    mesh->digest = hash.value;
    return mesh;
}

static bool check_lists(size_t numbers, const double *indices, size_t count, Error *error) {
    if (numbers % 3)
        return fail(error, "vertices has %zu numbers; it needs three for each vertex", numbers);
    if (count % 3)
        return fail(error, "indices has %zu numbers; it needs three for each triangle", count);
    if (count / 3 > MESH_TRIANGLE_LIMIT)
        return fail(error, "a mesh may have at most %d triangles", MESH_TRIANGLE_LIMIT);
    for (size_t i = 0; i < count; i++)
        if (indices[i] < 1 || indices[i] * 3 > (double)numbers || indices[i] != floor(indices[i]))
            return fail(error, "indices[%zu] is %g, but the vertices are numbered 1 to %zu", i + 1,
                        indices[i], numbers / 3);
    return true;
}

CollisionMesh *mesh_from_lists(const double *vertices, size_t vertex_numbers, const double *indices,
                               size_t index_count, Error *error) {
    if (!check_lists(vertex_numbers, indices, index_count, error)) return NULL;
    CollisionMesh *mesh = mesh_begin(vertex_numbers / 3, index_count / 3, NULL, 0);
    for (size_t i = 0; i < mesh->vertex_count; i++)
        mesh->vertices[i] = vec3(vertices[i * 3], vertices[i * 3 + 1], vertices[i * 3 + 2]);
    for (size_t i = 0; i < index_count; i += 3)
        mesh_add_triangle(mesh, (size_t)indices[i] - 1, (size_t)indices[i + 1] - 1,
                          (size_t)indices[i + 2] - 1);
    return mesh_finish(mesh, error);
}
