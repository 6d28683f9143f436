// Keeps a pilot away from other bodies and from solids.
#include "motion/pilot/stages.h"

#define WARNING_TIME 1.2 // seconds: how far ahead it expects other bodies
#define FAN_STEP (22.5 * DEGREE)

enum { FAN_RINGS = 5, REFINEMENTS = 2 };

// Steers away from where each neighbour will be when the two are nearest.
Vec3 find_push_apart(const Craft *craft, World *world) {
    const Body *body = craft->body;
    double room = craft->pilot->options.keep_apart;
    Vec3 push = {0, 0, 0}, travel = vec3_scale(craft->velocity, WARNING_TIME);
    if (room == 0) return push;
    // This holds whatever is no faster than the body and could come that near.
    Vec3 centre = vec3_add(body->position, travel);
    ColliderList near =
        world_followers_near(world, centre, centre, room + vec3_length(travel), &body->filter);
    for (size_t i = 0; i < near.count; i++) {
        const Collider *other = near.items[i];
        Vec3 offset = vec3_sub(body->position, other->placement.position);
        Vec3 closing = vec3_sub(craft->velocity, world_following(world, other)->velocity);
        double time = -vec3_dot(offset, closing) / maximum(vec3_dot(closing, closing), 1e-9);
        Vec3 miss = vec3_along(offset, closing, clamp(time, 0, WARNING_TIME));
        double urgency = 1 - vec3_length(miss) / room;
        if (urgency <= 0) continue;
        // On a collision course there is no side to favour, so each goes to its own right.
        Vec3 right = quat_rotate(craft->rotation, vec3(1, 0, 0));
        Vec3 away = vec3_unit_or(vec3_along(miss, right, 0.05 * room), right);
        push = vec3_along(push, away, 2 * urgency);
    }
    return vec3_limit(push, 1.5);
}

typedef struct {
    const Craft *craft;
    World *world;
    Vec3 heading;
    double radius;
    double lead, length; // flown before a turn takes hold, and in all
    Vec3 normal;         // of the last solid that it met
} Lookout;

static bool is_clear(Lookout *lookout, Vec3 *from, Vec3 to) {
    Hit hit;
    if (world_sweep(lookout->world, *from, to, lookout->radius, &lookout->craft->body->filter,
                    &hit)) {
        lookout->normal = hit.normal;
        return false;
    }
    *from = to;
    return true;
}

// Sweeps the path of a turn to this direction: straight on at first, round an arc, and straight
// again.
static bool can_fly(Lookout *lookout, Vec3 direction) {
    Vec3 at = lookout->craft->body->position, heading = lookout->heading;
    Vec3 start = vec3_along(at, heading, lookout->lead);
    Vec3 side = vec3_across(direction, heading);
    double angle = maths_atan2(vec3_length(side), vec3_dot(direction, heading));
    double radius = lookout->craft->turn_radius;
    double straight = maximum(lookout->length - lookout->lead - radius * angle, radius / 3);
    if (angle < FAN_STEP / 2)
        return is_clear(lookout, &at, vec3_along(start, direction, radius * angle + straight));
    side = vec3_unit_or(side, vec3(0, 1, 0));
    if (!is_clear(lookout, &at, start)) return false;
    for (int half = 1; half <= 2 && radius > 0; half++) {
        SinCos turned = maths_sincos(angle * half / 2);
        Vec3 along = vec3_along(start, heading, radius * turned.sin);
        if (!is_clear(lookout, &at, vec3_along(along, side, radius * (1 - turned.cos))))
            return false;
    }
    return is_clear(lookout, &at, vec3_along(at, direction, straight));
}

static Vec3 tipped(Vec3 direction, Vec3 side, double angle) {
    SinCos tip = maths_sincos(angle);
    return vec3_along(vec3_scale(direction, tip.cos), side, tip.sin);
}

// Tries ever wider turns from the wanted direction: up, to each side, and last of all down.
static bool find_opening(Lookout *lookout, Vec3 wanted, Vec3 *opening) {
    Vec3 right = vec3_unit_or(vec3(-wanted.z, 0, wanted.x), vec3(1, 0, 0));
    Vec3 up = vec3_cross(right, wanted);
    // It keeps to the side that it has already taken.
    if (vec3_dot(right, lookout->heading) < 0) right = vec3_scale(right, -1);
    const Vec3 sides[] = {up, right, vec3_scale(right, -1), vec3_scale(up, -1)};
    for (int ring = 1; ring <= FAN_RINGS; ring++) {
        for (size_t i = 0; i < COUNT_OF(sides); i++) {
            double angle = ring * FAN_STEP, step = FAN_STEP;
            if (!can_fly(lookout, tipped(wanted, sides[i], angle))) continue;
            for (int k = 0; k < REFINEMENTS; k++) {
                step /= 2;
                if (can_fly(lookout, tipped(wanted, sides[i], angle - step))) angle -= step;
            }
            *opening = tipped(wanted, sides[i], angle);
            return true;
        }
    }
    return false;
}

static Nearest nearest_solid(const Craft *craft, World *world, Vec3 point, double reach) {
    Nearest near = {.surface.distance = reach};
    world_nearest(world, point, reach, &craft->body->filter, &near);
    return near;
}

Vec3 find_escape(const Craft *craft, const Wish *wish, World *world) {
    const Body *body = craft->body;
    double clearance = craft->pilot->options.clearance, speed = vec3_length(craft->velocity);
    if (clearance == 0 || wish->speed + speed == 0) return vec3(0, 0, 0);
    Lookout lookout = {craft, world, vec3_unit_or(craft->velocity, wish->direction),
                       .lead = speed * craft->lag};
    lookout.length = lookout.lead + 1.3 * craft->turn_radius + 0.5 * maximum(speed, wish->speed);
    double distance = vec3_distance(wish->place, body->position);
    if (wish->has_place && distance < lookout.length + clearance) {
        double room = nearest_solid(craft, world, wish->place, 2 * clearance).surface.distance;
        clearance = minimum(clearance, maximum(0.8 * room, body->radius));
        if (wish->ends_there) lookout.length = minimum(lookout.length, distance);
    }

    // Already too near a solid, it sweeps a smaller sphere and leans away.
    SurfacePoint near = nearest_solid(craft, world, body->position, clearance).surface;
    double lean = 1 - maximum(near.distance, 0) / clearance;
    double closing = maximum(-vec3_dot(wish->direction, near.normal), 0);
    Vec3 wanted = vec3_along(wish->direction, near.normal, lean * (1 + 2 * closing)), opening;
    wanted = vec3_unit_or(wanted, near.normal);
    double least = minimum(1.2 * body->radius, maximum(0.95 * near.distance, 0));
    for (lookout.radius = maximum(0.95 * near.distance, 0);;
         lookout.radius = maximum(lookout.radius / 2, least)) {
        if (can_fly(&lookout, wanted)) return lean > 0 ? wanted : vec3(0, 0, 0);
        if (find_opening(&lookout, wanted, &opening)) return opening;
        if (lookout.radius <= least || lookout.radius < clearance / 8) break;
    }
    // Nothing is clear, so it turns as hard as it can from whatever is straight ahead.
    lookout.normal = lookout.heading;
    can_fly(&lookout, lookout.heading);
    return vec3_unit_or(vec3_add(vec3_across(lookout.heading, lookout.normal), lookout.normal),
                        wanted);
}
