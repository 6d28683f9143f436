// Sweeps against colliders that follow bodies.
//
// Bodies and shots step one after another, but stand for motion at the same time. So a world counts
// rounds, in each of which everything steps once. A follower that has had its turn in this round
// is known to have made its last move; one that has not is expected to go on as it was going.
// Either way the sweep is made relative to that move, so two fast things cannot miss each other.
#pragma once

#include "physics/query.h"

// The round for a step by something whose last step was in `last`.
uint64_t world_next_round(const World *world, uint64_t last);

// What a follower does in one round.
typedef struct {
    Vec3 start; // from where it is now to where it begins the round
    Vec3 move;
    bool is_done; // rather than expected
} FollowerMotion;

FollowerMotion follower_motion(const World *world, const Collider *collider, uint64_t round,
                               double dt);

// The hit's fraction is a share of the round, and its point is where the two are by then.
bool follower_sweep(const Collider *collider, const FollowerMotion *motion, Vec3 from, Vec3 to,
                    double radius, Hit *hit);
