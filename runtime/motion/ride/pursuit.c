// The body finds its place on the track and steers for a point further along it, by the arc that
// leads there. On the track that arc is the track itself, so nothing drifts; off it, the same rule
// blends on.
#include "motion/ride/rider.h"

enum { AIM_STAGES = 6, MOST_STRIDES = 200, MOST_REHEARSED = 128 };

// These lengths are in bends.
#define LONGEST_STRIDE 0.67 // a longer step is divided into strides of half that
#define SHORTEST_REHEARSED 0.15
#define ON_TRACK 0.1
#define NEAREST_AIM 0.4
#define SETTLED 1.0 // a rehearsal ends after this long on the track

#define UNSETTLED 0.25    // in clearances: the fault of a join that has not finished
#define BLEND_FADING 0.25 // metres of the blend's radius lost in each metre flown

int count_strides(const Ride *ride, double length) {
    double longest = LONGEST_STRIDE * ride_bend(ride);
    return length <= longest ? 1 : (int)minimum(ceil(2 * length / longest), MOST_STRIDES);
}

// Off the track, the nearest one could belong to some other wall that the body is passing. So the
// foot stays where it was until the body draws level, and then moves on along its own track.
Vec3 where_to_seek_foot(const Ride *ride, Vec3 position, double stride) {
    Vec3 off = vec3_across(vec3_sub(position, ride->foot), ride->axis);
    double bend = ride_bend(ride), along = vec3_dot(off, ride->tangent);
    double aside = vec3_length(vec3_across(off, ride->tangent));
    if (along >= 0 && aside <= ON_TRACK * bend + stride / 2) return position;
    return vec3_along(ride->foot, ride->tangent, maximum(along, 0) / (1 + aside / bend));
}

// The aim stops short of an outside corner, which it would cut, and of the far side of a pocket.
static Vec3 find_aim(const Ride *ride, const Course *course, Vec3 position, double stride) {
    double behind = vec3_dot(vec3_sub(course->point, position), course->tangent);
    double side = course_side(course, position);
    double nearest = maximum(maximum(stride, NEAREST_AIM * ride_bend(ride)) - behind, 0);
    double wanted = (side > 0 ? sqrt(2 * ride->blend * side) : -side) - behind;
    Vec3 tangent, aim = course_ahead(course, nearest, &tangent);
    for (int stage = 1; stage <= AIM_STAGES && wanted > nearest; stage++) {
        Vec3 further =
            course_ahead(course, lerp(nearest, wanted, (double)stage / AIM_STAGES), &tangent);
        double turn = ride_angle(ride, course->tangent, tangent);
        if (turn > 50 * DEGREE || turn < -100 * DEGREE) break;
        aim = further;
    }
    return aim;
}

// The heading is that of the last stride's chord, which lags the arc by half a stride.
double pursue(const Ride *ride, const Course *course, Vec3 position, Vec3 heading, double length,
              double lead) {
    double stride = length * maths_cos(ride->tilt), most = sharpest_turn(ride, length);
    Vec3 chord = vec3_sub(find_aim(ride, course, position, stride), position);
    double angle = ride_angle(ride, heading, chord) - maths_asin(lead);
    // An aim that is behind is reached by turning away from the wall.
    if (angle > 135 * DEGREE) angle -= 2 * PI;
    return clamp(angle * 2 * stride / (stride + maximum(vec3_length(chord), stride)), -most, most);
}

Vec3 swerved(const Ride *ride, Vec3 heading, Swerve swerve) {
    Vec3 flat = vec3_unit_or(vec3_across(heading, ride->axis), ride->tangent);
    flat = vec3_along(vec3_scale(flat, maths_cos(swerve.turn)), vec3_cross(ride->axis, flat),
                      maths_sin(swerve.turn));
    double tilt = ride->tilt + swerve.tilt;
    return vec3_along(vec3_scale(flat, maths_cos(tilt)), ride->axis, maths_sin(tilt));
}

void finish_stride(Ride *ride, const Course *course, double length) {
    ride->foot = course->point;
    ride->tangent = course->tangent;
    ride->distance += length;
    ride->blend = maximum(ride->blend - BLEND_FADING * length, ride_bend(ride));
}

// Inside a fillet, or where tracks cross, a body can be inside a track and yet far from any wall.
static double straying(const Step *step, const Ride *ride, Course course, Vec3 position) {
    Nearest near;
    if (!world_nearest(step->world, position, ride->clearance, &near)) return 0;
    if (near.surface.distance < step->body->radius) return ride->clearance;
    place_foot(&course, position, vec3(0, 0, 0), INFINITY);
    return minimum(-course_side(&course, position), ride->clearance - near.surface.distance);
}

double rehearse(const Step *step, Ride ride, Course course, Vec3 position, Vec3 heading) {
    double bend = ride_bend(&ride), length = vec3_length(step->body->own) * step->dt;
    double deepest = 0, settled = 0;
    length = maximum(length / count_strides(&ride, length), SHORTEST_REHEARSED * bend);
    for (int i = 0; i < MOST_REHEARSED && settled < SETTLED * bend; i++) {
        Vec3 flat = vec3_add(ride.centre, vec3_across(vec3_sub(position, ride.centre), ride.axis));
        if (!place_foot(&course, where_to_seek_foot(&ride, flat, length), ride.tangent, bend))
            return INFINITY;
        settled = vec3_distance(flat, course.point) < ON_TRACK * bend ? settled + length : 0;
        if (vec3_distance(flat, ride.centre) > ride.radius) break;
        double turn = pursue(&ride, &course, flat, heading, length, 0);
        heading = swerved(&ride, heading, (Swerve){turn, 0});
        position = vec3_along(position, heading, length);
        finish_stride(&ride, &course, length);
        deepest = maximum(deepest, straying(step, &ride, course, position));
    }
    return deepest + (settled > 0 ? 0 : UNSETTLED * ride.clearance);
}
