// A way of moving: only numbers, never running state. scripts/types/flight.lua explains each.
#pragma once

#include "base/hash.h"

#include <stdbool.h>

#define SPEED_LIMIT 1e4 // m/s

typedef enum {
    MODE_NONE, // of a body that has not yet stepped
    MODE_HOVER,
    MODE_ORBIT,
    MODE_CRUISE,
    MODE_GLIDE,
    MODE_WALK,
    MODE_CUSTOM,
    MODE_AEROBATIC,
} ModeKind;

typedef enum { WALLS_DEFLECT, WALLS_STOP, WALLS_RIDE } Walls;

enum { CURVE_SAMPLES = 361 }; // every half degree of pitch

// Only doubles, so that they hash as bytes. A negative `min_speed`, `max_speed` or `lift` has not
// been given, and follows `speed` or `gravity`.
typedef struct {
    double pitch_rate, yaw_rate, roll_rate;
    double min_speed, max_speed;
    double lift, turn_drag, slip, pitch_level_response;
} Aerobatics;

typedef struct {
    ModeKind kind;
    Walls walls;

    // Only doubles from here to `curve`, so that there is no padding to hash.
    double speed, response, turn_rate, recovery, ceiling;
    double bank, bank_response, swerve_bank;
    double look_ahead, margin;
    double clearance, fillet, blend_time, rejoin_time, leave_input, max_tilt, level_within;
    Vec3 plane; // a unit normal, or zero
    double steer_response, level_response, max_pitch, wind_response;
    double mass, max_speed, drag, max_acceleration, overspeed_response, sink;
    double flap_speed, flap_lift, flap_time, flap_cooldown, brake, brake_speed;
    double stall_speed, stall_pitch, stall_rate, stall_margin;
    double climb_speed, face_response;
    double min_distance, max_distance, max_elevation, follow_speed;
    double jump, jump_grace, gravity, fall_speed, air_response, max_slope, step_height;
    double curve[CURVE_SAMPLES];
    bool has_curve;
    Aerobatics aerobatics;
} Mode;

// One set of controls serves every mode, and each reads what it needs.
typedef struct {
    double forward, right, up, yaw, pitch, roll, throttle; // from −1 to 1
    double brake;                                          // from 0 to 1
    double jetstream, thrust;
    Vec3 wind, target;
    bool has_target, flap, jump, release;
    Vec3 velocity; // what a custom mode's function returned
} FlightInput;

Mode mode_default(ModeKind kind);
void mode_hash(const Mode *mode, Hash *hash);

double curve_sample_pitch(int sample);
double mode_curve(const Mode *mode, double pitch);

// The speed that an aerobatic mode settles at in level flight.
double mode_throttle_speed(const Mode *mode, double throttle);

// Whether the body moves along its nose.
static inline bool is_winged(ModeKind kind) {
    return kind == MODE_CRUISE || kind == MODE_GLIDE || kind == MODE_AEROBATIC;
}

// Whether the body is kept in one plane.
static inline bool has_plane(const Mode *mode) {
    return vec3_dot(mode->plane, mode->plane) > 0;
}
