// A kinematic sphere with all the running state of every mode. It is a plain struct: copy it
// freely.
#pragma once

#include "motion/body/mode.h"
#include "motion/body/ride_state.h"
#include "physics/collider.h"

enum { TRIGGER_LIMIT = 64 };

// In the order of creation.
typedef struct {
    ColliderId ids[TRIGGER_LIMIT];
    int count;
} TriggerSet;

typedef struct {
    Vec3 position;
    double yaw, pitch, roll;
} BodyPose;

typedef struct {
    double yaw_input, pitch_input; // eased
    Vec3 wind;                     // eased, sink included
    double flap_wait, flap_left;   // seconds until the next flap; m/s still to gain from the last
    double stall_left;             // seconds for which the stall may yet last, or 0
} WingState;

typedef struct {
    bool held;
    Vec3 target;            // where it was in the last step
    double distance;        // the one to hold
    double distance_rate;   // how fast the player is changing that
    double stretching_rate; // how fast the body is leaving the sphere
} LockState;

// What a walker stands on.
typedef struct {
    ColliderId collider;
    Placement placement; // as last seen
    Vec3 point;
    double grace; // seconds for which it may still jump
} Footing;

typedef struct {
    Vec3 position;
    double radius, yaw, pitch, roll;
    double turning;

    // The velocity is the sum of these.
    Vec3 own;     // what the mode makes
    Vec3 drift;   // from pushes and from the mode before; it fades
    Vec3 carried; // by the wind or a moving floor

    ModeKind mode; // of the last step
    bool grounded;
    Vec3 swerve; // the way that a wall turned it in the last step, or zero
    WingState wing;
    LockState lock;
    Footing footing;
    Ride ride;
    Rider rider;
    TriggerSet inside;
    uint64_t next_fast_move; // of its world's, counted from 1; 0 after a jump. Like a serial, never
                             // hashed
    BodyPose previous, latest; // after each of the last two steps
} Body;

static inline Vec3 body_velocity(const Body *body) {
    return vec3_add(vec3_add(body->own, body->drift), body->carried);
}

static inline Vec3 body_forward(const Body *body) {
    return vec3_heading(body->yaw, body->pitch);
}

static inline BodyPose body_pose(const Body *body) {
    return (BodyPose){body->position, body->yaw, body->pitch, body->roll};
}

static inline Quat pose_rotation(BodyPose pose) {
    return quat_from_angles(pose.yaw, pose.pitch, pose.roll);
}

// Points the nose along a unit vector. Over the vertical it rolls, so the rotation never jumps.
void body_face(Body *body, Vec3 direction);

void body_push(Body *body, Vec3 velocity);
void body_set_velocity(Body *body, Vec3 velocity);

// After its position has been set: nothing is interpolated, stood on or locked across the jump.
void body_arrive(Body *body);

// Before it steps in another world, where its collider ids would mean something else.
void body_forget_world(Body *body);

void body_hash(const Body *body, Hash *hash);

static inline Vec3 vec3_limit(Vec3 v, double most) {
    double length = vec3_length(v);
    return length > most ? vec3_scale(v, most / length) : v;
}

static inline bool vec3_is_zero(Vec3 v) {
    return v.x == 0 && v.y == 0 && v.z == 0;
}
