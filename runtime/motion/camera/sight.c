#include "motion/camera/sight.h"

// The camera stops this short of a solid, so that the next sweep starts clear of it.
#define SLACK 0.005
#define FASTEST 60.0        // m/s, on top of the motion that the rig itself asks for
#define USUAL 35.0          // m/s: it looks far enough ahead to move in no faster
#define CLOSING_RESPONSE 20 // with which moving in begins
#define LONGEST_SWING 0.3   // seconds for which a turn is expected to go on
#define PATIENCE 0.5        // seconds without headway, after which there is no way back but a cut

enum { MOST_PUSHES = 8, MOST_THIN_THINGS = 6, DEPTH_STEPS = 8, MOST_SLIDES = 3 };

static bool sweep(const Sight *sight, Vec3 from, Vec3 to, Hit *hit) {
    return world_sweep(sight->world, from, to, sight->radius, sight->filter, hit);
}

Vec3 clear_of_solids(const Sight *sight, Vec3 point) {
    Hit hit;
    for (int i = 0; i < MOST_PUSHES && sweep(sight, point, point, &hit); i++)
        point = vec3_along(point, hit.normal, hit.depth + SLACK);
    return point;
}

static bool can_see_by(const Sight *sight, Vec3 point, Vec3 way, Vec3 side) {
    Vec3 beside = vec3_along(point, side, sight->thin);
    Hit hit;
    return !world_sweep(sight->world, vec3_along(beside, way, -sight->thin),
                        vec3_along(beside, way, 2 * sight->thin), 0, sight->filter, &hit);
}

// A pole can be seen past on two opposite sides. A wall cannot, even at its edge.
static bool is_thin(const Sight *sight, Vec3 point, Vec3 way) {
    Vec3 right = vec3_unit_or(vec3(-way.z, 0, way.x), vec3(1, 0, 0)), up = vec3_cross(right, way);
    const Vec3 sides[] = {right, up, vec3_scale(vec3_add(right, up), sqrt(0.5)),
                          vec3_scale(vec3_sub(right, up), sqrt(0.5))};
    for (size_t i = 0; i < COUNT_OF(sides) && sight->thin > 0; i++)
        if (can_see_by(sight, point, way, sides[i]) &&
            can_see_by(sight, point, way, vec3_scale(sides[i], -1)))
            return true;
    return false;
}

// How much further on the camera is clear again, or 0 where the thing is too deep.
static double depth_of(const Sight *sight, Vec3 touch, Vec3 way) {
    for (int i = 1; i <= DEPTH_STEPS; i++) {
        double depth = 2 * (sight->thin + sight->radius) * i / DEPTH_STEPS;
        if (world_is_clear(sight->world, vec3_along(touch, way, depth), sight->radius,
                           sight->filter))
            return depth;
    }
    return 0;
}

double sight_reach(const Sight *sight, Vec3 from, Vec3 offset) {
    double length = vec3_length(offset), gone = 0;
    Vec3 way = vec3_unit_or(offset, offset), to = vec3_add(from, offset);
    Hit hit;
    for (int i = 0; gone < length && sweep(sight, vec3_along(from, way, gone), to, &hit); i++) {
        gone = lerp(gone, length, hit.fraction);
        bool passes = i < MOST_THIN_THINGS && is_thin(sight, hit.point, way);
        double depth = passes ? depth_of(sight, vec3_along(from, way, gone), way) : 0;
        // The step past it must not also be a step through a wall that stands close behind.
        Filter behind = *sight->filter;
        behind.self = hit.collider->id.serial;
        if (depth == 0 || world_sweep(sight->world, vec3_along(from, way, gone),
                                      vec3_along(from, way, gone + depth), 0, &behind, &hit))
            return maximum(gone - SLACK, 0) / length;
        gone += depth;
    }
    return 1;
}

// Sweeps the boom where it will be at three times to come. Each remembers the worst that it has met
// until that time is up, so nothing slips between them.
static void look_ahead(Forecast *forecast, const Sight *sight, const Boom *boom, double dt) {
    static const double SHARES[FORECASTS] = {0.2, 0.5, 1};
    double horizon = minimum(0.25 + vec3_length(boom->offset) / USUAL, 2);
    Vec3 travel = vec3_scale(boom->velocity, horizon);
    double open = sight_reach(sight, boom->start, travel);
    for (int i = 0; i < FORECASTS; i++) {
        double seconds = SHARES[i] * horizon;
        Quat swing = quat_from_turn(vec3_scale(boom->spin, minimum(seconds, LONGEST_SWING)));
        Vec3 start = vec3_along(boom->start, travel, minimum(SHARES[i], open));
        double lost = 1 - sight_reach(sight, start, quat_rotate(swing, boom->offset));
        forecast->coming[i].seconds = maximum(forecast->coming[i].seconds - dt, 0);
        if (lost < forecast->coming[i].lost && forecast->coming[i].seconds > 0) continue;
        forecast->coming[i].lost = lost;
        forecast->coming[i].seconds = lost > 0 ? seconds : 0;
    }
}

double forecast_reach(Forecast *forecast, const Sight *sight, const Boom *boom, double reach,
                      double share, double dt) {
    look_ahead(forecast, sight, boom, dt);
    double least = 1, closing = 0;
    for (int i = 0; i < FORECASTS; i++) {
        double room = 1 - forecast->coming[i].lost;
        least = minimum(least, room);
        if (room < reach)
            closing =
                maximum(closing, 1.5 * (reach - room) / maximum(forecast->coming[i].seconds, 0.05));
    }
    if (reach <= least) {
        forecast->closing = 0;
        return lerp(reach, least, share);
    }
    forecast->closing = lerp(forecast->closing, closing, easing(CLOSING_RESPONSE, dt));
    return maximum(reach - forecast->closing * dt, least);
}

static bool can_see(const Sight *sight, Vec3 from, Vec3 to) {
    return sight_reach(sight, from, vec3_sub(to, from)) == 1;
}

static void add_corner(Trail *trail, Vec3 corner) {
    if (trail->count < TRAIL_LIMIT) trail->corners[trail->count++] = corner;
}

// The furthest place along the way back that the camera can see.
static Vec3 next_corner(Trail *trail, const Sight *sight, Vec3 camera, const ChainPlaces *before,
                        const ChainPlaces *now) {
    if (!trail->count) add_corner(trail, before->boom_start);
    if (!can_see(sight, trail->corners[trail->count - 1], now->anchor))
        add_corner(trail, before->anchor);
    bool sees_start = can_see(sight, camera, now->boom_start);
    if (sees_start || can_see(sight, camera, now->anchor)) {
        trail->count = 1;
        return trail->corners[0] = sees_start ? now->boom_start : now->anchor;
    }
    int seen = trail->count - 1;
    while (seen > 0 && !can_see(sight, camera, trail->corners[seen])) seen--;
    trail->count -= seen;
    memmove(trail->corners, trail->corners + seen, (size_t)trail->count * sizeof(Vec3));
    return trail->corners[0];
}

static Vec3 slide_to(const Sight *sight, Vec3 at, Vec3 to) {
    Hit hit;
    for (int i = 0; i < MOST_SLIDES; i++) {
        if (!sweep(sight, at, to, &hit)) return to;
        at = vec3_along(vec3_lerp(at, to, hit.fraction), hit.normal, hit.depth);
        to = vec3_add(at, vec3_across(vec3_sub(to, at), hit.normal));
    }
    return at;
}

static Vec3 step_toward(Vec3 from, Vec3 to, double most) {
    double distance = vec3_distance(from, to);
    return distance > most ? vec3_lerp(from, to, most / distance) : to;
}

Vec3 travel(Trail *trail, const Sight *sight, Vec3 camera, const ChainPlaces *before,
            const ChainPlaces *now, double dt) {
    Vec3 carried = vec3_sub(now->anchor, before->anchor), next;
    double swung = vec3_distance(vec3_sub(now->unobstructed, before->unobstructed), carried);
    camera = clear_of_solids(sight, camera);
    if (can_see(sight, camera, now->goal)) {
        trail->count = 0;
        next = step_toward(vec3_add(camera, carried), now->goal, swung + FASTEST * dt);
    } else {
        next = step_toward(camera, next_corner(trail, sight, camera, before, now),
                           vec3_length(carried) + FASTEST * dt);
    }
    next = slide_to(sight, camera, next);

    bool is_left_behind =
        trail->count || vec3_distance(next, now->goal) > 2 * (sight->thin + sight->radius);
    bool is_stuck = is_left_behind && vec3_distance(next, camera) < 0.01 * FASTEST * dt;
    trail->seconds = is_stuck ? trail->seconds + dt : 0;
    if (trail->seconds < PATIENCE) return next;
    *trail = (Trail){0};
    return clear_of_solids(sight, now->goal);
}
