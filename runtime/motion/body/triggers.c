#include "motion/body/step.h"
#include "physics/followers.h"

static bool set_holds(const TriggerSet *set, ColliderId id) {
    for (int i = 0; i < set->count; i++)
        if (set->ids[i].serial == id.serial) return true;
    return false;
}

// A full set keeps those that were made first.
static void set_add(TriggerSet *set, ColliderId id) {
    int at = 0;
    while (at < set->count && set->ids[at].serial < id.serial) at++;
    if (at == TRIGGER_LIMIT || (at < set->count && set->ids[at].serial == id.serial)) return;
    if (set->count < TRIGGER_LIMIT) set->count++;
    memmove(&set->ids[at + 1], &set->ids[at], (size_t)(set->count - 1 - at) * sizeof id);
    set->ids[at] = id;
}

static void add_touched(const Step *step, Vec3 from, Vec3 to, TriggerSet *touched) {
    ColliderList list =
        world_sweep_triggers(step->world, from, to, step->body->radius, &step->body->filter);
    for (size_t i = 0; i < list.count; i++) set_add(touched, list.items[i]->id);
}

static void find_touched(const Step *step, TriggerSet *touched) {
    const Vec3 *route = step->route;
    int last = step->route_count - 1;
    // Flight, wind and knocks move the body in turn, but with nothing in the way they are one line.
    if (!step->report->hit || last == 0) {
        add_touched(step, route[0], route[last], touched);
        return;
    }
    for (int i = 0; i < last; i++) add_touched(step, route[i], route[i + 1], touched);
}

static void find_touched_followers(const Step *step, TriggerSet *touched) {
    const Body *body = step->body;
    Vec3 from = step->route[0];
    ColliderList near =
        world_followers_near(step->world, from, body->position, body->radius, &body->filter);
    for (size_t i = 0; i < near.count; i++) {
        if (!near.items[i]->trigger) continue;
        FollowerMotion motion = follower_motion(step->world, near.items[i], body->round, step->dt);
        Hit hit;
        if (follower_sweep(near.items[i], &motion, from, body->position, body->radius, &hit))
            set_add(touched, near.items[i]->id);
    }
}

static bool ends_within(const Step *step, const Collider *trigger) {
    Vec3 position = step->body->position;
    if (trigger->body) {
        FollowerMotion motion = follower_motion(step->world, trigger, step->body->round, step->dt);
        position = vec3_sub(position, vec3_add(motion.start, motion.move));
    }
    return collider_overlaps(trigger, position, step->body->radius);
}

void check_triggers(Step *step) {
    Body *body = step->body;
    FlightReport *report = step->report;
    TriggerSet touched;
    touched.count = 0;
    find_touched(step, &touched);
    find_touched_followers(step, &touched);
    if (!touched.count && !body->inside.count) return;
    TriggerSet inside = {0};
    for (int i = 0; i < touched.count; i++) {
        ColliderId id = touched.ids[i];
        bool within = ends_within(step, world_collider(step->world, id));
        if (!set_holds(&body->inside, id)) set_add(&report->entered, id);
        set_add(within ? &inside : &report->exited, id);
    }
    for (int i = 0; i < body->inside.count; i++) {
        ColliderId id = body->inside.ids[i];
        if (!set_holds(&inside, id) && world_collider(step->world, id))
            set_add(&report->exited, id);
    }
    body->inside = inside;
}
