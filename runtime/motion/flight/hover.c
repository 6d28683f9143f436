// Hover, and orbit, which is hover on a sphere round a target.
#include "motion/body/slide.h"
#include "motion/flight/modes.h"

#define POLE_COSINE 0.05 // keeps strafing finite straight above the target

void step_turn_level(Step *step) {
    Body *body = step->body;
    body->yaw = wrap_angle(body->yaw + step->input->yaw * step->mode->turn_rate * step->dt);
    body->pitch = lerp(body->pitch, 0, easing(step->mode->response, step->dt));
}

Vec3 step_wish(const Step *step, double up) {
    Vec3 ahead = vec3_heading(step->body->yaw, 0), right = vec3(-ahead.z, 0, ahead.x);
    Vec3 wish = vec3_along(vec3_scale(ahead, step->input->forward), right, step->input->right);
    wish.y = up;
    return vec3_scale(vec3_limit(wish, 1), step->mode->speed);
}

// Hovering has no drift of its own: everything eases away at the one rate.
static void absorb_drift(Body *body) {
    body->own = body_velocity(body);
    body->drift = body->carried = vec3(0, 0, 0);
}

static double limit_climb(const Step *step, double wish) {
    const Mode *mode = step->mode;
    double room = maximum(mode->ceiling - step->body->position.y, 0);
    return minimum(wish, minimum(mode->climb_speed, approach_speed(room, mode->response)));
}

// Eases `velocity` toward `wish`, and returns the exact distance covered meanwhile.
static Vec3 ease_velocity(const Step *step, Vec3 *velocity, Vec3 wish) {
    double response = step->mode->response, share = easing(response, step->dt);
    Vec3 move = vec3_along(vec3_scale(wish, step->dt), vec3_sub(*velocity, wish), share / response);
    *velocity = vec3_lerp(*velocity, wish, share);
    return move;
}

static void slide_own(Step *step, Vec3 move) {
    Planes planes = slide(step, move);
    step->body->own = planes_allow(&planes, step->body->own);
}

void step_hover(Step *step) {
    absorb_drift(step->body);
    step_turn_level(step);
    Vec3 wish = step_wish(step, step->input->up);
    wish.y = limit_climb(step, wish.y);
    slide_own(step, ease_velocity(step, &step->body->own, wish));
}

// Where the target lies, seen from the body.
typedef struct {
    double yaw, pitch, distance;
} Bearing;

static Bearing bearing_of(const Body *body, Vec3 target) {
    Vec3 toward = vec3_sub(target, body->position);
    bool upright = fabs(toward.x) + fabs(toward.z) < 1e-9;
    double distance = vec3_length(toward);
    return (Bearing){upright ? body->yaw : vec3_yaw(toward),
                     distance < 1e-9 ? 0 : vec3_pitch(toward), distance};
}

// Turns (right, up, away from the target) into the world's axes.
static Quat bearing_frame(Bearing bearing) {
    return quat_from_angles(bearing.yaw, bearing.pitch, 0);
}

// Takes the lock, or takes it afresh when the target has jumped. Returns the body's velocity in the
// bearing's frame, where z is only the part that stretches the held distance.
static Vec3 hold_lock(Step *step, Bearing *bearing) {
    Body *body = step->body;
    LockState *lock = &body->lock;
    Vec3 target = step->input->target;
    if (vec3_distance(target, lock->target) > step->mode->follow_speed * step->dt)
        lock->held = false;
    *bearing = bearing_of(body, lock->held ? lock->target : target);
    Quat to_frame = quat_inverse(bearing_frame(*bearing));
    Vec3 velocity = quat_rotate(to_frame, body_velocity(body));
    if (lock->held) {
        velocity.z = lock->stretching_rate + quat_rotate(to_frame, body->drift).z;
    } else {
        *lock = (LockState){.held = true, .distance = bearing->distance};
    }
    lock->target = target;
    lock->distance = clamp(lock->distance, step->mode->min_distance, step->mode->max_distance);
    absorb_drift(body);
    return velocity;
}

// Returns how far the held distance moved.
static double change_distance(Step *step, double wish) {
    const Mode *mode = step->mode;
    LockState *lock = &step->body->lock;
    double before = lock->distance;
    wish = clamp(wish, approach_speed(mode->min_distance - before, mode->response),
                 approach_speed(mode->max_distance - before, mode->response));
    Vec3 rate = {lock->distance_rate, 0, 0};
    double move = ease_velocity(step, &rate, vec3(wish, 0, 0)).x;
    lock->distance = clamp(before + move, mode->min_distance, mode->max_distance);
    lock->distance_rate = rate.x;
    return lock->distance - before;
}

// Any error in facing from before the step fades, and the turn is capped, so it never flips.
static void face_target(Step *step, Bearing before) {
    Body *body = step->body;
    Bearing now = bearing_of(body, body->lock.target);
    double kept = maths_exp(-step->mode->face_response * step->dt),
           most = step->mode->turn_rate * step->dt;
    double yaw = now.yaw + wrap_angle(body->yaw - before.yaw) * kept;
    double pitch = clamp(now.pitch + (body->pitch - before.pitch) * kept, -PI / 2, PI / 2);
    body->yaw = wrap_angle(body->yaw + clamp(wrap_angle(yaw - body->yaw), -most, most));
    body->pitch += clamp(pitch - body->pitch, -most, most);
}

// Moving up lowers the target, so its pitch falls.
static Bearing move_on_sphere(const Mode *mode, Bearing from, Vec3 move, double distance) {
    double steepest = maximum(mode->max_elevation, fabs(from.pitch));
    double radius = maximum(distance, mode->min_distance);
    return (Bearing){from.yaw + move.x / (radius * maximum(maths_cos(from.pitch), POLE_COSINE)),
                     clamp(from.pitch - move.y / radius, -steepest, steepest), distance};
}

void step_orbit(Step *step) {
    Body *body = step->body;
    const Mode *mode = step->mode;
    const FlightInput *input = step->input;
    if (!input->has_target) {
        body->lock = (LockState){0};
        step_hover(step);
        return;
    }
    Bearing before;
    Vec3 velocity = hold_lock(step, &before);
    Bearing now = bearing_of(body, input->target);
    double stretch = before.distance - body->lock.distance;

    Vec3 wish =
        vec3_scale(vec3_limit(vec3(input->right, input->up, -input->forward), 1), mode->speed);
    double widening = change_distance(step, wish.z);
    wish.y =
        clamp(limit_climb(step, wish.y),
              approach_speed((now.pitch - mode->max_elevation) * now.distance, mode->response),
              approach_speed((now.pitch + mode->max_elevation) * now.distance, mode->response));
    // A body that solids, a knock or its old speed took off the sphere springs back to it.
    wish.z = clamp(approach_speed(-stretch, mode->response), -mode->speed, mode->speed);
    Vec3 move = ease_velocity(step, &velocity, wish);
    body->lock.stretching_rate = velocity.z;

    double nearest = minimum(before.distance, mode->min_distance / 2);
    Bearing next =
        move_on_sphere(mode, now, move, maximum(before.distance + widening + move.z, nearest));
    Vec3 place = vec3_along(input->target, vec3_heading(next.yaw, next.pitch), -next.distance);
    velocity.z = (next.distance - now.distance) / step->dt;
    body->own = vec3_limit(quat_rotate(bearing_frame(next), velocity), SPEED_LIMIT);
    slide_own(step, vec3_sub(place, body->position));
    face_target(step, before);
}
