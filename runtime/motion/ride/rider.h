// What the files of this folder share.
#pragma once

#include "motion/ride/ride.h"

// The tightest bend that a track can have.
static inline double ride_bend(const Ride *ride) {
    return minimum(ride->clearance, ride->fillet);
}

// In the plane and away from the wall, for something that heads along `way`.
static inline Vec3 ride_outward(const Ride *ride, Vec3 way) {
    return vec3_unit_or(vec3_cross(way, ride->axis), vec3(0, 0, 0));
}

// Positive toward the wall.
static inline double ride_angle(const Ride *ride, Vec3 from, Vec3 to) {
    return atan2(vec3_dot(vec3_cross(from, to), ride->axis),
                 vec3_dot(vec3_across(from, ride->axis), to));
}

void ride_leave(Step *step);

// steering.c
void note_controls(Step *step);
Vec3 steered_change(const Step *step); // of the heading, by this step's proposal
bool steers_away(const Step *step, const Ride *ride, Vec3 heading);
void take_heading(Step *step, Vec3 heading, double speed);
void return_to_plane(Step *step);

// course.c: the track as one rider sees it
typedef struct {
    Window window;
    TrackSet set;
    TrackFoot foot;
    Vec3 point, tangent; // of the foot
    bool outside;        // the body is on the side away from the wall
} Course;

// May move the ride's neighbourhood. False if no track is within `reach`, or a solid is in the way.
bool find_course(const Step *step, Ride *ride, double reach, double length, Course *course);
Vec3 course_ahead(const Course *course, double distance, Vec3 *tangent);
bool course_holds(const Course *course, const Collider *collider);
// Finds the wall that the ride is on. False if there is none near.
bool find_wall(const Step *step, const Course *course, Ride *ride);

// join.c
typedef enum { APPROACH_NONE, APPROACH_COMING, APPROACH_JOINED } Approach;

Approach approach_wall(Step *step);

// carry.c. Returns how fast the wall comes toward the body, which must steer to match it.
double move_with_wall(Step *step, double speed);

// follow.c. Returns the share of the step that is left, where the ride could not go on.
double follow_track(Step *step, Vec3 heading, double speed, double wall_speed);
bool way_is_open(const Step *step, const Ride *ride, const Course *course);
