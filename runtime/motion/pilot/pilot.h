// A computer pilot. Its goals each ask for a velocity; their mean is bent away from other bodies
// and from solids; and the result becomes the input that a player would give.
#pragma once

#include "motion/body/body.h"
#include "path/spline.h"
#include "physics/query.h"

// scripts/types/pilot.lua describes each. `delay` and `aim_error` are negative until they are
// given.
typedef struct {
    double skill, delay, aim_error, clearance, keep_apart, shot_speed, shot_gravity;
    int seed;
} PilotOptions;

typedef enum {
    GOAL_SEEK,
    GOAL_ARRIVE,
    GOAL_PURSUE,
    GOAL_EVADE,
    GOAL_ROUTE,
    GOAL_LEADER,
    GOAL_COUNT
} Goal;

// A body, or a still point.
typedef struct {
    Vec3 position, velocity;
    uint64_t serial; // of the body, or 0
} Mark;

typedef struct {
    double weights[GOAL_COUNT]; // 0 for a goal that was not given
    Vec3 seek, arrive, slot;
    Mark pursue, evade;
    const Spline *route;
    const Body *leader;
    double speed; // negative for the mode's own
    double stand_off;
} Orders;

typedef struct {
    PilotOptions options;
    // All doubles, so that they hash as bytes.
    struct {
        double time, next_look; // seconds
        double progress;        // along the route
        Vec3 aim;               // at what it pursues, or zero
        double miss;            // the angle from its nose to that
        Vec3 wanted, drift;     // the last step's direction, and the rate at which that is turning
        Vec3 apart;             // a push away from other bodies, as a share of its speed
        Vec3 escape;            // the way to go where a solid blocks the one that it wants, or zero
    } memory;
    Mark quarry, threat; // as it believes them to be
    uint64_t route;      // the digest of the one that `progress` is on
    int noise_seed;
    bool started;
} Pilot;

#define PILOT_DEFAULTS ((PilotOptions){.skill = 1, .delay = -1, .aim_error = -1, .clearance = 5})

void pilot_hash(const Pilot *pilot, Hash *hash);

// `world` may be NULL.
FlightInput pilot_steer(Pilot *pilot, const Body *body, const Mode *mode, const Orders *orders,
                        double dt, World *world);
