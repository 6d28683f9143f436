#include "physics/followers.h"

uint64_t world_next_round(const World *world, uint64_t last) {
    return last >= world->round ? world->round + 1 : world->round;
}

FollowerMotion follower_motion(const World *world, const Collider *collider, uint64_t round,
                               double dt) {
    const Following *following = world_following(world, collider);
    if (following->round == round)
        return (FollowerMotion){vec3_scale(following->move, -1), following->move, true};
    if (following->round + 1 == round)
        return (FollowerMotion){.move =
                                    vec3_scale(following->velocity, minimum(dt, following->dt))};
    return (FollowerMotion){0};
}

bool follower_sweep(const Collider *collider, const FollowerMotion *motion, Vec3 from, Vec3 to,
                    double radius, Hit *hit) {
    Vec3 end = vec3_add(motion->start, motion->move);
    if (!collider_sweep(collider, vec3_sub(from, motion->start), vec3_sub(to, end), radius, hit))
        return false;
    hit->point = vec3_add(hit->point, vec3_lerp(motion->start, end, hit->fraction));
    return true;
}
