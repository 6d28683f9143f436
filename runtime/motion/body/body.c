#include "motion/body/body.h"

Body body_new(void) {
    uint64_t serial = new_serial();
    return (Body){.radius = 0.5, .serial = serial, .filter = {serial, .skips_followers = true}};
}

Body body_clone(const Body *body) {
    Body clone = *body;
    clone.serial = new_serial();
    clone.collider_count = 0;
    return clone;
}

void body_set_rotation(Body *body, Quat rotation) {
    Angles angles = quat_angles(rotation);
    body->yaw = angles.yaw;
    body->pitch = angles.pitch;
    body->roll = angles.roll;
}

void body_face(Body *body, Vec3 direction) {
    if (body_turns_freely(body)) {
        Quat turn = quat_between(body_forward(body), direction);
        body_set_rotation(body, quat_mul(turn, body_rotation(body)));
        return;
    }
    body->pitch = vec3_pitch(direction);
    if (fabs(direction.x) + fabs(direction.z) < 1e-9) return;
    double yaw = vec3_yaw(direction);
    double steepness = smoothstep((fabs(body->pitch) - 60 * DEGREE) / (20 * DEGREE));
    body->roll = wrap_angle(body->roll + wrap_angle(yaw - body->yaw) * direction.y * steepness);
    body->yaw = yaw;
}

void body_push(Body *body, Vec3 velocity) {
    body->drift = vec3_limit(vec3_add(body->drift, velocity), SPEED_LIMIT);
}

void body_set_velocity(Body *body, Vec3 velocity) {
    body->own = velocity;
    body->drift = body->carried = vec3(0, 0, 0);
    body->lock.held = false;
    body->wing.stall_left = body->wing.flap_left = 0;
    if (body->mode == MODE_WALK && velocity.y > 0) body->grounded = false;
    if (!is_winged(body->mode)) return;
    Vec3 forward = body_forward(body);
    body->own = vec3_scale(forward, maximum(vec3_dot(velocity, forward), 0));
    body->drift = vec3_sub(velocity, body->own);
}

static void leave_surfaces(Body *body) {
    body->grounded = false;
    body->footing = (Footing){0};
    body->next_fast_move = 0;
    ride_forget(&body->ride, &body->rider);
    body->swerve = vec3(0, 0, 0);
}

void body_arrive(Body *body) {
    body->previous = body->latest = body_pose(body);
    body->lock.held = false;
    leave_surfaces(body);
}

void body_forget_world(Body *body) {
    body->inside.count = 0;
    leave_surfaces(body);
}

// For structs made only of doubles.
#define HASH_WHOLE(hash, value) hash_bytes(hash, &(value), sizeof(value))

void body_hash(const Body *body, Hash *hash) {
    hash_bytes(hash, body, offsetof(Body, mode));
    hash_integer(hash, body->mode | body->grounded << 8 | body->lock.held << 9);
    hash_vec3(hash, body->swerve);
    HASH_WHOLE(hash, body->wing);
    HASH_WHOLE(hash, body->previous);
    HASH_WHOLE(hash, body->latest);

    hash_vec3(hash, body->lock.target);
    hash_number(hash, body->lock.distance);
    hash_number(hash, body->lock.distance_rate);
    hash_number(hash, body->lock.stretching_rate);

    hash_integer(hash, body->footing.collider.slot);
    placement_hash(&body->footing.placement, hash);
    hash_vec3(hash, body->footing.point);
    hash_number(hash, body->footing.grace);
    ride_hash(&body->ride, &body->rider, hash);
    if (body->mode == MODE_AEROBATIC) hash_number(hash, body->roll_input);
    filter_hash(&body->filter, hash);

    hash_integer(hash, (uint64_t)body->inside.count);
    for (int i = 0; i < body->inside.count; i++) hash_integer(hash, body->inside.ids[i].slot);
}
