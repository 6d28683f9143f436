// The body finds its place on the track and steers for a point further along it, by the arc that
// leads there. On the track that arc is the track itself, so nothing drifts; off it, the same rule
// blends on.
#include "motion/ride/rider.h"

enum { AIM_STAGES = 6, MOST_SUBSTEPS = 200, MOST_SIMULATED_SUBSTEPS = 128 };

// These lengths are multiples of ride_tightest_radius.
#define LONGEST_SUBSTEP 0.67 // a longer step is divided into substeps of half that
#define SHORTEST_SIMULATED_SUBSTEP 0.15
#define ON_TRACK 0.1
#define NEAREST_AIM 0.4
#define SETTLED 1.0 // a trial run ends after this long on the track

#define UNSETTLED 0.25    // in clearances: the error of a join that has not finished
#define BLEND_FADING 0.25 // metres of the blend's radius lost in each metre flown

int count_substeps(const Ride *ride, double length) {
    double longest = LONGEST_SUBSTEP * ride_tightest_radius(ride);
    return length <= longest ? 1 : (int)minimum(ceil(2 * length / longest), MOST_SUBSTEPS);
}

// Off the track, the nearest one could belong to some other wall that the body is passing. So the
// foot stays where it was until the body draws level, and then moves on along its own track.
Vec3 where_to_seek_foot(const Ride *ride, Vec3 position, double substep) {
    Vec3 off = vec3_across(vec3_sub(position, ride->foot), ride->axis);
    double tightest = ride_tightest_radius(ride), along = vec3_dot(off, ride->tangent);
    double lateral = vec3_length(vec3_across(off, ride->tangent));
    if (along >= 0 && lateral <= ON_TRACK * tightest + substep / 2) return position;
    return vec3_along(ride->foot, ride->tangent, maximum(along, 0) / (1 + lateral / tightest));
}

// The aim stops short of an outside corner, which it would cut, and of the far side of a pocket.
static Vec3 find_aim(const Ride *ride, const NearbyTracks *nearby, Vec3 position, double substep) {
    double behind = vec3_dot(vec3_sub(nearby->point, position), nearby->tangent);
    double side = side_of_track(nearby, position);
    double nearest =
        maximum(maximum(substep, NEAREST_AIM * ride_tightest_radius(ride)) - behind, 0);
    double wanted = (side > 0 ? sqrt(2 * ride->blend * side) : -side) - behind;
    Vec3 tangent, aim = track_ahead(nearby, nearest, &tangent);
    for (int stage = 1; stage <= AIM_STAGES && wanted > nearest; stage++) {
        Vec3 further =
            track_ahead(nearby, lerp(nearest, wanted, (double)stage / AIM_STAGES), &tangent);
        double turn = ride_angle(ride, nearby->tangent, tangent);
        if (turn > 50 * DEGREE || turn < -100 * DEGREE) break;
        aim = further;
    }
    return aim;
}

// The heading is that of the last substep's chord, which lags the arc by half a substep.
double pursue(const Ride *ride, const NearbyTracks *nearby, Vec3 position, Vec3 heading,
              double length, double lead) {
    double substep = length * maths_cos(ride->tilt), most = sharpest_turn(ride, length);
    Vec3 chord = vec3_sub(find_aim(ride, nearby, position, substep), position);
    double angle = ride_angle(ride, heading, chord) - maths_asin(lead);
    // An aim that is behind is reached by turning away from the wall.
    if (angle > 135 * DEGREE) angle -= 2 * PI;
    return clamp(angle * 2 * substep / (substep + maximum(vec3_length(chord), substep)), -most,
                 most);
}

Vec3 swerved(const Ride *ride, Vec3 heading, Swerve swerve) {
    Vec3 flat = vec3_unit_or(vec3_across(heading, ride->axis), ride->tangent);
    flat = vec3_along(vec3_scale(flat, maths_cos(swerve.turn)), vec3_cross(ride->axis, flat),
                      maths_sin(swerve.turn));
    double tilt = ride->tilt + swerve.tilt;
    return vec3_along(vec3_scale(flat, maths_cos(tilt)), ride->axis, maths_sin(tilt));
}

void finish_substep(Ride *ride, const NearbyTracks *nearby, double length) {
    ride->foot = nearby->point;
    ride->tangent = nearby->tangent;
    ride->distance += length;
    ride->blend = maximum(ride->blend - BLEND_FADING * length, ride_tightest_radius(ride));
}

// Inside a fillet, or where tracks cross, a body can be inside a track and yet far from any wall.
static double straying(const Step *step, const Ride *ride, NearbyTracks nearby, Vec3 position) {
    Nearest near;
    if (!world_nearest(step->world, position, ride->clearance, &step->body->filter, &near))
        return 0;
    if (near.surface.distance < step->body->radius) return ride->clearance;
    place_foot(&nearby, position, vec3(0, 0, 0), INFINITY);
    return minimum(-side_of_track(&nearby, position), ride->clearance - near.surface.distance);
}

double simulate_join(const Step *step, Ride ride, NearbyTracks nearby, Vec3 position,
                     Vec3 heading) {
    double tightest = ride_tightest_radius(&ride), length = vec3_length(step->body->own) * step->dt;
    double deepest = 0, settled = 0;
    length = maximum(length / count_substeps(&ride, length), SHORTEST_SIMULATED_SUBSTEP * tightest);
    for (int i = 0; i < MOST_SIMULATED_SUBSTEPS && settled < SETTLED * tightest; i++) {
        Vec3 flat = vec3_add(ride.centre, vec3_across(vec3_sub(position, ride.centre), ride.axis));
        if (!place_foot(&nearby, where_to_seek_foot(&ride, flat, length), ride.tangent, tightest))
            return INFINITY;
        settled = vec3_distance(flat, nearby.point) < ON_TRACK * tightest ? settled + length : 0;
        if (vec3_distance(flat, ride.centre) > ride.radius) break;
        double turn = pursue(&ride, &nearby, flat, heading, length, 0);
        heading = swerved(&ride, heading, (Swerve){turn, 0});
        position = vec3_along(position, heading, length);
        finish_substep(&ride, &nearby, length);
        deepest = maximum(deepest, straying(step, &ride, nearby, position));
    }
    return deepest + (settled > 0 ? 0 : UNSETTLED * ride.clearance);
}
