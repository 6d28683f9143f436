#include "base/noise.h"
#include "motion/pilot/stages.h"
#include "motion/shots/lead.h"

// At a skill of 0.
#define LONGEST_DELAY 0.8 // seconds
#define WIDEST_ERROR (6 * DEGREE)

#define WINGED_CLOSING 0.7    // the share of a gap that wings try to close in a second
#define CIRCLE_MARGIN 0.8     // added to the square of a turning circle's radius, as a share
#define FURTHEST_FORECAST 3.0 // seconds

static double skilled(const PilotOptions *options, double given, double worst) {
    return given >= 0 ? given : worst * (1 - options->skill);
}

// A pilot takes a mark to fly straight on, and notices a change only over its delay.
static void watch(const Craft *craft, Mark *belief, const Mark *truth) {
    const PilotOptions *options = &craft->pilot->options;
    double delay = skilled(options, options->delay, LONGEST_DELAY);
    if (delay == 0 || !truth->serial || truth->serial != belief->serial) {
        *belief = *truth;
        return;
    }
    double share = craft->dt / (craft->dt + delay);
    Vec3 expected = vec3_along(belief->position, belief->velocity, craft->dt);
    belief->position = vec3_lerp(expected, truth->position, share);
    belief->velocity = vec3_lerp(belief->velocity, truth->velocity, share);
}

// A slow wander across the direction, by up to `angle`.
static Vec3 waver(const Craft *craft, Vec3 direction, double angle, double frequency) {
    if (angle == 0) return direction;
    NoiseField field = NOISE_FIELD_DEFAULTS;
    field.seed = craft->pilot->noise_seed;
    double time = craft->pilot->memory.time * frequency;
    Vec3 right = vec3_unit_or(vec3(-direction.z, 0, direction.x), vec3(1, 0, 0));
    Vec3 off = vec3_along(vec3_scale(right, noise_2d(&field, time, 0)),
                          vec3_cross(right, direction), noise_2d(&field, time, 9));
    return vec3_unit_or(vec3_along(direction, vec3_limit(vec3_scale(off, 2), 1), angle), direction);
}

static double closing_rate(const Craft *craft) {
    return craft->is_winged ? WINGED_CLOSING : craft->mode->response / 4;
}

// Wings cannot reach a point inside their tightest circle. They fly on until it is outside.
static Vec3 head_for(const Craft *craft, Vec3 point, double speed) {
    Vec3 offset = vec3_sub(point, craft->body->position);
    double lateral = vec3_length(vec3_across(offset, craft->forward));
    double radius = craft->turn_radius, ahead = vec3_dot(offset, craft->forward);
    // The margin is wanted only before the turn, so that once begun it is not given up.
    double margin = ahead < 0 ? CIRCLE_MARGIN * radius * radius : 0;
    if (vec3_dot(offset, offset) - 2 * radius * lateral < margin && ahead < 3 * lateral)
        offset = vec3(craft->forward.x, 0, craft->forward.z);
    return vec3_scale(vec3_unit_or(offset, craft->forward), speed);
}

static Vec3 arrive(const Craft *craft, Vec3 point, double speed) {
    double distance = vec3_distance(point, craft->body->position);
    return head_for(craft, point, minimum(speed, distance * closing_rate(craft)));
}

static Vec3 take_aim(const Craft *craft, Vec3 offset, Vec3 velocity, double speed) {
    const PilotOptions *options = &craft->pilot->options;
    Lead lead = {vec3_unit_or(offset, craft->forward), 0};
    if (options->shot_speed > 0) {
        // Shots keep their owner's velocity. A wing's turns with its nose, so it adds to their
        // speed.
        double own = craft->is_winged ? vec3_length(craft->body->own) : 0;
        Vec3 sideways = vec3_along(craft->velocity, craft->forward, -own);
        lead_target(offset, vec3_sub(velocity, sideways), options->shot_speed + own,
                    options->shot_gravity, &lead);
    } else if (!lead_target(offset, velocity, speed, 0, &lead) || lead.time > FURTHEST_FORECAST) {
        double time = minimum(vec3_length(offset) / maximum(speed, 1), FURTHEST_FORECAST);
        lead.direction = vec3_unit_or(vec3_along(offset, velocity, time), craft->forward);
    }
    return waver(craft, lead.direction, skilled(options, options->aim_error, WIDEST_ERROR), 0.6);
}

static Vec3 pursue(const Craft *craft, const Orders *orders, double speed) {
    Pilot *pilot = craft->pilot;
    watch(craft, &pilot->quarry, &orders->pursue);
    Vec3 offset = vec3_sub(pilot->quarry.position, craft->body->position);
    Vec3 velocity = pilot->quarry.velocity;
    Vec3 aim = pilot->memory.aim = take_aim(craft, offset, velocity, speed);
    pilot->memory.miss = maths_acos(clamp(vec3_dot(aim, craft->forward), -1, 1));
    if (orders->stand_off == 0) return vec3_scale(aim, speed);
    double closing = (vec3_length(offset) - orders->stand_off) * closing_rate(craft);
    if (!craft->is_winged) return vec3_along(velocity, vec3_unit_or(offset, aim), closing);
    return vec3_scale(aim, maximum(vec3_dot(velocity, aim) + closing, speed / 2));
}

// Straight flight is easy to hit, so it weaves.
static Vec3 evade(const Craft *craft, const Orders *orders, double speed) {
    Mark *threat = &craft->pilot->threat;
    watch(craft, threat, &orders->evade);
    Vec3 away = vec3_sub(craft->body->position, threat->position);
    double time = minimum(vec3_length(away) / maximum(2 * vec3_length(threat->velocity), 1), 1);
    away = vec3_unit_or(vec3_along(away, threat->velocity, -time), craft->forward);
    return vec3_scale(waver(craft, away, threat->serial ? 0.7 : 0, 0.5), speed);
}

static Vec3 follow_route(const Craft *craft, const Spline *route, double speed, Wish *wish) {
    Pilot *pilot = craft->pilot;
    Vec3 position = craft->body->position;
    double *progress = &pilot->memory.progress, flown = vec3_length(craft->velocity);
    if (pilot->route != route->digest) *progress = spline_nearest(route, position).distance;
    pilot->route = route->digest;
    // It only ever moves on, so a route that crosses itself is flown in order.
    SplinePlace here = spline_at(route, *progress);
    Vec3 off = vec3_sub(position, here.position);
    *progress += clamp(vec3_dot(off, here.direction), 0, 2 * flown * craft->dt);
    if (!route->closed) *progress = minimum(*progress, route->length);

    double lateral = vec3_length(vec3_across(off, here.direction));
    double ahead =
        maximum(flown, speed / 2) * (craft->lag + 0.3) + minimum(lateral, craft->turn_radius);
    wish->place = spline_at(route, *progress + ahead).position;
    wish->has_place = true;
    if (!route->closed && *progress + ahead >= route->length)
        return arrive(craft, wish->place, speed);
    wish->ends_there = !craft->is_winged || lateral < ahead / 2;
    // Flying straight at a point ahead would cut every corner.
    double preview = craft->is_winged ? ahead / 8 : flown * craft->lag;
    Vec3 along = spline_at(route, *progress + preview).direction;
    Vec3 way = vec3_sub(vec3_scale(along, ahead), vec3_across(off, here.direction));
    return vec3_scale(vec3_unit_or(way, along), speed);
}

static Vec3 keep_slot(const Craft *craft, const Orders *orders, Wish *wish) {
    const Body *leader = orders->leader;
    Quat frame =
        quat_from_angles(leader->yaw, leader->pitch, body_turns_freely(leader) ? leader->roll : 0);
    Vec3 velocity = body_velocity(leader);
    wish->place = vec3_add(leader->position, quat_rotate(frame, orders->slot));
    wish->has_place = true;
    wish->facing = quat_rotate(frame, vec3(0, 0, -1));
    Vec3 gap = vec3_sub(wish->place, craft->body->position);
    Vec3 wanted = vec3_along(velocity, gap, closing_rate(craft));
    if (!craft->is_winged) return wanted;
    // Wings that are ahead of their slot slow down for it, rather than turn back.
    Vec3 heading = vec3_unit_or(velocity, wish->facing);
    double lacking = vec3_length(velocity) / 2 - vec3_dot(wanted, heading);
    bool is_near = vec3_length(gap) < 4 * craft->turn_radius;
    return is_near ? vec3_along(wanted, heading, maximum(lacking, 0)) : wanted;
}

static Vec3 velocity_for(const Craft *craft, const Orders *orders, Goal goal, double speed,
                         Wish *wish) {
    switch (goal) {
    case GOAL_SEEK:
    case GOAL_ARRIVE:
        wish->place = goal == GOAL_SEEK ? orders->seek : orders->arrive;
        wish->has_place = true;
        return (goal == GOAL_SEEK ? head_for : arrive)(craft, wish->place, speed);
    case GOAL_PURSUE: return pursue(craft, orders, speed);
    case GOAL_EVADE: return evade(craft, orders, speed);
    case GOAL_ROUTE: return follow_route(craft, orders->route, speed, wish);
    default: return keep_slot(craft, orders, wish);
    }
}

Wish weigh_goals(const Craft *craft, const Orders *orders) {
    Pilot *pilot = craft->pilot;
    double speed = orders->speed >= 0 ? orders->speed : craft->usual_speed, total = 0;
    if (orders->weights[GOAL_PURSUE] == 0) pilot->quarry = (Mark){0};
    if (orders->weights[GOAL_EVADE] == 0) pilot->threat = (Mark){0};
    if (orders->weights[GOAL_ROUTE] == 0) pilot->route = 0;
    pilot->memory.aim = vec3(0, 0, 0);

    Wish wish = {0};
    Vec3 sum = {0, 0, 0};
    double speeds = 0;
    for (Goal goal = 0; goal < GOAL_COUNT; goal++) {
        double weight = orders->weights[goal];
        if (weight == 0) continue;
        Vec3 velocity = velocity_for(craft, orders, goal, speed, &wish);
        sum = vec3_along(sum, velocity, weight);
        speeds += weight * vec3_length(velocity);
        total += weight;
    }
    // With no goal, wings fly straight and level, and anything else stops.
    Vec3 level = vec3_unit_or(vec3(craft->forward.x, 0, craft->forward.z), vec3(0, 0, -1));
    wish.direction = vec3_unit_or(sum, level);
    if (craft->is_winged) {
        wish.speed = total > 0 ? speeds / total : speed;
        return wish;
    }
    wish.speed = total > 0 ? vec3_length(sum) / total : 0;
    wish.ends_there = wish.has_place;
    if (!vec3_is_zero(pilot->memory.aim)) wish.facing = pilot->memory.aim;
    if (vec3_is_zero(wish.facing) && wish.speed > 0.05 * speed) wish.facing = wish.direction;
    return wish;
}
