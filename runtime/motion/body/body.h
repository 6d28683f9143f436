// A kinematic sphere with all the running state of every mode. It is a plain struct: copy it
// freely.
#pragma once

#include "motion/body/mode.h"
#include "motion/body/ride_state.h"
#include "physics/filter.h"

enum { TRIGGER_LIMIT = 64, BODY_COLLIDER_LIMIT = 16 };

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
    BodyPose previous, latest; // after each of the last two steps
    double roll_input;         // eased, in aerobatic flight
    bool holds_rotation;       // a custom mode's function has set the rotation for this step

    // These count events in the process or in a world, so like serials they are never hashed.
    uint64_t serial;
    uint64_t next_fast_move; // the world's first FastMove not yet met, from 1; 0 after a teleport
    uint64_t round;          // of its last step

    ColliderId colliders[BODY_COLLIDER_LIMIT]; // that follow it, or did
    int collider_count;
    // It always skips followers, which have a stage of their own. `self` is the body's serial, or
    // in a clone with no colliders the original's.
    Filter filter;
    TriggerSet inside;
} Body;

Body body_new(void);
Body body_clone(const Body *body);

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

static inline Quat body_rotation(const Body *body) {
    return quat_from_angles(body->yaw, body->pitch, body->roll);
}

// Three angles can hold any rotation, so a body keeps no other. Modes that turn it freely work on
// the quaternion and store the result here, and so cannot lock at the vertical.
void body_set_rotation(Body *body, Quat rotation);

// Whether its roll is its own, rather than a lean that follows from turning.
static inline bool body_turns_freely(const Body *body) {
    return body->mode == MODE_AEROBATIC || body->holds_rotation;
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
