#include "motion/camera/frame.h"

#define SETTLED 1e-9 // radians

double frame_hand_over(RigFrame *frame, bool follows, double chain_yaw) {
    Quat q = frame->rotation;
    double given = follows ? -chain_yaw : wrap_angle(2 * maths_atan2(q.y, q.w));
    frame->rotation = quat_mul(q, quat_around(vec3(0, 1, 0), -given));
    frame->follows = follows;
    return given;
}

void frame_follow(RigFrame *frame, Quat goal, bool rigid, double rate, double most, double dt) {
    if (!frame->follows && is_level(frame->rotation)) return;
    if (rigid)
        frame->rotation = quat_mul(quat_mul(goal, quat_inverse(frame->goal)), frame->rotation);
    frame->goal = goal;
    Vec3 gap = quat_turn(quat_mul(frame->rotation, quat_inverse(goal)));
    Vec3 drive = vec3_scale(vec3_along(frame->spin, gap, rate), dt);
    double decay = maths_exp(-rate * dt);
    Vec3 change = vec3_sub(vec3_scale(vec3_add(gap, drive), decay), gap);
    gap = vec3_add(gap, vec3_limit(change, most));
    frame->spin = vec3_scale(vec3_along(frame->spin, drive, -rate), decay);
    frame->rotation = quat_normalize(quat_mul(quat_from_turn(gap), goal));
    if (!frame->follows && vec3_length(gap) < SETTLED) *frame = LEVEL_FRAME;
}
