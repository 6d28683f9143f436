#include "terrain/water.h"

#define GRAVITY 9.81

void water_make_waves(Water *water, double yaw) {
    // No two lengths are in a simple ratio, so the pattern does not repeat. The shares sum to one.
    static const struct {
        double share, length, turn;
    } PARTS[WATER_WAVES] = {{0.4, 1, 0}, {0.28, 0.73, 0.55}, {0.2, 0.52, -0.7}, {0.12, 0.37, 1.3}};
    for (int i = 0; i < WATER_WAVES; i++) {
        double rate = 2 * PI / (water->wave_length * PARTS[i].length);
        Vec3 heading = vec3_heading(yaw + PARTS[i].turn, 0);
        water->waves[i] = (Wave){water->wave_height / 2 * PARTS[i].share, heading.x * rate,
                                 heading.z * rate, sqrt(GRAVITY * rate), i * 1.9};
    }
}

bool water_covers(const Water *water, double x, double z) {
    return fabs(x - water->position.x) <= water->width / 2 &&
           fabs(z - water->position.z) <= water->length / 2;
}

double water_height(const Water *water, double x, double z, double time) {
    double height = water->position.y;
    for (const Wave *wave = water->waves; wave < water->waves + WATER_WAVES; wave++)
        height += wave->amplitude * maths_sin(wave_angle(wave, x, z, time));
    return height;
}
