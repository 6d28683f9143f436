// The projectiles of one kind of weapon.
#pragma once

#include "motion/body/body.h"
#include "motion/shots/mover_grid.h"
#include "physics/query.h"

enum { SHOT_LIMIT = 200000 };

// scripts/types/shots.lua describes each.
typedef struct {
    double speed, inherit, gravity, life, radius, turn_rate;
} ShotOptions;

// An owner or a target: a body, or else a collider. Shots share these, and count them from 1.
typedef struct {
    const Body *body; // the caller keeps it alive while the party is taken
    ColliderId collider;
    size_t uses;
    bool is_taken;
} Party;

typedef struct {
    Vec3 position, previous, velocity;
    double life; // seconds left
    double tag;
    uint64_t id;
    uint32_t owner, target; // parties, or 0

    // A cache, which no result depends on. Each is a value of `life`.
    float clear_until; // no still collider is in its way before then
    float next_look;   // when it is worth finding that out again
} Shot;

typedef struct {
    Shot shot; // as it was at the hit
    ColliderId collider;
    Vec3 point, normal;
} ShotHit;

// Zeroed, it is empty.
typedef struct {
    ShotOptions options;
    Filter filter;
    LIST(Shot) flying; // in the order of firing
    LIST(Party) parties;
    uint64_t last_id, round;
    double fastest; // no shot is faster

    LIST(ShotHit) hits; // of the last step, in the order of firing
    MoverGrid grid;
    uint64_t looked_at; // the world's newest still collider when the shots looked ahead
} Shots;

#define SHOT_DEFAULTS ((ShotOptions){.speed = 300, .inherit = 1, .life = 3})

void shots_free(Shots *shots);
void shots_copy(Shots *to, const Shots *from);
void shots_hash(const Shots *shots, Hash *hash);
void shots_configure(Shots *shots, ShotOptions options, const Filter *filter);

uint32_t shots_add_party(Shots *shots, Party party);
// Takes the shot's position, velocity, life, tag and parties. There must be room. Returns its id.
uint64_t shots_fire(Shots *shots, Shot shot);
const Shot *shots_find(const Shots *shots, uint64_t id); // NULL once it is gone
void shots_clear(Shots *shots);

void shots_step(Shots *shots, double dt, World *world); // `world` may be NULL
