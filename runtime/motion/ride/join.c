// Watches for a wall, chooses the plane to ride it in, and begins the ride in time to blend on.
#include "motion/ride/rider.h"

#define HEAD_ON (10 * DEGREE)
#define STRAYING 0.04     // in clearances: a join that goes no further inside the track is good
#define SETTLING 3.0      // in tightest radii: how far past its blend a join is simulated
#define RETRY_TIME 0.025  // seconds, after every plan has struck a wall
#define LONGEST_COAST 0.1 // seconds
#define BESIDE 1.05       // in clearances: this near, flying along a wall is meeting it
#define PARTED 1.5        // in clearances
#define WIDEST_BLEND 6.0  // in clearances plus fillets
#define DEEPEST_SLOT 12.0 // likewise
#define MOST_DRIFT 0.25   // of the speed: a body that is still reeling does not join

enum { MOST_PROBES = 64 };

typedef struct {
    Vec3 normal;
    double distance; // along the heading, until the clearance is reached
} Meeting;

typedef struct {
    Ride ride;
    double wait;  // the distance to fly straight first
    double error; // how far it would stray inside the track
} Plan;

static Ride new_ride(const Step *step, double speed) {
    const Mode *mode = step->mode;
    Ride ride = {.clearance = wanted_clearance(step), .fillet = wanted_fillet(step)};
    ride.blend = clamp(speed * mode->blend_time, ride_tightest_radius(&ride),
                       WIDEST_BLEND * (ride.clearance + ride.fillet));
    return ride;
}

static double room_toward(const Step *step, Vec3 from, Vec3 way, double most) {
    Hit hit;
    bool found =
        world_sweep(step->world, from, vec3_along(from, way, most), 0, &step->body->filter, &hit);
    return found && hit.collider->surface == SURFACE_WALL ? hit.fraction * most : INFINITY;
}

// The body fits into such a slot, but has no room to turn at its end. The track bridges its mouth.
static bool is_in_slot(const Step *step, const Ride *ride, Vec3 point) {
    double bridged = 2 * (ride->clearance + ride->fillet);
    Vec3 left = step->body->rider.left;
    return room_toward(step, point, left, bridged) +
               room_toward(step, point, vec3_scale(left, -1), bridged) <
           bridged;
}

// It looks further than a blend needs, since in a corner the track stands well out from the walls.
static bool find_meeting(Step *step, const Ride *ride, Vec3 heading, double length,
                         Meeting *meeting) {
    Body *body = step->body;
    Nearest near;
    bool is_near = world_nearest(step->world, body->position, PARTED * ride->clearance,
                                 &step->body->filter, &near);
    if (!is_near) body->rider.parting = false;
    if (body->rider.wait > 0) return false;

    double gap = is_near ? near.surface.distance : INFINITY;
    double radius = clamp(0.98 * gap, body->radius, ride->clearance);
    double look = ride->blend + 4 * ride->fillet + 2 * length;
    // It looks further than deflection does, or a fast body would swerve away before it could join.
    look = maximum(look, step->mode->look_ahead * length / step->dt + length);
    double far = look + DEEPEST_SLOT * (ride->clearance + ride->fillet);
    Hit hit;
    if (world_sweep(step->world, body->position, vec3_along(body->position, heading, far), radius,
                    &step->body->filter, &hit)) {
        *meeting = (Meeting){hit.normal, hit.fraction * far};
        Vec3 touch = vec3_along(body->position, heading, meeting->distance);
        if (meeting->distance <= look || is_in_slot(step, ride, touch))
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
    if (fabs(normal.y) < maths_sin(mode->level_within) &&
        fabs(heading.y) <= maths_sin(mode->max_tilt))
        return vec3(0, 1, 0);
    Vec3 own_up = vec3_unit_or(vec3_cross(heading, step->body->rider.left), vec3(0, 1, 0));
    if (vec3_dot(heading, normal) < -maths_cos(HEAD_ON)) return own_up;
    return vec3_unit_or(vec3_cross(normal, heading), own_up);
}

// Puts the foot where the heading first crosses a track. In a corner that is well short of the
// wall; a body that is already deep in a bridged gap flies on. The tracks are true for `beyond`
// past there.
static bool find_landing(const Step *step, Ride *ride, Vec3 heading, Meeting meeting, double beyond,
                         NearbyTracks *nearby) {
    double reach = ride->clearance + ride->fillet;
    if (!find_nearby_tracks(step, ride, meeting.distance + maximum(reach, beyond), false, nearby))
        return false;
    double least = maximum(0.2 * ride_tightest_radius(ride), meeting.distance / MOST_PROBES);
    for (double flown = 0;;) {
        Vec3 point = vec3_along(step->body->position, heading, flown);
        if (!place_foot(nearby, point, vec3(0, 0, 0), INFINITY)) return false;
        bool inside = side_of_track(nearby, point) < 0;
        if ((inside && nearby->foot.distance < 2 * least) || flown == meeting.distance) break;
        flown = minimum(flown + maximum(nearby->foot.distance, least), meeting.distance);
    }
    ride->tilt = maths_asin(clamp(vec3_dot(heading, ride->axis), -0.99, 0.99));
    ride->tangent = ride->start_tangent = nearby->tangent;
    ride->foot = ride->start = nearby->point;
    return nearby->foot.distance < reach;
}

static double distance_to_foot(const Step *step, const Ride *ride, Vec3 heading) {
    return vec3_dot(vec3_sub(ride->foot, step->body->position), heading);
}

// Tries one way round the wall: on time, so that an arc of the blend's radius just meets the track,
// and then at once, more widely and more tightly. It keeps the first good plan.
static void try_way(const Step *step, Ride ride, Vec3 heading, Meeting meeting, Plan *best) {
    double tightest = ride_tightest_radius(&ride), beyond = ride.blend + SETTLING * tightest;
    double good = STRAYING * ride.clearance, length = vec3_length(step->body->own) * step->dt;
    NearbyTracks nearby;
    if (best->error <= good || !find_landing(step, &ride, heading, meeting, beyond, &nearby))
        return;
    double ahead = distance_to_foot(step, &ride, heading);
    double angle = minimum(fabs(ride_angle(&ride, heading, ride.tangent)), PI / 2);
    double wait =
        length * maximum(ceil((ahead - ride.blend * maths_tan(angle / 2)) / length - 1), 0);
    const double tries[][2] = {
        {wait, ride.blend}, {0, ride.blend}, {0, 3 * ride.blend}, {0, tightest}};
    for (size_t i = 0; i < COUNT_OF(tries) && best->error > good; i++) {
        Plan plan = {.ride = ride, .wait = tries[i][0]};
        plan.ride.blend = tries[i][1];
        plan.error = simulate_join(step, plan.ride, nearby,
                                   vec3_along(step->body->position, heading, plan.wait), heading);
        if (plan.error <= maximum(best->error - good, good)) *best = plan;
    }
}

// Dead head-on, it keeps to the way that it is already turning, or else goes left.
static bool is_lesser_turn(const Body *body, const Ride *ride, Vec3 heading) {
    double leaning = 0.02 * body->turning + 0.01;
    return vec3_dot(vec3_along(heading, body->rider.left, leaning), ride->tangent) >= 0;
}

static Ride turned_round(Ride ride) {
    ride.axis = vec3_scale(ride.axis, -1);
    return ride;
}

static bool player_refuses(const Step *step, const Ride *ride, Vec3 heading) {
    return is_winged(step->mode->kind) && steers_away(step, ride, heading);
}

// Planning needs new tracks, so it is not done again at once.
static Approach come_on(Step *step, double distance) {
    Body *body = step->body;
    body->rider.coast = minimum(distance / vec3_length(body->own), LONGEST_COAST) - step->dt / 2;
    return APPROACH_COMING;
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
    if (body->rider.coast > 0) return APPROACH_COMING;

    ride.axis = choose_plane(step, heading, meeting.normal);
    NearbyTracks nearby;
    if (!find_landing(step, &ride, heading, meeting, 0, &nearby)) return APPROACH_NONE;
    if (!is_lesser_turn(body, &ride, heading)) ride = turned_round(ride);
    if (player_refuses(step, &ride, heading) || !foot_in_sight(step, &nearby)) return APPROACH_NONE;
    double spare = distance_to_foot(step, &ride, heading) - ride.blend - length;
    if (spare > 0) return come_on(step, spare / 2);

    Plan plan = {.error = ride.clearance};
    try_way(step, ride, heading, meeting, &plan);
    ride = turned_round(ride);
    if (!player_refuses(step, &ride, heading)) try_way(step, ride, heading, meeting, &plan);
    if (plan.error >= ride.clearance) {
        body->rider.wait = RETRY_TIME;
        return APPROACH_NONE;
    }
    if (plan.wait > 0) return come_on(step, plan.wait);
    ride = plan.ride;
    if (!find_nearby_tracks(step, &ride, 0, true, &nearby) ||
        !place_foot(&nearby, ride.foot, ride.tangent, INFINITY) ||
        !way_is_open(step, &ride, &nearby) || !find_wall(step, &nearby, &ride))
        return APPROACH_NONE;

    body->ride = ride;
    body->rider.heading = heading;
    step->report->joined = true;
    return APPROACH_JOINED;
}
