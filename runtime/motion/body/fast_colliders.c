// A collider that moves further than a body's radius in one step could pass it, or push it out of
// its far side. So the body is swept through that collider's own frame.
#include "motion/body/slide.h"

#define FASTEST_MOVER 400.0 // m/s; anything faster has been put in a new place

static bool is_carried_by(const Body *body, ColliderId id) {
    return id.serial == body->footing.collider.serial || id.serial == body->ride.collider.serial;
}

static void push_body_ahead(Step *step, const Collider *collider, const Placement *before) {
    Body *body = step->body;
    Vec3 from = placement_carry(before, &collider->placement, body->position);
    Vec3 way = vec3_sub(body->position, from);
    double length = vec3_length(way);
    if (length <= body->radius || length > FASTEST_MOVER * step->dt * 1.001) return;
    Cast cast = {from, vec3_scale(way, 1 / length), length, body->radius};
    SurfacePoint surface;
    double distance = cast_collider(&cast, collider, length, &surface);
    if (distance > length || vec3_dot(way, surface.normal) >= 0) return;
    Hit hit = {.point = surface.point, .normal = surface.normal, .collider = collider};
    step_note_hit(step, &hit, -vec3_dot(way, surface.normal) / step->dt);
    body->position = cast_at(&cast, distance);
}

void meet_fast_colliders(Step *step) {
    Body *body = step->body;
    const World *world = step->world;
    uint64_t first = body->next_fast_move ? body->next_fast_move - 1 : world->fast_move_count;
    body->next_fast_move = world->fast_move_count + 1;
    if (first + WORLD_FAST_MOVES_KEPT < world->fast_move_count)
        first = world->fast_move_count - WORLD_FAST_MOVES_KEPT;
    for (uint64_t i = first; i < world->fast_move_count; i++) {
        const FastMove *fast_move = &world->fast_moves[i % WORLD_FAST_MOVES_KEPT];
        const Collider *collider = world_collider(world, fast_move->collider);
        if (collider && !collider->trigger && filter_sees(&body->filter, collider) &&
            !is_carried_by(body, fast_move->collider))
            push_body_ahead(step, collider, &fast_move->before);
    }
}
