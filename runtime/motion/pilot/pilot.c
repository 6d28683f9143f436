#include "motion/pilot/stages.h"

#define LOOK_INTERVAL 0.1 // seconds between looks for solids and other bodies

static void hash_mark(const Mark *mark, Hash *hash) {
    hash_bytes(hash, mark, offsetof(Mark, serial));
}

void pilot_hash(const Pilot *pilot, Hash *hash) {
    hash_bytes(hash, &pilot->options, offsetof(PilotOptions, seed));
    hash_bytes(hash, &pilot->memory, sizeof pilot->memory);
    hash_mark(&pilot->quarry, hash);
    hash_mark(&pilot->threat, hash);
    hash_integer(hash, pilot->route);
    hash_integer(hash, (uint64_t)pilot->options.seed);
    hash_integer(hash, (uint64_t)pilot->noise_seed);
}

// Pilots that start in different places waver differently, and look round in different ticks.
static double start(Pilot *pilot, const Body *body) {
    Hash hash = {(uint64_t)pilot->options.seed};
    hash_vec3(&hash, body->position);
    pilot->noise_seed = (int)(hash.value >> 34);
    pilot->started = true;
    return random_unit(&hash.value);
}

static void bend_apart(const Craft *craft, Wish *wish) {
    Vec3 apart = craft->pilot->memory.apart;
    if (vec3_is_zero(apart)) return;
    Vec3 velocity = vec3_along(vec3_scale(wish->direction, wish->speed), apart,
                               maximum(wish->speed, craft->usual_speed));
    wish->direction = vec3_unit_or(velocity, wish->direction);
    if (!craft->is_winged) wish->speed = vec3_length(velocity);
}

FlightInput pilot_steer(Pilot *pilot, const Body *body, const Mode *mode, const Orders *orders,
                        double dt, World *world) {
    double interval = LOOK_INTERVAL * (pilot->started ? 1 : start(pilot, body));
    Craft craft = describe_craft(pilot, body, mode, dt);
    bool looks = pilot->memory.time >= pilot->memory.next_look;
    if (looks) pilot->memory.next_look = pilot->memory.time + interval;
    pilot->memory.time += dt;

    Wish wish = weigh_goals(&craft, orders);
    if (looks) pilot->memory.apart = world ? find_push_apart(&craft, world) : vec3(0, 0, 0);
    keep_flyable(&craft, &wish);
    bend_apart(&craft, &wish);
    if (looks) pilot->memory.escape = world ? find_escape(&craft, &wish, world) : vec3(0, 0, 0);
    if (!vec3_is_zero(pilot->memory.escape)) wish.direction = pilot->memory.escape;
    return work_controls(&craft, &wish);
}
