#include "motion/animation/pose.h"

static Quat rotation_in(const Key *key) {
    return (Quat){key->value[0], key->value[1], key->value[2], key->value[3]};
}

static Vec3 vector_in(const Key *key) {
    return vec3(key->value[0], key->value[1], key->value[2]);
}

typedef struct {
    const Key *before, *after;
    double share;
} Between;

static Between find_keys(const Key *keys, Span span, double time) {
    const Key *before = keys + span.first, *after = before + span.count - 1;
    while (after - before > 1) {
        const Key *middle = before + (after - before) / 2;
        *(middle->time <= time ? &before : &after) = middle;
    }
    double gap = after->time - before->time;
    return (Between){before, after,
                     gap > 0 ? clamp((time - before->time) / gap, 0, 1) : time >= after->time};
}

static Vec3 vector_at(const Key *keys, Span span, double time, Vec3 rest) {
    if (!span.count) return rest;
    Between at = find_keys(keys, span, time);
    return vec3_lerp(vector_in(at.before), vector_in(at.after), at.share);
}

// At an even speed, which shows where keys are far apart.
static Quat rotation_at(const Key *keys, Span span, double time, Quat rest) {
    if (!span.count) return rest;
    Between at = find_keys(keys, span, time);
    Quat from = rotation_in(at.before), to = rotation_in(at.after);
    double cosine = fabs(quat_dot(from, to));
    if (cosine > 0.999) return quat_lerp(from, to, at.share);
    double angle = maths_acos(cosine), toward = maths_sin(at.share * angle);
    return quat_lerp(from, to, toward / (toward + maths_sin((1 - at.share) * angle)));
}

static Transform sample(const Skeleton *skeleton, const Channel *channel, double time) {
    const Transform *rest = &skeleton->nodes[channel->node].rest;
    return (Transform){vector_at(skeleton->keys, channel->position, time, rest->position),
                       rotation_at(skeleton->keys, channel->rotation, time, rest->rotation),
                       vector_at(skeleton->keys, channel->scale, time, rest->scale)};
}

void pose_start(const Skeleton *skeleton, Transform *pose) {
    for (size_t i = 0; i < skeleton->node_count; i++) pose[i] = skeleton->nodes[i].rest;
}

static Quat quat_along(Quat from, Quat direction, double amount) {
    return (Quat){from.x + direction.x * amount, from.y + direction.y * amount,
                  from.z + direction.z * amount, from.w + direction.w * amount};
}

// Trades `weight` of the rest pose for the clip's, so a node that the clip leaves out costs
// nothing.
void pose_add(const Skeleton *skeleton, const Clip *clip, double time, double weight,
              Transform *pose) {
    for (size_t i = 0; i < clip->channels.count; i++) {
        const Channel *channel = &skeleton->channels[clip->channels.first + i];
        Transform rest = skeleton->nodes[channel->node].rest, now = sample(skeleton, channel, time);
        Transform *mix = &pose[channel->node];
        mix->position = vec3_along(mix->position, vec3_sub(now.position, rest.position), weight);
        mix->scale = vec3_along(mix->scale, vec3_sub(now.scale, rest.scale), weight);
        double side = quat_dot(now.rotation, rest.rotation) < 0 ? -1 : 1;
        mix->rotation = quat_along(quat_along(mix->rotation, rest.rotation, -weight), now.rotation,
                                   weight * side);
    }
}

void pose_finish(const Skeleton *skeleton, Transform *pose) {
    for (size_t i = 0; i < skeleton->node_count; i++) {
        Quat sum = pose[i].rotation;
        pose[i].rotation =
            quat_dot(sum, sum) > 1e-12 ? quat_normalize(sum) : skeleton->nodes[i].rest.rotation;
    }
}

void pose_overlay(const Skeleton *skeleton, const Clip *clip, double time, double weight,
                  Transform *pose) {
    for (size_t i = 0; i < clip->channels.count; i++) {
        const Channel *channel = &skeleton->channels[clip->channels.first + i];
        Transform now = sample(skeleton, channel, time), *under = &pose[channel->node];
        *under = (Transform){vec3_lerp(under->position, now.position, weight),
                             quat_lerp(under->rotation, now.rotation, weight),
                             vec3_lerp(under->scale, now.scale, weight)};
    }
}
