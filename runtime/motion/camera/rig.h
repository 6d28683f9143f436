// The camera: base → pivot (yaw) → elevation (pitch) → out to the shoulder → back along the boom.
// The angles of base and pivot add, so that the horizon stays level wherever the base aims.
#pragma once

#include "motion/camera/frame.h"
#include "motion/camera/sight.h"

typedef enum { VIEW_FREE, VIEW_CHASE, VIEW_SIDE, VIEW_COCKPIT, VIEW_LOCKED } RigView;
typedef enum { AIM_EXACT, AIM_SHORTCUT } RigAim;

// scripts/types/camera.lua describes each.
typedef struct {
    double shoulder, boom, height, radius;
    double fov, fov_gain, fov_speed;
    double lag, look_ahead, pitch_follow, tilt, roll_follow, side_yaw;
    double pitch_limit, offset_yaw, offset_pitch, recenter_after;
    double lock_response, blend_response, max_turn_rate;
    RigView view; // never VIEW_LOCKED: a target locks the rig
    RigAim aim;
    Vec3 seat;
    double thin;
    Filter filter;
} RigOptions;

typedef struct {
    Vec3 anchor, target, velocity, forward;
    double roll;
    Quat rotation;
    bool has_target, has_rotation;
} RigInput;

// An angle that follows its goal on a critically damped spring, so that it starts and ends gently.
typedef struct {
    double angle, speed, goal;
} RigSpring;

// The angles are within the rig's frame.
typedef struct {
    Vec3 position;
    double yaw, pitch, roll, fov;
} RigPose;

enum { RIG_LINKS = 3 }; // up and ahead, out to the shoulder, back along the boom

typedef struct {
    Vec3 position;
    Quat rotation;
    double fov;
} RigPicture;

typedef struct {
    RigOptions options;
    // All doubles, so that they hash as bytes.
    struct RigMotion {
        RigSpring yaw, pitch;
        double pivot, elevation;
        double shoulder, boom, height; // eased toward the options
        double reach[RIG_LINKS];       // the share of each link that solids leave room for
        double idle;                   // seconds since the player last looked round
        Vec3 lead, heading;
        RigPose pose, previous;
    } motion;
    RigFrame frame;
    Vec3 seat; // eased
    Forecast forecast;
    Trail trail;
    ChainPlaces places; // as of the last step
    RigView view;       // as of the last step
    bool started;
    RigPicture held; // drawn between a reset and the next step, if it has a fov
} Rig;

RigOptions rig_default_options(void);
Rig rig_new(RigOptions options);
void rig_reset(Rig *rig);
void rig_look(Rig *rig, double yaw, double pitch);
void rig_recenter(Rig *rig);
void rig_step(Rig *rig, const RigInput *input, double dt, World *world); // `world` may be NULL

RigPicture rig_picture(const Rig *rig);                       // after the last step
RigPicture rig_picture_between(const Rig *rig, double alpha); // and the one before
Angles rig_angles(const Rig *rig);                            // in the world

void rig_hash(const Rig *rig, Hash *hash);
