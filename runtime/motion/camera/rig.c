#include "motion/camera/rig.h"

// The exact aim has no solution once the shoulder is as wide as the target is far. The shoulder is
// drawn in toward the first share of that distance, and never allowed past the second.
#define SHOULDER_SHARE_WANTED 0.82
#define SHOULDER_SHARE_MOST 0.95
// An anchor that is this much further on than its speed explains has been teleported.
#define TELEPORT 10.0     // metres
#define COCKPIT_RATE 12.0 // with which the view settles into the cockpit

typedef struct RigMotion Motion;

RigOptions rig_default_options(void) {
    return (RigOptions){.shoulder = 0.8,
                        .boom = 4,
                        .radius = 0.3,
                        .thin = 1,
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
    Rig rig = {.options = options, .frame = LEVEL_FRAME, .view = options.view};
    rig.motion.pose =
        (RigPose){vec3(options.shoulder, options.height, options.boom), .fov = options.fov};
    rig.motion.previous = rig.motion.pose;
    return rig;
}

// Until its next step it shows what it showed last.
void rig_reset(Rig *rig) {
    RigPicture last = rig->started ? rig_picture(rig) : rig->held;
    *rig = rig_new(rig->options);
    rig->held = last;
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
        aim_at(options->aim, frame_from_world(&rig->frame, vec3_sub(input->target, pivot)),
               m->shoulder * m->reach[1], &yaw, &pitch);
        carry = most / 2;
    } else if (rig->view == VIEW_SIDE) {
        yaw = options->side_yaw;
        pitch = options->tilt;
    } else if (rig->frame.follows) {
        yaw = 0;
        pitch = rig->view == VIEW_COCKPIT ? 0 : options->tilt;
    } else if (rig->view == VIEW_CHASE) {
        if (has_yaw(m->heading)) yaw = vec3_yaw(m->heading);
        pitch = clamp(vec3_pitch(m->heading) * options->pitch_follow + options->tilt,
                      -options->pitch_limit, options->pitch_limit);
        rate = 2 / options->lag; // such a spring trails a steady turn by 2 / rate seconds
    }
    if (!rig->started && rig->view != VIEW_FREE && rig->view != VIEW_LOCKED) {
        m->yaw = (RigSpring){yaw, 0, yaw};
        m->pitch = (RigSpring){pitch, 0, pitch};
    }
    follow(&m->yaw, yaw, carry, rate, most, dt);
    follow(&m->pitch, pitch, carry, rate, most, dt);
}

static void ease_shoulder(Rig *rig, const RigInput *input, Vec3 pivot, double share) {
    double room = INFINITY;
    Vec3 to_target = frame_from_world(&rig->frame, vec3_sub(input->target, pivot));
    if (input->has_target) room = maths_hypot(to_target.x, to_target.z);
    double shoulder = rig->options.view == VIEW_COCKPIT ? 0 : rig->options.shoulder;
    double wanted = room * SHOULDER_SHARE_WANTED, most = room * SHOULDER_SHARE_MOST;
    double eased = lerp(rig->motion.shoulder, clamp(shoulder, -wanted, wanted), share);
    rig->motion.shoulder = clamp(eased, -most, most);
}

static void ease_settings(Rig *rig, const RigInput *input, double share) {
    const RigOptions *options = &rig->options;
    Motion *m = &rig->motion;
    bool inside = options->view == VIEW_COCKPIT;
    m->boom = lerp(m->boom, inside ? 0 : options->boom, share);
    m->height = lerp(m->height, inside ? 0 : options->height, share);
    rig->seat = vec3_lerp(rig->seat, inside ? options->seat : vec3(0, 0, 0), share);
    double roll = rig->frame.follows ? 0 : input->roll * options->roll_follow;
    m->pose.roll = lerp(m->pose.roll, roll, share);
    double haste = smoothstep(vec3_length(input->velocity) / options->fov_speed);
    m->pose.fov =
        lerp(m->pose.fov, clamp(options->fov + options->fov_gain * haste, 0.05, 3), share);
    // Only travel across the picture counts: leading along the view would just change the boom.
    Vec3 across = vec3_across(
        input->velocity, frame_to_world(&rig->frame, vec3_heading(m->pose.yaw, m->pose.pitch)));
    double seconds = input->has_target || inside || !rig->started ? 0 : options->look_ahead;
    m->lead = vec3_lerp(m->lead, vec3_scale(across, seconds), share);
}

static void turn_frame(Rig *rig, const RigInput *input, double dt) {
    const RigOptions *options = &rig->options;
    Motion *m = &rig->motion;
    RigFrame *frame = &rig->frame;
    bool inside = options->view == VIEW_COCKPIT;
    bool follows = inside || (options->view == VIEW_CHASE && input->has_rotation);
    Quat goal = follows ? input->rotation : QUAT_IDENTITY;
    if (inside && !input->has_rotation)
        goal = quat_from_angles(vec3_yaw(m->heading), vec3_pitch(m->heading), input->roll);
    frame->previous = frame->rotation;
    if (follows != frame->follows) {
        double given = frame_hand_over(frame, follows, m->yaw.angle);
        m->yaw.angle = wrap_angle(m->yaw.angle + given);
        m->yaw.goal += given;
        m->pose.yaw += given;
        frame->goal = goal;
    }
    if (!rig->started) frame->rotation = goal;
    double rate = inside ? COCKPIT_RATE : follows ? 2 / options->lag : options->blend_response;
    frame_follow(frame, goal, inside, rate, options->max_turn_rate * dt, dt);
}

// Returns the link's end. `reach` is how far it would go if no solid stopped it.
static Vec3 extend(Rig *rig, const Sight *sight, int link, Vec3 from, Vec3 offset, double reach) {
    if (sight->world) reach = minimum(reach, sight_reach(sight, from, offset));
    rig->motion.reach[link] = reach;
    return vec3_along(from, offset, reach);
}

static Vec3 direction_of(Quat frame, const RigPose *pose) {
    return quat_rotate(frame, vec3_heading(pose->yaw, pose->pitch));
}

static double boom_reach(Rig *rig, const Sight *sight, Boom boom, double share, double dt) {
    const Motion *m = &rig->motion;
    if (!sight->world || !rig->started || dt == 0) {
        rig->forecast = (Forecast){0};
        return lerp(m->reach[2], 1, share);
    }
    Quat turn = quat_between(direction_of(rig->frame.previous, &m->previous),
                             direction_of(rig->frame.rotation, &m->pose));
    boom.spin = vec3_scale(quat_turn(turn), 1 / dt);
    return forecast_reach(&rig->forecast, sight, &boom, m->reach[2], share, dt);
}

// Lays the chain out from the anchor, turning the base on the way.
static ChainPlaces lay_chain(Rig *rig, const RigInput *input, const Sight *sight, double share,
                             double dt) {
    Motion *m = &rig->motion;
    const RigFrame *frame = &rig->frame;
    ChainPlaces places = {.anchor =
                              sight->world ? clear_of_solids(sight, input->anchor) : input->anchor};
    Vec3 up = frame_to_world(frame, vec3_add(rig->seat, vec3(0, m->height, 0)));
    up = vec3_add(m->lead, up);
    Vec3 pivot = extend(rig, sight, 0, places.anchor, up, lerp(m->reach[0], 1, share));
    ease_shoulder(rig, input, pivot, share);
    turn_base(rig, input, pivot, dt);
    m->pose.yaw = wrap_angle(m->yaw.angle + m->pivot);
    m->pose.pitch = clamp(m->pitch.angle + m->elevation, -PI / 2, PI / 2);

    Vec3 out =
        frame_to_world(frame, vec3_scale(vec3_heading(m->pose.yaw - PI / 2, 0), m->shoulder));
    Vec3 back =
        frame_to_world(frame, vec3_scale(vec3_heading(m->pose.yaw, m->pose.pitch), -m->boom));
    places.boom_start = extend(rig, sight, 1, pivot, out, lerp(m->reach[1], 1, share));
    Boom boom = {places.boom_start, back, .velocity = input->velocity};
    if (vec3_is_zero(boom.velocity) && dt > 0)
        boom.velocity = vec3_scale(vec3_sub(places.anchor, rig->places.anchor), 1 / dt);
    places.goal = extend(rig, sight, 2, boom.start, back, boom_reach(rig, sight, boom, share, dt));
    places.unobstructed = vec3_add(vec3_add(places.anchor, up), vec3_add(out, back));
    return places;
}

static bool was_teleported(const Rig *rig, const RigInput *input, double dt) {
    return vec3_distance(input->anchor, rig->places.anchor) >
           TELEPORT + vec3_length(input->velocity) * dt;
}

void rig_step(Rig *rig, const RigInput *input, double dt, World *world) {
    RigOptions *options = &rig->options;
    Motion *m = &rig->motion;
    m->previous = m->pose;
    Vec3 forward = input->has_rotation ? quat_rotate(input->rotation, vec3(0, 0, -1))
                                       : vec3_unit_or(input->velocity, m->heading);
    m->heading = vec3_unit_or(input->forward, forward);
    RigView view = input->has_target ? VIEW_LOCKED : options->view;
    turn_frame(rig, input, dt);
    if (view != rig->view) change_view(rig, view);
    m->idle += dt;
    if (view != VIEW_FREE && options->recenter_after > 0 && m->idle > options->recenter_after)
        fold_offsets_into_base(m);

    double share = rig->started ? easing(options->blend_response, dt) : 1;
    ease_settings(rig, input, share);
    // Craft that dart across the picture would jerk the camera, so they count only when asked for.
    options->filter.skips_followers = !options->filter.layers.count;
    Sight sight = {world, &options->filter, options->radius, options->thin};
    bool cuts = !rig->started || was_teleported(rig, input, dt);
    if (cuts) rig->places.anchor = input->anchor;
    ChainPlaces places = lay_chain(rig, input, &sight, share, dt);
    if (world && !cuts) {
        m->pose.position = travel(&rig->trail, &sight, m->pose.position, &rig->places, &places, dt);
    } else {
        m->pose.position = world ? clear_of_solids(&sight, places.goal) : places.goal;
        rig->trail = (Trail){0};
    }
    rig->places = places;
    if (!rig->started) {
        m->previous = m->pose;
        rig->frame.previous = rig->frame.rotation;
    }
    rig->started = true;
}

static RigPicture picture_of(Quat frame, const RigPose *pose) {
    Quat rotation = quat_from_angles(pose->yaw, pose->pitch, pose->roll);
    return (RigPicture){pose->position, is_level(frame) ? rotation : quat_mul(frame, rotation),
                        pose->fov};
}

static bool is_held(const Rig *rig) {
    return !rig->started && rig->held.fov > 0;
}

RigPicture rig_picture(const Rig *rig) {
    if (is_held(rig)) return rig->held;
    return picture_of(rig->frame.rotation, &rig->motion.pose);
}

RigPicture rig_picture_between(const Rig *rig, double alpha) {
    if (is_held(rig)) return rig->held;
    const RigPose *a = &rig->motion.previous, *b = &rig->motion.pose;
    RigPose between = {vec3_lerp(a->position, b->position, alpha),
                       a->yaw + wrap_angle(b->yaw - a->yaw) * alpha,
                       lerp(a->pitch, b->pitch, alpha), lerp(a->roll, b->roll, alpha),
                       lerp(a->fov, b->fov, alpha)};
    RigPicture picture = picture_of(QUAT_IDENTITY, &between);
    // Angles that are blended keep the horizon exactly level, but mean nothing across two frames.
    if (!is_level(rig->frame.previous) || !is_level(rig->frame.rotation))
        picture.rotation = quat_lerp(picture_of(rig->frame.previous, a).rotation,
                                     rig_picture(rig).rotation, alpha);
    return picture;
}

Angles rig_angles(const Rig *rig) {
    const RigPose *pose = &rig->motion.pose;
    if (is_level(rig->frame.rotation)) return (Angles){pose->yaw, pose->pitch, pose->roll};
    return quat_angles(rig_picture(rig).rotation);
}

// Released recordings hold these hashes, so newer fields count only when they are in use.
// What the forecast and the trail decide shows in the pose.
void rig_hash(const Rig *rig, Hash *hash) {
    hash_bytes(hash, &rig->options, offsetof(RigOptions, view));
    hash_bytes(hash, &rig->motion, sizeof rig->motion);
    hash_integer(hash, rig->options.view);
    hash_integer(hash, rig->options.aim);
    hash_integer(hash, rig->view == VIEW_LOCKED ? 3 : rig->view);
    hash_integer(hash, rig->started);
    filter_hash(&rig->options.filter, hash);
    if (!is_level(rig->frame.rotation)) hash_bytes(hash, &rig->frame, offsetof(RigFrame, follows));
}
