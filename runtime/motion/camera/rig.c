#include "motion/camera/rig.h"

#include "physics/query.h"

// The exact aim has no solution once the shoulder is as wide as the target is far. The shoulder is
// drawn in toward the first share of that distance, and never allowed past the second.
#define SHOULDER_SHARE_WANTED 0.82
#define SHOULDER_SHARE_MOST 0.95
// Each link stops this short of a solid, so that the next sweep starts clear of it.
#define SLACK 0.005

typedef struct RigMotion Motion;

RigOptions rig_default_options(void) {
    return (RigOptions){.shoulder = 0.8,
                        .boom = 4,
                        .radius = 0.3,
                        .fov = 60 * DEGREE,
                        .fov_speed = 60,
                        .lag = 0.25,
                        .pitch_follow = 1,
                        .pitch_limit = 85 * DEGREE,
                        .offset_yaw = 30 * DEGREE,
                        .offset_pitch = 20 * DEGREE,
                        .lock_response = 9,
                        .blend_response = 7,
                        .max_turn_rate = 900 * DEGREE};
}

Rig rig_new(RigOptions options) {
    Rig rig = {.options = options, .view = options.view};
    rig.motion.pose =
        (RigPose){vec3(options.shoulder, options.height, options.boom), .fov = options.fov};
    rig.motion.previous = rig.motion.pose;
    return rig;
}

void rig_look(Rig *rig, double yaw, double pitch) {
    const RigOptions *options = &rig->options;
    Motion *m = &rig->motion;
    if (yaw == 0 && pitch == 0) return;
    m->idle = 0;
    if (rig->view == VIEW_LOCKED || rig->view == VIEW_SIDE) {
        m->pivot = clamp(m->pivot + yaw, -options->offset_yaw, options->offset_yaw);
        m->elevation = clamp(m->elevation + pitch, -options->offset_pitch, options->offset_pitch);
        return;
    }
    // A lock can leave the camera steeper than the limit. It may then only turn back.
    double before = m->pitch.angle + m->elevation;
    double limit = maximum(options->pitch_limit, fabs(before));
    m->elevation = clamp(before + pitch, -limit, limit) - m->pitch.angle;
    m->pivot = wrap_angle(m->pivot + yaw);
}

// Nothing moves, but the base's springs now carry the player's offsets back to their goal.
static void fold_offsets_into_base(Motion *m) {
    m->yaw.angle = wrap_angle(m->yaw.angle + m->pivot);
    m->pitch.angle = clamp(m->pitch.angle + m->elevation, -PI / 2, PI / 2);
    m->pivot = m->elevation = 0;
}

static bool has_yaw(Vec3 direction) {
    return maths_hypot(direction.x, direction.z) > 0.05 * vec3_length(direction);
}

void rig_recenter(Rig *rig) {
    Motion *m = &rig->motion;
    fold_offsets_into_base(m);
    if (rig->view != VIEW_FREE) return;
    if (has_yaw(m->heading)) m->yaw.goal = vec3_yaw(m->heading);
    m->pitch.goal = rig->options.tilt;
}

static void change_view(Rig *rig, RigView view) {
    Motion *m = &rig->motion;
    fold_offsets_into_base(m);
    rig->view = view;
    if (view != VIEW_FREE) return;
    // Coast to a stop, rather than spring back to where the turn was let go.
    m->yaw.goal = m->yaw.angle + m->yaw.speed / rig->options.lock_response;
    m->pitch.goal = clamp(m->pitch.angle + m->pitch.speed / rig->options.lock_response,
                          -rig->options.pitch_limit, rig->options.pitch_limit);
}

// A goal that moves by less than `carry` takes the angle with it, so a moving target never lags.
static void follow(RigSpring *spring, double goal, double carry, double rate, double most,
                   double dt) {
    double moved = wrap_angle(goal - spring->goal);
    double turn = fabs(moved) <= carry ? moved : 0;
    double gap = wrap_angle(spring->angle + turn - goal);
    double decay = maths_exp(-rate * dt), drive = (spring->speed + rate * gap) * dt;
    turn += (gap + drive) * decay - gap;
    spring->speed = (spring->speed - rate * drive) * decay;
    spring->angle = wrap_angle(spring->angle + clamp(turn, -most, most));
    spring->goal = goal;
}

// The angles that put the target on the crosshair of a camera that sits `shoulder` to the right.
static void aim_at(RigAim aim, Vec3 to_target, double shoulder, double *yaw, double *pitch) {
    double level = maths_hypot(to_target.x, to_target.z);
    if (level < 1e-9) {
        if (fabs(to_target.y) > 1e-9) *pitch = copysign(PI / 2, to_target.y);
    } else if (aim == AIM_SHORTCUT) {
        *yaw = vec3_yaw(to_target) + maths_atan(shoulder / level);
        *pitch = maths_atan2(to_target.y, maths_hypot(level, shoulder));
    } else {
        *yaw = vec3_yaw(to_target) + maths_asin(shoulder / level);
        *pitch = maths_atan2(to_target.y, sqrt(level * level - shoulder * shoulder));
    }
}

static void turn_base(Rig *rig, const RigInput *input, Vec3 pivot, double dt) {
    const RigOptions *options = &rig->options;
    Motion *m = &rig->motion;
    double yaw = m->yaw.goal, pitch = m->pitch.goal;
    double rate = options->lock_response, most = options->max_turn_rate * dt, carry = -1;
    if (rig->view == VIEW_LOCKED) {
        aim_at(options->aim, vec3_sub(input->target, pivot), m->shoulder * m->reach[1], &yaw,
               &pitch);
        carry = most / 2;
    } else if (rig->view == VIEW_SIDE) {
        yaw = options->side_yaw;
        pitch = options->tilt;
    } else if (rig->view == VIEW_CHASE) {
        if (has_yaw(m->heading)) yaw = vec3_yaw(m->heading);
        pitch = clamp(vec3_pitch(m->heading) * options->pitch_follow + options->tilt,
                      -options->pitch_limit, options->pitch_limit);
        rate = 2 / options->lag; // such a spring trails a steady turn by 2 / rate seconds
    }
    if (!rig->started && (rig->view == VIEW_CHASE || rig->view == VIEW_SIDE)) {
        m->yaw = (RigSpring){yaw, 0, yaw};
        m->pitch = (RigSpring){pitch, 0, pitch};
    }
    follow(&m->yaw, yaw, carry, rate, most, dt);
    follow(&m->pitch, pitch, carry, rate, most, dt);
}

static void ease_shoulder(Rig *rig, const RigInput *input, Vec3 pivot, double share) {
    double room = INFINITY;
    if (input->has_target) room = maths_hypot(input->target.x - pivot.x, input->target.z - pivot.z);
    double wanted = room * SHOULDER_SHARE_WANTED, most = room * SHOULDER_SHARE_MOST;
    double eased = lerp(rig->motion.shoulder, clamp(rig->options.shoulder, -wanted, wanted), share);
    rig->motion.shoulder = clamp(eased, -most, most);
}

static void ease_settings(Rig *rig, const RigInput *input, double share) {
    const RigOptions *options = &rig->options;
    Motion *m = &rig->motion;
    m->boom = lerp(m->boom, options->boom, share);
    m->height = lerp(m->height, options->height, share);
    m->pose.roll = lerp(m->pose.roll, input->roll * options->roll_follow, share);
    double haste = smoothstep(vec3_length(input->velocity) / options->fov_speed);
    m->pose.fov =
        lerp(m->pose.fov, clamp(options->fov + options->fov_gain * haste, 0.05, 3), share);
    // Only travel across the picture counts: leading along the view would just change the boom.
    Vec3 across = vec3_across(input->velocity, vec3_heading(m->pose.yaw, m->pose.pitch));
    double seconds = input->has_target || !rig->started ? 0 : options->look_ahead;
    m->lead = vec3_lerp(m->lead, vec3_scale(across, seconds), share);
}

// A solid shortens a link at once, and it eases out again afterwards.
static Vec3 extend(Rig *rig, World *world, int link, Vec3 from, Vec3 offset, double share) {
    double reach = lerp(rig->motion.reach[link], 1, share), length = vec3_length(offset);
    Hit hit;
    if (world && length > 0 &&
        world_sweep(world, from, vec3_add(from, offset), rig->options.radius, &hit))
        reach = minimum(reach, maximum(0, hit.fraction - SLACK / length));
    rig->motion.reach[link] = reach;
    return vec3_along(from, offset, reach);
}

static Vec3 clear_of_solids(World *world, Vec3 point, double radius) {
    Hit hit;
    for (int i = 0; world && i < 8 && world_sweep(world, point, point, radius, &hit); i++)
        point = vec3_along(point, hit.normal, hit.depth + SLACK);
    return point;
}

void rig_step(Rig *rig, const RigInput *input, double dt, World *world) {
    const RigOptions *options = &rig->options;
    Motion *m = &rig->motion;
    m->previous = m->pose;
    m->heading = vec3_unit_or(input->forward, vec3_unit_or(input->velocity, m->heading));
    RigView view = input->has_target ? VIEW_LOCKED : options->view;
    if (view != rig->view) change_view(rig, view);
    m->idle += dt;
    if (view != VIEW_FREE && options->recenter_after > 0 && m->idle > options->recenter_after)
        fold_offsets_into_base(m);

    double share = rig->started ? easing(options->blend_response, dt) : 1;
    ease_settings(rig, input, share);
    Vec3 at = clear_of_solids(world, input->anchor, options->radius);
    at = extend(rig, world, 0, at, vec3_add(m->lead, vec3(0, m->height, 0)), share);
    ease_shoulder(rig, input, at, share);
    turn_base(rig, input, at, dt);

    m->pose.yaw = wrap_angle(m->yaw.angle + m->pivot);
    m->pose.pitch = clamp(m->pitch.angle + m->elevation, -PI / 2, PI / 2);
    at = extend(rig, world, 1, at, vec3_scale(vec3_heading(m->pose.yaw - PI / 2, 0), m->shoulder),
                share);
    at = extend(rig, world, 2, at, vec3_scale(vec3_heading(m->pose.yaw, m->pose.pitch), -m->boom),
                share);
    m->pose.position = at;
    if (!rig->started) m->previous = m->pose;
    rig->started = true;
}

RigPose rig_pose_between(const Rig *rig, double alpha) {
    const RigPose *a = &rig->motion.previous, *b = &rig->motion.pose;
    return (RigPose){vec3_lerp(a->position, b->position, alpha),
                     a->yaw + wrap_angle(b->yaw - a->yaw) * alpha, lerp(a->pitch, b->pitch, alpha),
                     lerp(a->roll, b->roll, alpha), lerp(a->fov, b->fov, alpha)};
}

void rig_hash(const Rig *rig, Hash *hash) {
    hash_bytes(hash, &rig->options, offsetof(RigOptions, view));
    hash_bytes(hash, &rig->motion, sizeof rig->motion);
    hash_integer(hash, rig->options.view);
    hash_integer(hash, rig->options.aim);
    hash_integer(hash, rig->view);
    hash_integer(hash, rig->started);
}
