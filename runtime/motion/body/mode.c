#include "motion/body/mode.h"

static const Mode SHARED = {
    .recovery = 3,
    .ceiling = 1e9,
    .bank_response = 5,
    .look_ahead = 0.25,
    .clearance = 1,
    .fillet = 1,
    .blend_time = 0.15,
    .rejoin_time = 0.4,
    .leave_input = 0.3,
    .max_tilt = 45 * DEGREE,
    .max_pitch = 90 * DEGREE,
    .mass = 10,
    .max_speed = 60,
    .max_acceleration = 1e9,
    .overspeed_response = 1,
    .flap_speed = 5,
    .flap_cooldown = 0.5,
    .brake = 15,
    .stall_pitch = -60 * DEGREE,
    .stall_rate = 90 * DEGREE,
    .stall_margin = 5,
    .climb_speed = SPEED_LIMIT,
    .face_response = 12,
    .min_distance = 1,
    .max_distance = 200,
    .max_elevation = 80 * DEGREE,
    .follow_speed = 100,
    .jump = 7,
    .gravity = 20,
    .fall_speed = 55,
    .air_response = 2,
    .max_slope = 50 * DEGREE,
    .step_height = 0.4,
    .aerobatics = {.pitch_rate = 90 * DEGREE,
                   .yaw_rate = 30 * DEGREE,
                   .roll_rate = 180 * DEGREE,
                   .min_speed = -1,
                   .max_speed = -1,
                   .lift = -1},
};

Mode mode_default(ModeKind kind) {
    static const struct {
        double speed, response, turn_rate, bank;
    } BY_KIND[] = {
        [MODE_HOVER] = {8, 4, 180 * DEGREE, 0},     [MODE_ORBIT] = {8, 4, 720 * DEGREE, 0},
        [MODE_CRUISE] = {20, 2, 40 * DEGREE, 0.8},  [MODE_GLIDE] = {0, 0, 40 * DEGREE, 0.8},
        [MODE_WALK] = {5, 8, 180 * DEGREE, 0},      [MODE_CUSTOM] = {0, 0, 90 * DEGREE, 0},
        [MODE_AEROBATIC] = {40, 0, 90 * DEGREE, 0},
    };
    Mode mode = SHARED;
    mode.kind = kind;
    mode.speed = BY_KIND[kind].speed;
    mode.response = BY_KIND[kind].response;
    mode.turn_rate = BY_KIND[kind].turn_rate;
    mode.bank = BY_KIND[kind].bank;
    if (kind == MODE_AEROBATIC) mode.gravity = 0;
    return mode;
}

void mode_hash(const Mode *mode, Hash *hash) {
    hash_bytes(hash, mode, mode->has_curve ? offsetof(Mode, has_curve) : offsetof(Mode, curve));
    if (mode->kind == MODE_AEROBATIC) hash_bytes(hash, &mode->aerobatics, sizeof mode->aerobatics);
}

double mode_throttle_speed(const Mode *mode, double throttle) {
    double limit = throttle > 0 ? mode->aerobatics.max_speed : mode->aerobatics.min_speed;
    return limit < 0 ? mode->speed : lerp(mode->speed, limit, fabs(throttle));
}

double curve_sample_pitch(int sample) {
    return PI * ((double)sample / (CURVE_SAMPLES - 1) - 0.5);
}

double mode_curve(const Mode *mode, double pitch) {
    if (!mode->has_curve) {
        double root = maths_exp(-maths_sin(pitch)) - 1;
        return root * root * root;
    }
    double place = clamp(pitch / PI + 0.5, 0, 1) * (CURVE_SAMPLES - 1);
    int below = (int)minimum(place, CURVE_SAMPLES - 2);
    return lerp(mode->curve[below], mode->curve[below + 1], place - below);
}
