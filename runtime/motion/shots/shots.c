#include "motion/shots/shots.h"

#include "motion/shots/lead.h"
#include "physics/followers.h"

#define LOOK_TIME 0.5    // seconds of flight that one sweep can clear
#define LOOK_MARGIN 0.01 // metres, for rounding
#define LOOK_RETRY 0.05  // seconds before a shot that is grazing something looks ahead again

void shots_free(Shots *shots) {
    memory_free(shots->flying.at);
    memory_free(shots->parties.at);
    memory_free(shots->hits.at);
    memory_free(shots->grid.cells.at);
    *shots = (Shots){0};
}

void shots_copy(Shots *to, const Shots *from) {
    if (to == from) return;
    shots_free(to);
    *to = *from;
    to->flying.at = memory_copy(from->flying.at, from->flying.count, sizeof(Shot));
    to->flying.capacity = from->flying.count;
    to->parties.at = memory_copy(from->parties.at, from->parties.count, sizeof(Party));
    to->parties.capacity = from->parties.count;
    memset(&to->hits, 0, sizeof to->hits);
    to->grid = (MoverGrid){0};
}

void shots_hash(const Shots *shots, Hash *hash) {
    hash_bytes(hash, &shots->options, sizeof shots->options);
    filter_hash(&shots->filter, hash);
    hash_integer(hash, shots->last_id);
    for (size_t i = 0; i < shots->flying.count; i++)
        hash_bytes(hash, &shots->flying.at[i], offsetof(Shot, clear_until));
}

static void forget_looks(Shots *shots) {
    for (size_t i = 0; i < shots->flying.count; i++)
        shots->flying.at[i].clear_until = shots->flying.at[i].next_look = INFINITY;
}

void shots_configure(Shots *shots, ShotOptions options, const Filter *filter) {
    shots->options = options;
    shots->filter = *filter;
    forget_looks(shots);
}

uint32_t shots_add_party(Shots *shots, Party party) {
    size_t at = 0;
    while (at < shots->parties.count && shots->parties.at[at].is_taken) at++;
    if (at == shots->parties.count) LIST_PUSH(shots->parties, party);
    party.is_taken = true;
    shots->parties.at[at] = party;
    return (uint32_t)at + 1;
}

static void count_uses(Shots *shots, const Shot *shot, int change) {
    if (shot->owner) shots->parties.at[shot->owner - 1].uses += change;
    if (shot->target) shots->parties.at[shot->target - 1].uses += change;
}

uint64_t shots_fire(Shots *shots, Shot shot) {
    shot.id = ++shots->last_id;
    shot.previous = shot.position;
    shot.clear_until = shot.next_look = INFINITY;
    shots->fastest = maximum(shots->fastest, vec3_length(shot.velocity));
    count_uses(shots, &shot, 1);
    LIST_PUSH(shots->flying, shot);
    return shot.id;
}

const Shot *shots_find(const Shots *shots, uint64_t id) {
    size_t low = 0, high = shots->flying.count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (shots->flying.at[middle].id == id) return &shots->flying.at[middle];
        if (shots->flying.at[middle].id < id)
            low = middle + 1;
        else
            high = middle;
    }
    return NULL;
}

void shots_clear(Shots *shots) {
    while (shots->flying.count) count_uses(shots, &shots->flying.at[--shots->flying.count], -1);
}

static void home(const Shots *shots, Shot *shot, double dt, const World *world) {
    const Party *target = &shots->parties.at[shot->target - 1];
    const Collider *collider = world ? world_collider(world, target->collider) : NULL;
    const Body *body = target->body;
    if (!body && !collider) return;
    Vec3 place = body ? body->position : collider->placement.position;
    Vec3 velocity = body ? body_velocity(body) : vec3(0, 0, 0);
    Vec3 offset = vec3_sub(place, shot->position), heading = vec3_unit_or(shot->velocity, offset);
    Lead lead = {vec3_unit_or(offset, heading), 0};
    lead_target(offset, velocity, vec3_length(shot->velocity), 0, &lead);
    if (vec3_is_zero(shot->velocity)) return;
    Vec3 turn = quat_turn(quat_between(heading, lead.direction));
    turn = vec3_limit(turn, shots->options.turn_rate * dt);
    shot->velocity = quat_rotate(quat_from_turn(turn), shot->velocity);
}

// Exact, so that the path is the same at every tick rate.
static Vec3 place_after(const Shot *shot, double gravity, double time) {
    Vec3 place = vec3_along(shot->position, shot->velocity, time);
    place.y -= gravity * time * time / 2;
    return place;
}

// One sweep along the chord of the coming arc, made wide enough to hold the arc.
static void look_ahead(Shots *shots, Shot *shot, World *world) {
    double gravity = shots->options.gravity;
    double radius = shots->options.radius + fabs(gravity) * LOOK_TIME * LOOK_TIME / 8 + LOOK_MARGIN;
    Hit hit = {.fraction = 1};
    shots->filter.skips_moved = true;
    bool blocked = world_sweep(world, shot->position, place_after(shot, gravity, LOOK_TIME), radius,
                               &shots->filter, &hit);
    shots->filter.skips_moved = false;
    // A float may round either way, by less than this.
    shot->clear_until = (float)(shot->life - hit.fraction * LOOK_TIME + 1e-4);
    shot->next_look = blocked ? shot->clear_until - (float)LOOK_RETRY : INFINITY;
}

static bool hit_followers(const Shots *shots, const Shot *shot, Vec3 to, double dt, World *world,
                          bool found, Hit *first) {
    double radius = shots->options.radius;
    ColliderList near = world_followers_near(world, shot->position, to, radius, &shots->filter);
    for (size_t i = 0; i < near.count; i++) {
        FollowerMotion motion = follower_motion(world, near.items[i], shots->round, dt);
        Hit hit;
        if (!follower_sweep(near.items[i], &motion, shot->position, to, radius, &hit) ||
            (found && hit.fraction >= first->fraction))
            continue;
        *first = hit;
        found = true;
    }
    return found;
}

// A thin collider that is moved against the shot could step over it, so the last move is swept
// again.
static bool was_passed(const Shots *shots, const Shot *shot, World *world, Hit *hit) {
    if (!world_sweep(world, shot->previous, shot->position, shots->options.radius, &shots->filter,
                     hit))
        return false;
    hit->fraction = 0;
    return hit->collider->moved;
}

static bool find_hit(Shots *shots, Shot *shot, Vec3 to, double dt, World *world, Hit *hit) {
    unsigned near = mover_grid_at(&shots->grid, shot->position);
    if (!near && shot->life - dt >= shot->clear_until) return false;

    const Party *owner = shot->owner ? &shots->parties.at[shot->owner - 1] : NULL;
    shots->filter.self = !owner ? 0 : owner->body ? owner->body->serial : owner->collider.serial;
    bool is_steered = shot->target && shots->options.turn_rate > 0;
    if (shot->life - dt < shot->clear_until && shot->life <= shot->next_look && !is_steered)
        look_ahead(shots, shot, world);
    if (near & NEAR_MOVED && was_passed(shots, shot, world, hit)) return true;
    bool found = (near & NEAR_MOVED || shot->life - dt < shot->clear_until) &&
                 world_sweep(world, shot->position, to, shots->options.radius, &shots->filter, hit);
    return near & NEAR_FOLLOWER ? hit_followers(shots, shot, to, dt, world, found, hit) : found;
}

static void prepare(Shots *shots, double dt, World *world) {
    shots->filter.skips_followers = true;
    shots->round = world_next_round(world, shots->round);
    uint64_t newest = world_movers(world)->newest_still;
    if (newest != shots->looked_at) forget_looks(shots);
    shots->looked_at = newest;
    double longest = (shots->fastest + fabs(shots->options.gravity) * dt) * dt;
    mover_grid_fill(&shots->grid, world, longest + shots->options.radius + LOOK_MARGIN);
}

void shots_step(Shots *shots, double dt, World *world) {
    shots->hits.count = 0;
    if (dt == 0 || !shots->flying.count) return;
    if (world) prepare(shots, dt, world);
    double gravity = shots->options.gravity, fastest_squared = 0;
    Shot *kept = shots->flying.at, *end = kept + shots->flying.count;
    for (Shot *shot = kept; shot < end; shot++) {
        if (shot->target && shots->options.turn_rate > 0) home(shots, shot, dt, world);
        Vec3 to = place_after(shot, gravity, dt);
        Hit hit;
        bool struck = world && find_hit(shots, shot, to, dt, world, &hit);
        if (struck)
            LIST_PUSH(shots->hits, (ShotHit){*shot, hit.collider->id, hit.point, hit.normal});
        if (struck || shot->life - dt < 1e-9) {
            count_uses(shots, shot, -1);
            continue;
        }
        *kept = *shot;
        kept->previous = kept->position;
        kept->position = to;
        kept->velocity.y -= gravity * dt;
        kept->life -= dt;
        fastest_squared = maximum(fastest_squared, vec3_dot(kept->velocity, kept->velocity));
        kept++;
    }
    shots->flying.count = (size_t)(kept - shots->flying.at);
    shots->fastest = sqrt(fastest_squared);
}
