#include "render/primitives.h"

#include "base/memory.h"

#include <string.h>

typedef struct {
    double radius, y;
    double outward, upward; // the normal
} Ring;

static void add_quad(uint32_t *indices, uint32_t a, uint32_t b, uint32_t c, uint32_t d) {
    memcpy(indices, (uint32_t[]){a, b, c, a, c, d}, 6 * sizeof *indices);
}

Mesh *primitive_box(Vec3 size, Error *error) {
    static const float CORNERS[4][2] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    // For each face: the axis and sign of its right, its top and its normal.
    static const int FACES[6][3][2] = {{{2, -1}, {1, 1}, {0, 1}}, {{2, 1}, {1, 1}, {0, -1}},
                                       {{0, 1}, {2, -1}, {1, 1}}, {{0, 1}, {2, 1}, {1, -1}},
                                       {{0, 1}, {1, 1}, {2, 1}},  {{0, -1}, {1, 1}, {2, -1}}};
    const float half[3] = {size.x / 2, size.y / 2, size.z / 2};
    float positions[24][3], uvs[24][2];
    uint32_t indices[36];
    for (int i = 0; i < 24; i++) {
        const float local[3] = {CORNERS[i % 4][0], CORNERS[i % 4][1], 1};
        for (int k = 0; k < 3; k++) {
            const int *axis = FACES[i / 4][k];
            positions[i][axis[0]] = local[k] * axis[1] * half[axis[0]];
        }
        uvs[i][0] = (1 + local[0]) / 2;
        uvs[i][1] = (1 - local[1]) / 2;
        if (i % 4 == 0) add_quad(indices + i / 4 * 6, i, i + 1, i + 2, i + 3);
    }
    MeshData data = {24, 36, .positions = positions[0], .uvs = uvs[0], .indices = indices};
    return mesh_new(&data, error);
}

// Turns a profile, listed from the top down, about Y.
static Mesh *lathe(const Ring *rings, int ring_count, int segments, Error *error) {
    size_t columns = segments + 1, count = columns * ring_count, index_count = 0;
    float *positions = memory_new(count, 8 * sizeof(float));
    float *normals = positions + count * 3, *uvs = normals + count * 3;
    uint32_t *indices = memory_new(count, 6 * sizeof *indices);
    for (size_t i = 0; i < count; i++) {
        size_t row = i / columns, column = i % columns;
        Ring ring = rings[row];
        double u = (double)column / segments, x = maths_sin(2 * PI * u), z = maths_cos(2 * PI * u);
        const float position[] = {x * ring.radius, ring.y, z * ring.radius};
        const float normal[] = {x * ring.outward, ring.upward, z * ring.outward};
        memcpy(positions + i * 3, position, sizeof position);
        memcpy(normals + i * 3, normal, sizeof normal);
        uvs[i * 2] = u;
        uvs[i * 2 + 1] = (float)row / (ring_count - 1);
        if (!row || !column) continue;
        add_quad(indices + index_count, i - 1, i, i - columns, i - columns - 1);
        index_count += 6;
    }
    MeshData data = {count, index_count, positions, normals, uvs, .indices = indices};
    Mesh *mesh = mesh_new(&data, error);
    memory_free(positions);
    memory_free(indices);
    return mesh;
}

Mesh *primitive_cylinder(double radius, double height, int segments, Error *error) {
    double top = height / 2;
    const Ring rings[] = {{0, top, 0, 1},       {radius, top, 0, 1},   {radius, top, 1, 0},
                          {radius, -top, 1, 0}, {radius, -top, 0, -1}, {0, -top, 0, -1}};
    return lathe(rings, COUNT_OF(rings), segments, error);
}

Mesh *primitive_capsule(double radius, double height, int segments, Error *error) {
    Ring rings[PRIMITIVE_MAX_SEGMENTS];
    int steps = (segments + 3) / 4, count = 0;
    double straight = maximum(height / 2 - radius, 0);
    for (int half = 0; half < 2; half++)
        for (int i = half && straight == 0; i <= steps; i++) {
            double angle = PI / 2 * (half + (double)i / steps), out = maths_sin(angle),
                   up = maths_cos(angle);
            rings[count++] =
                (Ring){radius * out, radius * up + (half ? -straight : straight), out, up};
        }
    return lathe(rings, count, segments, error);
}

Mesh *primitive_sprite(Error *error) {
    static const float POSITIONS[] = {-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0};
    static const float UVS[] = {0, 1, 1, 1, 1, 0, 0, 0};
    static const uint32_t INDICES[] = {0, 1, 2, 0, 2, 3};
    MeshData data = {4, 6, .positions = POSITIONS, .uvs = UVS, .indices = INDICES};
    return mesh_new(&data, error);
}
