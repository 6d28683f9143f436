#include "render/land/skyline.h"

#define FIRST_RING 12.0 // metres
#define RING_GROWTH 1.18
#define RAY_ANGLE (2 * PI / SKYLINE_RAYS)

// The lowest sample of a block that is as wide as the cells drawn there, which never dip below it.
static double lowest_at(const Terrain *terrain, int level, double x, double z) {
    if (!terrain_covers(terrain, x, z)) return -INFINITY;
    int column = terrain_cell_at(terrain, x), row = terrain_cell_at(terrain, z);
    return terrain_block_range(terrain, level, column >> level, row >> level).low;
}

bool skyline_find(Skyline *skyline, const Terrain *terrain, Vec3 eye, double detail) {
    // From over a solid terrain, a line that passes under its surface must have met that surface.
    if (terrain->has_holes || terrain->top_level < FINEST_BLOCK_LEVEL ||
        eye.y > terrain->range.high || !terrain_covers(terrain, eye.x, eye.z) ||
        eye.y <= terrain_height(terrain, eye.x, eye.z))
        return false;
    Vec3 rays[SKYLINE_RAYS];
    for (int ray = 0; ray < SKYLINE_RAYS; ray++)
        rays[ray] = vec3(cos(ray * RAY_ANGLE), 0, sin(ray * RAY_ANGLE));
    double distance = FIRST_RING;
    for (int ring = 0, level = FINEST_BLOCK_LEVEL; ring < SKYLINE_RINGS; ring++) {
        while (level < terrain->top_level &&
               (1 << level) * terrain->spacing * detail < 2 * distance)
            level++;
        double lows[SKYLINE_RAYS];
        for (int ray = 0; ray < SKYLINE_RAYS; ray++) {
            Vec3 at = vec3_along(eye, rays[ray], distance);
            lows[ray] = lowest_at(terrain, level, at.x, at.z);
        }
        for (int ray = 0; ray < SKYLINE_RAYS; ray++) {
            double slope = (minimum(lows[ray], lows[(ray + 1) % SKYLINE_RAYS]) - eye.y) / distance;
            skyline->slopes[ring][ray] =
                (float)(ring ? maximum(slope, skyline->slopes[ring - 1][ray]) : slope);
        }
        distance *= RING_GROWTH;
    }
    return true;
}

bool skyline_hides(const Skyline *skyline, Vec3 top, double radius) {
    double distance = sqrt(top.x * top.x + top.z * top.z), nearest = distance - radius;
    if (!(nearest > FIRST_RING && isfinite(distance) && radius >= 0)) return false;
    int ring = (int)minimum(log(nearest / FIRST_RING) / log(RING_GROWTH), SKYLINE_RINGS - 1);
    double slope = top.y / (top.y > 0 ? nearest : distance + radius);
    double middle = atan2(top.z, top.x) + 2 * PI, half = asin(radius / distance);
    int last = (int)((middle + half) / RAY_ANGLE);
    for (int ray = (int)((middle - half) / RAY_ANGLE); ray <= last; ray++)
        if (!(skyline->slopes[ring][ray % SKYLINE_RAYS] > slope)) return false;
    return true;
}
