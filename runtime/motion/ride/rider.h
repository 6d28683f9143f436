// What the files of this folder share.
#pragma once

#include "motion/ride/ride.h"

// The radius of the tightest bend that a track can have.
static inline double ride_tightest_radius(const Ride *ride) {
    return minimum(ride->clearance, ride->fillet);
}

static inline double wanted_clearance(const Step *step) {
    return maximum(step->mode->clearance, 1.1 * step->body->radius);
}

static inline double wanted_fillet(const Step *step) {
    return maximum(step->mode->fillet, TRACK_LEAST_SIZE);
}

// The most that a rider may turn in this length.
static inline double sharpest_turn(const Ride *ride, double length) {
    return length / (0.67 * ride_tightest_radius(ride));
}

// In the plane and away from the wall, for something that heads along `way`.
static inline Vec3 ride_outward(const Ride *ride, Vec3 way) {
    return vec3_unit_or(vec3_cross(way, ride->axis), vec3(0, 0, 0));
}

// Positive toward the wall.
static inline double ride_angle(const Ride *ride, Vec3 from, Vec3 to) {
    return maths_atan2(vec3_dot(vec3_cross(from, to), ride->axis),
                       vec3_dot(vec3_across(from, ride->axis), to));
}

void ride_leave(Step *step);

// steering.c
void note_controls(Step *step);
Vec3 steered_change(const Step *step); // of the heading, by this step's proposal
bool steers_away(const Step *step, const Ride *ride, Vec3 heading);
void take_heading(Step *step, Vec3 heading, double speed);
void return_to_plane(Step *step);

// nearby_tracks.c: the track as one rider sees it
typedef struct {
    Window window;
    TrackSet set;
    TrackFoot foot;
    Vec3 point, tangent; // of the foot
} NearbyTracks;

// Gets tracks that are true within `needed` of the body. May move the ride's neighbourhood.
bool find_nearby_tracks(const Step *step, Ride *ride, double needed, bool lasting,
                        NearbyTracks *nearby);
// Puts the foot on the nearest track that does not run against `along`, if one is within `reach`.
bool place_foot(NearbyTracks *nearby, Vec3 near, Vec3 along, double reach);
// How far a point is from the foot toward the side away from the wall.
double side_of_track(const NearbyTracks *nearby, Vec3 point);
bool foot_in_sight(const Step *step, const NearbyTracks *nearby);
Vec3 track_ahead(const NearbyTracks *nearby, double distance, Vec3 *tangent);
bool tracks_go_round(const NearbyTracks *nearby, const Collider *collider);
// Finds the wall that the ride is on. False if there is none near.
bool find_wall(const Step *step, const NearbyTracks *nearby, Ride *ride);

// pursuit.c
typedef struct {
    double turn, tilt; // toward the wall, and toward the axis
} Swerve;

int count_substeps(const Ride *ride, double length);
Vec3 where_to_seek_foot(const Ride *ride, Vec3 position, double substep);
// The turn for the next substep. `lead` is the share of its speed at which the wall comes toward
// it.
double pursue(const Ride *ride, const NearbyTracks *nearby, Vec3 position, Vec3 heading,
              double length, double lead);
Vec3 swerved(const Ride *ride, Vec3 heading, Swerve swerve);
void finish_substep(Ride *ride, const NearbyTracks *nearby, double length);
// Simulates a join without moving the body, and returns its error: how far the body would stray
// inside the track.
double simulate_join(const Step *step, Ride ride, NearbyTracks nearby, Vec3 position, Vec3 heading);

// join.c
typedef enum { APPROACH_NONE, APPROACH_COMING, APPROACH_JOINED } Approach;

Approach approach_wall(Step *step);

// carry.c. Returns how fast the wall comes toward the body, which must steer to match it.
double move_with_wall(Step *step, double speed);
// The share of its speed that is left for the track, once it has been carried by so much.
double share_left_by_carry(const Step *step, Vec3 carried, double speed);

// follow.c. It covers `share` of its speed. Returns the share of the step that is left, where the
// ride could not go on.
double follow_track(Step *step, Vec3 heading, double speed, double share, double wall_speed);
bool scenery_is_coming(const Step *step, double speed);
bool way_is_open(const Step *step, const Ride *ride, const NearbyTracks *nearby);
