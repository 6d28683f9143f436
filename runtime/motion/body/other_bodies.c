#include "motion/body/other_bodies.h"

#include "motion/body/slide.h"

enum { MOST_MEETINGS = 4 }; // in one step

#define HEAD_ON 0.2 // the tangent of the angle within which two bodies would not slide apart

static const Collider *own_collider(const Body *body, const World *world, int index) {
    const Collider *collider = world_collider(world, body->colliders[index]);
    return collider && collider->body == body->serial ? collider : NULL;
}

bool body_has_room(Body *body, const World *world, ColliderId wanted) {
    int kept = 0, others = 0;
    for (int i = 0; i < body->collider_count; i++) {
        if (!own_collider(body, world, i)) continue;
        others += body->colliders[i].serial != wanted.serial;
        body->colliders[kept++] = body->colliders[i];
    }
    body->collider_count = kept;
    return others < BODY_COLLIDER_LIMIT;
}

static Carrier carrier_of(const Body *body, double dt) {
    return (Carrier){body->position, body_rotation(body), body_velocity(body), dt, body->round};
}

void body_attach(Body *body, World *world, ColliderId id, Vec3 offset, Quat turn) {
    if (world_collider(world, id)->body != body->serial)
        body->colliders[body->collider_count++] = id;
    body->filter.self = body->serial;
    world_follow(world, id, body->serial, offset, turn);
    Carrier carrier = carrier_of(body, 0);
    world_carry(world, id, &carrier);
}

void body_carry_colliders(const Body *body, World *world, double dt) {
    Carrier carrier = carrier_of(body, dt);
    for (int i = 0; i < body->collider_count; i++)
        if (own_collider(body, world, i)) world_carry(world, body->colliders[i], &carrier);
}

// Reports those who ran into this body since its last step. Returns the serial of the last of them.
static uint64_t take_bumps(Step *step) {
    uint64_t last = 0;
    for (int i = 0; i < step->body->collider_count; i++) {
        const Collider *own = own_collider(step->body, step->world, i);
        if (!own) continue;
        Bump *bump = &world_following(step->world, own)->bump;
        const Collider *other = world_collider(step->world, bump->by);
        if (other && filter_admits(&step->body->filter, other)) {
            Hit hit = {.point = bump->point, .normal = bump->normal, .collider = other};
            step_note_hit(step, &hit, bump->impact);
            last = other->body;
        }
        *bump = (Bump){0};
    }
    return last;
}

static void leave_bump(const Step *step, const Hit *hit, double impact) {
    for (int i = 0; i < step->body->collider_count; i++) {
        const Collider *own = own_collider(step->body, step->world, i);
        if (!own || own->trigger) continue;
        world_following(step->world, hit->collider)->bump =
            (Bump){hit->point, vec3_scale(hit->normal, -1), impact, own->id};
        return;
    }
}

typedef struct {
    Hit hit;
    FollowerMotion motion;
} Meeting;

static bool find_meeting(const Step *step, Vec3 from, const FilterList *met, Meeting *first) {
    const Body *body = step->body;
    ColliderList near =
        world_followers_near(step->world, from, body->position, body->radius, &body->filter);
    bool found = false;
    for (size_t i = 0; i < near.count; i++) {
        const Collider *other = near.items[i];
        if (other->trigger || filter_list_holds(met, other->id.serial)) continue;
        Meeting meeting = {.motion = follower_motion(step->world, other, body->round, step->dt)};
        if (!follower_sweep(other, &meeting.motion, from, body->position, body->radius,
                            &meeting.hit) ||
            (found && meeting.hit.fraction >= first->hit.fraction))
            continue;
        *first = meeting;
        first->hit.collider = other;
        found = true;
    }
    return found;
}

// The body loses the velocity with which it was closing, as a knock that fades. Two that would
// stay nose to nose each go to their own right.
static void knock_back(Step *step, Vec3 normal, double allowed) {
    Body *body = step->body;
    Vec3 velocity = body_velocity(body);
    double excess = allowed - vec3_dot(velocity, normal);
    if (excess <= 0) return;
    body_push(body, vec3_scale(normal, excess));
    if (is_winged(body->mode) && step->mode->walls != WALLS_STOP &&
        vec3_length(vec3_across(velocity, normal)) < HEAD_ON * excess)
        body_push(body, quat_rotate(body_rotation(body), vec3(2 * HEAD_ON * excess, 0, 0)));
}

// Moves up to the touch, and then on round the other body. One whose move is only expected will be
// stopped in its own turn, but one whose move is done pushes this body ahead of it.
static void give_way(Step *step, Vec3 from, const Meeting *meeting, bool slides) {
    Body *body = step->body;
    const Hit *hit = &meeting->hit;
    Vec3 move = vec3_sub(body->position, from);
    double coming = vec3_dot(meeting->motion.move, hit->normal);
    double least = meeting->motion.is_done ? coming : minimum(coming, 0);
    Vec3 rest = slides ? move : vec3(0, 0, 0);
    rest = vec3_along(rest, hit->normal, maximum(least - vec3_dot(rest, hit->normal), 0));
    step->route_count = 0;
    step_move_to(step, from);
    slide(step, vec3_scale(move, hit->fraction));
    slide(step, vec3_along(vec3_scale(rest, 1 - hit->fraction), hit->normal, hit->depth));
    knock_back(step, hit->normal, minimum(coming, 0) / step->dt);
}

void meet_bodies(Step *step) {
    if (!step->world->following.count) return;
    uint64_t bumped_by = take_bumps(step);
    Vec3 from = step->route[0];
    FilterList met;
    Meeting meeting;
    for (met.count = 0; met.count < MOST_MEETINGS && find_meeting(step, from, &met, &meeting);) {
        const Hit *hit = &meeting.hit;
        Vec3 closing = vec3_sub(meeting.motion.move, vec3_sub(step->body->position, from));
        double impact = maximum(vec3_dot(closing, hit->normal), 0) / step->dt;
        step_note_hit(step, hit, impact);
        if (hit->collider->body != bumped_by) leave_bump(step, hit, impact);
        // Sliding round a second body could take it back into the first.
        give_way(step, from, &meeting, met.count == 0);
        met.keys[met.count++] = hit->collider->id.serial;
    }
}
