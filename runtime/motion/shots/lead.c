#include "motion/shots/lead.h"

enum { MOST_REFINEMENTS = 100 };

// The first time at which |offset + velocity · t| = speed · t. This form of the root also holds
// when the two speeds are equal.
static double meeting_time(Vec3 offset, Vec3 velocity, double speed) {
    double squared = vec3_dot(offset, offset), leaving = vec3_dot(offset, velocity);
    double room = leaving * leaving + (speed * speed - vec3_dot(velocity, velocity)) * squared;
    if (squared == 0) return 0;
    return room >= 0 && sqrt(room) > leaving ? squared / (sqrt(room) - leaving) : INFINITY;
}

// To a falling shot, the target seems to rise. Each estimate of the time gives a better one of
// that.
bool lead_target(Vec3 offset, Vec3 velocity, double speed, double gravity, Lead *lead) {
    double time = 0;
    for (int i = 0; i < MOST_REFINEMENTS; i++) {
        Vec3 seeming = vec3_add(velocity, vec3(0, gravity * time / 2, 0));
        double before = time;
        time = meeting_time(offset, seeming, speed);
        if (time > 1e9) return false;
        if (gravity != 0 && fabs(time - before) > 1e-7 * time) continue;
        *lead = (Lead){vec3_unit_or(vec3_along(offset, seeming, time), vec3(0, 0, -1)), time};
        return true;
    }
    return false;
}
