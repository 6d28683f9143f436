#include "render/land/hill_shadow.h"

enum { MOST_CELLS = 1024 };

#define NO_SHADOW (-1e5F)
#define REACH 4000.0 // metres from which another terrain casts onto this one

static void read_ground(HillShadow *shadow, const Terrain *terrain) {
    shadow->stride = (terrain->cells - 1) / MOST_CELLS + 1;
    shadow->step = shadow->stride * terrain->spacing;
    int side = (terrain->cells - 1) / shadow->stride + 2;
    if (side != shadow->side) {
        shadow->ground = memory_resize(shadow->ground, (size_t)side * side, sizeof(float));
        shadow->depths = memory_resize(shadow->depths, (size_t)side * side, sizeof(float));
    }
    shadow->side = side;
    for (int row = 0; row < side; row++)
        for (int column = 0; column < side; column++)
            shadow->ground[row * side + column] =
                terrain_sample(terrain, column * shadow->stride, row * shadow->stride);
}

// The top of the shadow that other terrains cast on a point at the edge.
static float top_from_outside(const HillShadow *shadow, const Landscape *landscape,
                              const TerrainDraw *draw, Vec3 to_sun, int index) {
    double top = NO_SHADOW, height;
    int column = index % shadow->side, row = index / shadow->side;
    Vec3 from = vec3_add(draw->corner, vec3(column * shadow->step, 0, row * shadow->step));
    for (double away = shadow->step; landscape->terrains.count > 1 && away < REACH;) {
        Vec3 at = vec3_along(from, to_sun, away);
        if (landscape_height(landscape, at.x, at.z, &height)) top = maximum(top, height - at.y);
        away += maximum(shadow->step, away * 0.15);
    }
    return (float)top;
}

// Goes line by line away from the sun. A point's shadow is that of the line before, sunk a little.
void hill_shadow_make(HillShadow *shadow, const Landscape *landscape, const TerrainDraw *draw,
                      Vec3 to_sun) {
    read_ground(shadow, draw->terrain);
    int side = shadow->side;
    bool along_x = fabs(to_sun.x) > fabs(to_sun.z);
    double major = along_x ? to_sun.x : to_sun.z, minor = along_x ? to_sun.z : to_sun.x;
    double run = maximum(fabs(major), 1e-3);
    float slant = (float)(fabs(minor) / run), drop = (float)(shadow->step * to_sun.y / run);
    int line_step = (along_x ? 1 : side) * (major > 0 ? -1 : 1);
    int point_step = (along_x ? side : 1) * (minor > 0 ? -1 : 1);
    int start =
        ((line_step < 0 ? -line_step : 0) + (point_step < 0 ? -point_step : 0)) * (side - 1);
    float *tops = memory_new(side, sizeof *tops); // of the ground or its shadow, in the last line
    for (int line = 0; line < side; line++) {
        float beside = 0;
        for (int i = 0, index = start + line * line_step; i < side; i++, index += point_step) {
            float top = line && i ? tops[i] + (beside - tops[i]) * slant - drop
                                  : top_from_outside(shadow, landscape, draw, to_sun, index);
            if (line && !i && top < tops[0] - drop) top = tops[0] - drop;
            float ground = shadow->ground[index];
            beside = tops[i];
            tops[i] = top > ground ? top : ground;
            shadow->depths[index] = top - ground > -drop ? top - ground : -drop;
        }
    }
    memory_free(tops);
}

void hill_shadow_free(HillShadow *shadow) {
    memory_free(shadow->ground);
    memory_free(shadow->depths);
    *shadow = (HillShadow){0};
}

double hill_shadow_at(const HillShadow *shadow, Vec3 centre, double radius) {
    double x = clamp(centre.x / shadow->step, 0, shadow->side - 1.001);
    double z = clamp(centre.z / shadow->step, 0, shadow->side - 1.001), tops[4];
    int column = (int)x, row = (int)z;
    for (int i = 0; i < 4; i++) {
        int index = (row + (i >> 1)) * shadow->side + column + (i & 1);
        tops[i] = shadow->ground[index] + shadow->depths[index];
    }
    double top =
        lerp(lerp(tops[0], tops[1], x - column), lerp(tops[2], tops[3], x - column), z - row);
    return smoothstep((top - centre.y) / (radius + shadow->step) + 0.3);
}
