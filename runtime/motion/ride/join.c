// Watches for a wall, chooses the plane to ride it in, and begins the ride in time to blend on.
#include "motion/ride/rider.h"

#define HEAD_ON (10 * DEGREE)
#define EITHER_WAY (35 * DEGREE) // from head-on: within this, it may turn the longer way
#define BESIDE 1.05              // in clearances: this near, flying along a wall is meeting it
#define PARTED 1.5               // in clearances
#define WIDEST_BLEND 6.0         // in clearances plus fillets
#define MOST_DRIFT 0.25          // of the speed: a body that is still reeling does not join

typedef struct {
    Vec3 normal;
    double distance; // along the heading, until the clearance is reached
} Meeting;

static Ride new_ride(const Step *step, double speed) {
    const Mode *mode = step->mode;
    Ride ride = {.clearance = maximum(mode->clearance, 1.1 * step->body->radius),
                 .fillet = maximum(mode->fillet, TRACK_LEAST_SIZE)};
    ride.blend = clamp(speed * mode->blend_time, ride_bend(&ride),
                       WIDEST_BLEND * (ride.clearance + ride.fillet));
    return ride;
}

// It looks further than a blend needs, since in a corner the track stands well out from the walls.
static bool find_meeting(Step *step, const Ride *ride, Vec3 heading, double length,
                         Meeting *meeting) {
    Body *body = step->body;
    Nearest near;
    bool is_near = world_nearest(step->world, body->position, PARTED * ride->clearance, &near);
    if (!is_near) body->rider.parting = false;
    if (body->rider.wait > 0) return false;

    double gap = is_near ? near.surface.distance : INFINITY;
    double radius = clamp(0.98 * gap, body->radius, ride->clearance);
    double look = ride->blend + 4 * ride->fillet + 2 * length;
    Hit hit;
    if (world_sweep(step->world, body->position, vec3_along(body->position, heading, look), radius,
                    &hit)) {
        *meeting = (Meeting){hit.normal, hit.fraction * look};
        return hit.collider->surface == SURFACE_WALL;
    }
    if (gap > BESIDE * ride->clearance || body->rider.parting) return false;
    *meeting = (Meeting){near.surface.normal, 0};
    return near.collider->surface == SURFACE_WALL && vec3_dot(heading, near.surface.normal) < 0.01;
}

// The plane's normal, but not yet its sign.
static Vec3 choose_plane(const Step *step, Vec3 heading, Vec3 normal) {
    const Mode *mode = step->mode;
    if (has_plane(mode)) return mode->plane;
    if (fabs(normal.y) < sin(mode->level_within) && fabs(heading.y) <= sin(mode->max_tilt))
        return vec3(0, 1, 0);
    Vec3 own_up = vec3_unit_or(vec3_cross(heading, step->body->rider.left), vec3(0, 1, 0));
    if (vec3_dot(heading, normal) < -cos(HEAD_ON)) return own_up;
    return vec3_unit_or(vec3_cross(normal, heading), own_up);
}

static bool is_blocked(const Step *step, const Ride *ride, Vec3 touch, Vec3 way) {
    Hit hit;
    Vec3 to = vec3_along(touch, way, 2 * (ride->clearance + ride->fillet));
    return world_sweep(step->world, touch, to, 0.9 * step->body->radius, &hit);
}

// Turns the ride round if the other way along the wall is the better one.
static void choose_way(const Step *step, Ride *ride, Vec3 heading, Meeting meeting) {
    const Body *body = step->body;
    Vec3 way = ride->tangent, back = vec3_scale(way, -1);
    double leaning = 1e-3 * body->turning + 1e-6;
    bool turn_round = vec3_dot(vec3_along(heading, body->rider.left, leaning), way) < 0;
    if (fabs(vec3_dot(heading, way)) < sin(EITHER_WAY)) {
        Vec3 touch = vec3_along(body->position, heading, meeting.distance);
        bool blocked = is_blocked(step, ride, touch, way);
        if (blocked != is_blocked(step, ride, touch, back)) turn_round = blocked;
    }
    if (!turn_round) return;
    ride->axis = vec3_scale(ride->axis, -1);
    ride->tangent = back;
}

// Whether an arc of the blend's radius, begun now, would just reach the wall's track or this one.
static bool is_time(const Ride *ride, const Course *course, Vec3 heading, Meeting meeting,
                    double length) {
    double to_wall = minimum(fabs(ride_angle(ride, heading, ride->tangent)), PI / 2);
    double to_track = -ride_angle(ride, heading, course->tangent);
    return meeting.distance <= ride->blend * tan(to_wall / 2) + length || !course->outside ||
           (to_track > 0 &&
            course->foot.distance <= ride->blend * (1 - cos(minimum(to_track, PI / 2))));
}

Approach approach_wall(Step *step) {
    Body *body = step->body;
    double speed = vec3_length(body->own), length = speed * step->dt;
    Vec3 heading = vec3_scale(body->own, 1 / speed);
    Ride ride = new_ride(step, speed);
    Meeting meeting;
    if (!find_meeting(step, &ride, heading, length, &meeting) ||
        vec3_length(body->drift) > MOST_DRIFT * speed)
        return APPROACH_NONE;

    ride.axis = choose_plane(step, heading, meeting.normal);
    ride.tangent = vec3_unit_or(vec3_cross(ride.axis, meeting.normal), heading);
    choose_way(step, &ride, heading, meeting);
    if (is_winged(step->mode->kind) && steers_away(step, &ride, heading)) return APPROACH_NONE;

    Course course;
    double reach = meeting.distance + ride.clearance + ride.fillet;
    if (!find_course(step, &ride, reach, length, &course)) return APPROACH_NONE;
    if (!is_time(&ride, &course, heading, meeting, length)) return APPROACH_COMING;
    if (!way_is_open(step, &ride, &course) || !find_wall(step, &course, &ride))
        return APPROACH_NONE;

    ride.tilt = asin(clamp(vec3_dot(heading, ride.axis), -0.99, 0.99));
    ride.blend = maximum(ride.blend, course.foot.distance);
    ride.tangent = ride.start_tangent = course.tangent;
    ride.start = course.point;
    body->ride = ride;
    body->rider.heading = heading;
    step->report->joined = true;
    return APPROACH_JOINED;
}
