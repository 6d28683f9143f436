// A heightfield is a closed mesh: the grid, a skirt round it and a flat base.
#include "physics/mesh.h"

// The sample at step `i` of a walk round the grid's border.
static size_t border_sample(size_t i, size_t columns, size_t rows) {
    size_t across = columns - 1, down = rows - 1;
    if (i < across) return i;
    if (i < across + down) return (i - across) * columns + across;
    if (i < 2 * across + down) return down * columns + (2 * across + down - i);
    return (2 * (across + down) - i) * columns;
}

static void add_grid(CollisionMesh *mesh, size_t columns, size_t rows, double spacing) {
    for (size_t row = 0; row < rows; row++) {
        for (size_t column = 0; column < columns; column++) {
            size_t i = row * columns + column;
            mesh->vertices[i] =
                vec3((double)column * spacing, mesh->source[i], (double)row * spacing);
            if (row + 1 == rows || column + 1 == columns) continue;
            mesh_add_triangle(mesh, i, i + columns, i + 1);
            mesh_add_triangle(mesh, i + 1, i + columns, i + columns + 1);
        }
    }
}

static void add_skirt(CollisionMesh *mesh, size_t columns, size_t rows, double depth) {
    size_t count = columns * rows, border = 2 * (columns + rows - 2), hub = count + border;
    double base = INFINITY;
    for (size_t i = 0; i < count; i++) base = minimum(base, mesh->source[i] - depth);
    mesh->vertices[hub] = vec3_scale(mesh->vertices[count - 1], 0.5);
    mesh->vertices[hub].y = base;
    for (size_t i = 0; i < border; i++) {
        size_t next = (i + 1) % border;
        size_t top = border_sample(i, columns, rows), next_top = border_sample(next, columns, rows);
        mesh->vertices[count + i] = vec3(mesh->vertices[top].x, base, mesh->vertices[top].z);
        mesh_add_triangle(mesh, top, next_top, count + i);
        mesh_add_triangle(mesh, next_top, count + next, count + i);
        mesh_add_triangle(mesh, count + i, count + next, hub);
    }
}

CollisionMesh *mesh_from_heights(const double *heights, size_t count, int columns, double spacing,
                                 double depth, Error *error) {
    if (columns < 2 || count % columns || count / columns < 2) {
        fail(error, "%zu heights do not make two or more whole rows of %d columns", count, columns);
        return NULL;
    }
    size_t rows = count / columns, border = 2 * (columns + rows - 2);
    size_t triangles = 2 * (columns - 1) * (rows - 1) + 3 * border;
    if (triangles > MESH_TRIANGLE_LIMIT) {
        fail(error, "these heights make %zu triangles; the limit is %d", triangles,
             MESH_TRIANGLE_LIMIT);
        return NULL;
    }
    CollisionMesh *mesh = mesh_begin(count + border + 1, triangles, heights, count);
    add_grid(mesh, columns, rows, spacing);
    add_skirt(mesh, columns, rows, depth);
    return mesh_finish(mesh, error);
}
