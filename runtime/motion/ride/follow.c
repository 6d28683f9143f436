// The body finds its place on the track and steers for a point further along it, by the arc that
// leads there. On the track that arc is the track itself, so nothing drifts; off it, the same rule
// blends on. Each stride is one straight line of full length.
#include "motion/ride/rider.h"

enum { MOST_STRIDES = 200, AIM_STAGES = 6 };

// These lengths are in bends.
#define LONGEST_STRIDE 0.67 // a longer step is divided into strides of half that
#define TIGHTEST_TURN 0.67  // its radius
#define NEAREST_AIM 0.4
#define WATCH 2.0      // how far ahead it looks for what the track does not know of
#define GUARD_TIME 0.5 // the distance over which a gap that is too small is made good

#define BLEND_FADING 0.25 // metres of the blend's radius lost in each metre flown
#define OVERHEAD 0.9 // a surface whose normal leans this far out of the plane is a floor or roof

typedef struct {
    double turn, tilt;
} Swerve;

// The aim stops short of an outside corner, which it would cut, and of the far side of a pocket.
static Vec3 find_aim(const Ride *ride, const Course *course, double stride) {
    double nearest = maximum(stride, NEAREST_AIM * ride_bend(ride));
    double wanted =
        course->outside ? sqrt(2 * ride->blend * course->foot.distance) : course->foot.distance;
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
static double pursue(const Ride *ride, Vec3 position, Vec3 heading, Vec3 aim, double stride,
                     double lead) {
    Vec3 chord = vec3_sub(aim, position);
    double length = vec3_length(chord);
    double angle = ride_angle(ride, heading, chord) - asin(lead);
    // An aim that is behind is reached by turning away from the wall.
    if (angle > 135 * DEGREE) angle -= 2 * PI;
    return angle * 2 * stride / (stride + maximum(length, stride));
}

static Vec3 swerved(const Ride *ride, Vec3 heading, Swerve swerve) {
    Vec3 flat = vec3_unit_or(vec3_across(heading, ride->axis), ride->tangent);
    flat = vec3_along(vec3_scale(flat, cos(swerve.turn)), vec3_cross(ride->axis, flat),
                      sin(swerve.turn));
    double tilt = ride->tilt + swerve.tilt;
    return vec3_along(vec3_scale(flat, cos(tilt)), ride->axis, sin(tilt));
}

// Beside a wall that leans out of the plane, the true gap is less than the clearance. So the body
// may close on any surface only as fast as leaves it a safe gap.
static void keep_safe_gap(const Step *step, Vec3 heading, double stride, Swerve *swerve) {
    const Body *body = step->body;
    const Ride *ride = &body->ride;
    Nearest near;
    if (!world_nearest(step->world, body->position, 0.95 * ride->clearance, &near)) return;
    Vec3 normal = near.surface.normal, wanted = swerved(ride, heading, *swerve);
    double safe = (body->radius + ride->clearance) / 2;
    double least = (safe - near.surface.distance) / maximum(stride, GUARD_TIME * ride_bend(ride));
    least = minimum(least, 0.3);
    double lean = vec3_dot(normal, ride->axis), lacking = least - vec3_dot(wanted, normal);
    if (lacking <= 0) return;
    if (fabs(lean) < OVERHEAD) {
        double flat = cos(ride->tilt) * sqrt(1 - lean * lean);
        double allowed = acos(clamp((least - sin(ride->tilt) * lean) / flat, -1, 1));
        double angle = ride_angle(ride, wanted, normal);
        swerve->turn += copysign(maximum(fabs(angle) - allowed, 0), angle);
    } else if (!has_plane(step->mode) && ride->tilt * lean < 0) {
        swerve->tilt = copysign(minimum(lacking, fabs(ride->tilt)), lean);
    }
}

// False if something that the track does not go round lies ahead. A floor or roof that the body is
// spiralling toward does not count, since it levels off there.
bool way_is_open(const Step *step, const Ride *ride, const Course *course) {
    Vec3 position = step->body->position, tangent;
    double distance = WATCH * ride_bend(ride);
    Vec3 ahead = vec3_along(course_ahead(course, distance, &tangent), ride->axis,
                            distance * tan(ride->tilt));
    Hit hit;
    if (!step_sweep(step, position, vec3_sub(ahead, position), &hit) ||
        course_holds(course, hit.collider))
        return true;
    double lean = vec3_dot(hit.normal, ride->axis);
    return fabs(lean) >= OVERHEAD && ride->tilt * lean < 0;
}

// A lap ends where the ride began. If the wall has changed so that the body misses that place, it
// is counted by how far the track has turned.
static void count_laps(Ride *ride, const Course *course, double stride) {
    ride->turned += ride_angle(ride, ride->tangent, course->tangent);
    double turns = fabs(ride->turned) / (2 * PI) - ride->laps;
    Vec3 off = vec3_across(vec3_sub(course->point, ride->start), ride->axis);
    bool at_start =
        vec3_dot(off, ride->start_tangent) >= 0 && vec3_length(off) < ride->clearance + stride;
    if (turns > (at_start ? 0.75 : 1.5)) ride->laps++;
}

static bool take_stride(Step *step, Vec3 *heading, double length, double lead, Course *course) {
    Body *body = step->body;
    Ride *ride = &body->ride;
    double bend = ride_bend(ride), stride = length * cos(ride->tilt);
    // The wider search is for a wall that has jumped.
    bool found =
        find_course(step, ride, ride->blend, length, course) ||
        find_course(step, ride, ride->blend + ride->clearance + ride->fillet, length, course);
    if (!found || !way_is_open(step, ride, course)) return false;
    count_laps(ride, course, stride);
    ride->tangent = course->tangent;

    Vec3 aim = find_aim(ride, course, stride);
    Swerve swerve = {pursue(ride, body->position, *heading, aim, stride, lead), 0};
    double most = length / (TIGHTEST_TURN * bend);
    swerve.turn = clamp(swerve.turn, -most, most);
    keep_safe_gap(step, *heading, length, &swerve);
    double excess = maximum(hypot(swerve.turn, swerve.tilt) / most, 1);
    swerve = (Swerve){swerve.turn / excess, swerve.tilt / excess};

    Vec3 next = swerved(ride, *heading, swerve), move = vec3_scale(next, length);
    Hit hit;
    if (step_sweep(step, body->position, move, &hit)) return false;
    step_move_to(step, vec3_add(body->position, move));
    *heading = next;
    ride->tilt += swerve.tilt;
    ride->distance += length;
    ride->blend = maximum(ride->blend - BLEND_FADING * length, bend);
    return true;
}

double follow_track(Step *step, Vec3 heading, double speed, double wall_speed) {
    Ride *ride = &step->body->ride;
    double length = speed * step->dt, longest = LONGEST_STRIDE * ride_bend(ride);
    int strides = length <= longest ? 1 : (int)minimum(ceil(2 * length / longest), MOST_STRIDES);
    Course course;
    int taken = 0;
    while (taken < strides &&
           take_stride(step, &heading, length / strides, wall_speed / speed, &course))
        taken++;
    take_heading(step, heading, speed);
    if (taken == strides && !find_wall(step, &course, ride)) ride_leave(step);
    return (double)(strides - taken) / strides;
}
