// The frame that a rig's whole chain hangs in. It is the world's own until the rig follows a
// rotation, and then it can go through a loop, where a yaw and a pitch would have to flip.
#pragma once

#include "base/quat.h"

#include <stdbool.h>

typedef struct {
    Quat rotation, previous; // after the last two steps
    Quat goal;
    Vec3 spin;
    bool follows;
} RigFrame;

#define LEVEL_FRAME ((RigFrame){QUAT_IDENTITY, QUAT_IDENTITY, QUAT_IDENTITY, {0, 0, 0}, false})

static inline bool is_level(Quat q) {
    return q.x == 0 && q.y == 0 && q.z == 0;
}

static inline Vec3 frame_to_world(const RigFrame *frame, Vec3 v) {
    return is_level(frame->rotation) ? v : quat_rotate(frame->rotation, v);
}

static inline Vec3 frame_from_world(const RigFrame *frame, Vec3 v) {
    return is_level(frame->rotation) ? v : quat_rotate(quat_inverse(frame->rotation), v);
}

// A frame that follows takes over the chain's yaw, and gives it back when it stops. Returns the
// yaw that the chain must add, so that nothing is seen to move.
double frame_hand_over(RigFrame *frame, bool follows, double chain_yaw);

// Moves on a critically damped spring. A `rigid` frame also makes every turn that its goal makes.
void frame_follow(RigFrame *frame, Quat goal, bool rigid, double rate, double most, double dt);
