// Takes a rider along its track, in substeps that are each one straight line of full length, and
// guards it against what the track does not know of.
#include "motion/ride/rider.h"

// These lengths are multiples of ride_tightest_radius.
#define WATCH 2.0      // how far ahead it looks
#define GUARD_TIME 0.5 // the distance over which a gap that is too small is made good

#define OVERHEAD 0.9 // a surface whose normal leans this far out of the plane is a floor or roof

static bool find_foot(const Step *step, double length, NearbyTracks *nearby) {
    Ride *ride = &step->body->ride;
    Vec3 position = step->body->position, near = where_to_seek_foot(ride, position, length);
    // While the plane or the wall is moving, every substep needs a new track anyway.
    bool lasting = fabs(ride->tilt) < 0.01 && vec3_is_zero(ride->wall_velocity);
    double tightest = ride_tightest_radius(ride);
    double ahead = vec3_distance(position, ride->foot) + ride->blend + tightest;
    const double reaches[] = {tightest,
                              tightest + ride->clearance + ride->fillet}; // for a wall that jumps
    for (size_t i = 0; i < COUNT_OF(reaches); i++)
        if (find_nearby_tracks(step, ride, ahead + reaches[i], lasting, nearby) &&
            place_foot(nearby, near, ride->tangent, reaches[i]))
            return true;
    return false;
}

// Beside a wall that leans out of the plane, the true gap is less than the clearance. So the body
// may close on any surface only as fast as leaves it a safe gap.
static void keep_safe_gap(const Step *step, Vec3 heading, double substep, Swerve *swerve) {
    const Body *body = step->body;
    const Ride *ride = &body->ride;
    Nearest near;
    if (!world_nearest(step->world, body->position, 0.95 * ride->clearance, &step->body->filter,
                       &near))
        return;
    Vec3 normal = near.surface.normal, wanted = swerved(ride, heading, *swerve);
    double safe = (body->radius + ride->clearance) / 2;
    double least =
        (safe - near.surface.distance) / maximum(substep, GUARD_TIME * ride_tightest_radius(ride));
    least = minimum(least, 0.3);
    double lean = vec3_dot(normal, ride->axis), lacking = least - vec3_dot(wanted, normal);
    if (lacking <= 0) return;
    if (fabs(lean) < OVERHEAD) {
        double flat = maths_cos(ride->tilt) * sqrt(1 - lean * lean);
        double allowed = maths_acos(clamp((least - maths_sin(ride->tilt) * lean) / flat, -1, 1));
        double angle = ride_angle(ride, wanted, normal);
        swerve->turn += copysign(maximum(fabs(angle) - allowed, 0), angle);
    } else if (!has_plane(step->mode) && ride->tilt * lean < 0) {
        swerve->tilt = copysign(minimum(lacking, fabs(ride->tilt)), lean);
    }
}

static bool levels_off_at(const Ride *ride, const Hit *hit) {
    double lean = vec3_dot(hit->normal, ride->axis);
    return fabs(lean) >= OVERHEAD && ride->tilt * lean < 0;
}

// False if something that the track does not go round lies ahead. A floor or roof that the body is
// spiralling toward does not count, since it levels off there.
bool way_is_open(const Step *step, const Ride *ride, const NearbyTracks *nearby) {
    Vec3 position = step->body->position, tangent;
    double distance = WATCH * ride_tightest_radius(ride);
    Vec3 ahead = vec3_along(track_ahead(nearby, distance, &tangent), ride->axis,
                            distance * maths_tan(ride->tilt));
    Hit hit;
    if (!step_sweep(step, position, vec3_sub(ahead, position), &hit) ||
        tracks_go_round(nearby, hit.collider))
        return true;
    return levels_off_at(ride, &hit);
}

// Whether the track runs into something that cannot be ridden, within the distance at which a free
// body would begin to swerve. A longer track is costly, so a straight sweep comes first.
bool scenery_is_coming(const Step *step, double speed) {
    enum { PIECES = 4 };
    const Body *body = step->body;
    Ride ride = body->ride;
    double reach = speed * step->mode->look_ahead;
    Hit hit;
    if (reach <= WATCH * ride_tightest_radius(&ride) ||
        !step_sweep(step, body->position, vec3_scale(body->rider.heading, reach), &hit) ||
        hit.collider->surface == SURFACE_WALL || levels_off_at(&ride, &hit))
        return false;
    NearbyTracks nearby;
    if (!find_nearby_tracks(step, &ride, reach + ride.clearance, false, &nearby) ||
        !place_foot(&nearby, ride.foot, ride.tangent, ride.clearance))
        return false;
    Vec3 from = body->position, tangent;
    for (int i = 1; i <= PIECES; i++) {
        double distance = reach * i / PIECES;
        Vec3 to = vec3_along(track_ahead(&nearby, distance, &tangent), ride.axis,
                             distance * maths_tan(ride.tilt));
        if (step_sweep(step, from, vec3_sub(to, from), &hit))
            return hit.collider->surface != SURFACE_WALL && !levels_off_at(&ride, &hit);
        from = to;
    }
    return false;
}

// A lap ends where the ride began. If the wall has changed so that the body misses that place, it
// is counted by how far the track has turned.
static void count_laps(Ride *ride, const NearbyTracks *nearby, double substep) {
    ride->turned += ride_angle(ride, ride->tangent, nearby->tangent);
    double turns = fabs(ride->turned) / (2 * PI) - ride->laps;
    Vec3 off = vec3_across(vec3_sub(nearby->point, ride->start), ride->axis);
    bool at_start =
        vec3_dot(off, ride->start_tangent) >= 0 && vec3_length(off) < ride->clearance + substep;
    if (turns > (at_start ? 0.75 : 1.5)) ride->laps++;
}

static bool take_substep(Step *step, Vec3 *heading, double length, double lead,
                         NearbyTracks *nearby) {
    Body *body = step->body;
    Ride *ride = &body->ride;
    if (!find_foot(step, length, nearby) || !foot_in_sight(step, nearby) ||
        !way_is_open(step, ride, nearby))
        return false;
    Swerve swerve = {pursue(ride, nearby, body->position, *heading, length, lead), 0};
    keep_safe_gap(step, *heading, length, &swerve);
    double excess = maximum(maths_hypot(swerve.turn, swerve.tilt) / sharpest_turn(ride, length), 1);
    swerve = (Swerve){swerve.turn / excess, swerve.tilt / excess};

    Vec3 next = swerved(ride, *heading, swerve), move = vec3_scale(next, length);
    Hit hit;
    if (step_sweep(step, body->position, move, &hit)) return false;
    step_move_to(step, vec3_add(body->position, move));
    *heading = next;
    ride->tilt += swerve.tilt;
    count_laps(ride, nearby, length);
    finish_substep(ride, nearby, length);
    return true;
}

double follow_track(Step *step, Vec3 heading, double speed, double share, double wall_speed) {
    Ride *ride = &step->body->ride;
    double length = speed * share * step->dt;
    int substeps = count_substeps(ride, length);
    NearbyTracks nearby;
    int taken = 0;
    while (taken < substeps &&
           take_substep(step, &heading, length / substeps, wall_speed / (speed * share), &nearby))
        taken++;
    take_heading(step, heading, speed);
    if (taken == substeps && !find_wall(step, &nearby, ride)) ride_leave(step);
    return (double)(substeps - taken) / substeps;
}
