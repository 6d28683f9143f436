// On the ground the body moves level and is then lowered onto what is below. Where that is blocked
// it tries again from a step higher, which serves for slopes and stairs alike.
#include "motion/body/slide.h"
#include "motion/flight/modes.h"

#define LANDING_GAP 0.02   // a falling body this near the ground is on it
#define EDGE_INSET 0.02    // how far past an edge to look for the tread behind it
#define FASTEST_FLOOR 100. // m/s; a floor that moves faster was put there, and throws no one

static Vec3 level_part(Vec3 v) {
    return vec3(v.x, 0, v.z);
}

static bool is_gentle(const Step *step, Vec3 normal) {
    return normal.y >= maths_cos(step->mode->max_slope) - 1e-9;
}

// A sphere meets the edge of a stair at a steep angle, though the tread behind it is flat.
static bool is_edge_of_tread(const Step *step, const Hit *hit) {
    Vec3 outward = vec3_unit_or(level_part(hit->normal), vec3(0, 0, 0));
    Vec3 behind = vec3_along(hit->point, outward, -EDGE_INSET), rise = {0, 4 * EDGE_INSET, 0};
    Hit tread;
    return world_sweep(step->world, vec3_add(behind, rise), vec3_sub(behind, rise), 0,
                       &step->body->filter, &tread) &&
           tread.fraction > 0 && is_gentle(step, tread.normal);
}

// Between two steep faces it can fall no further, and must be able to jump out.
static bool is_wedged(const Step *step, Vec3 centre, const Hit *hit) {
    Planes planes = {{hit->normal}, 1};
    Vec3 fall = {0, -LANDING_GAP, 0};
    Hit other;
    while (planes.count < 3 && step_sweep(step, centre, planes_allow(&planes, fall), &other))
        planes.normals[planes.count++] = other.normal;
    return planes.count > 1 && planes_allow(&planes, fall).y > -LANDING_GAP / 4;
}

// Lowers the body by up to `drop` onto something to stand on. A body that has lifted itself to
// climb gives the `highest` that it may go; any other gives INFINITY.
static bool stand(Step *step, double drop, double highest, Hit *hit) {
    Vec3 from = step->body->position;
    if (!step_sweep(step, from, vec3(0, -drop, 0), hit) || hit->point.y > highest) return false;
    Vec3 centre = vec3(from.x, from.y - drop * hit->fraction, from.z);
    bool supported = is_gentle(step, hit->normal) || is_edge_of_tread(step, hit) ||
                     (highest == INFINITY && is_wedged(step, centre, hit));
    if (supported) step_move_to(step, centre);
    return supported;
}

static void take_footing(Step *step, const Hit *hit) {
    Body *body = step->body;
    body->grounded = true;
    body->footing =
        (Footing){hit->collider->id, hit->collider->placement, hit->point, step->mode->jump_grace};
    double into = vec3_dot(level_part(body->own), hit->normal);
    body->own.y = is_gentle(step, hit->normal) ? -into / hit->normal.y : 0;
}

// It keeps the floor's motion, which then fades like a knock.
static void leave_ground(Body *body) {
    body->grounded = false;
    body->own.y += body->carried.y;
    body->drift = vec3_add(body->drift, level_part(body->carried));
    body->carried = vec3(0, 0, 0);
}

static void try_landing(Step *step) {
    Body *body = step->body;
    Hit hit;
    body->grounded = false;
    if (step_sweep(step, body->position, vec3(0, -LANDING_GAP, 0), &hit) &&
        vec3_dot(body->own, hit.normal) < 1e-6 && stand(step, LANDING_GAP, INFINITY, &hit))
        take_footing(step, &hit);
}

static void follow_floor(Step *step) {
    Body *body = step->body;
    Footing *footing = &body->footing;
    const Collider *floor = step->world ? world_collider(step->world, footing->collider) : NULL;
    if (!floor || floor->trigger) {
        try_landing(step);
        if (!body->grounded) leave_ground(body);
        return;
    }
    Vec3 point = placement_carry(&footing->placement, &floor->placement, footing->point);
    Quat turn = placement_turn(&footing->placement, &floor->placement);
    // From where it stood, since a rising floor has already pushed it some of the way.
    Vec3 stood = body->latest.position;
    Vec3 place = vec3_add(point, quat_rotate(turn, vec3_sub(stood, footing->point)));
    slide(step, vec3_sub(place, body->position));
    body->yaw = wrap_angle(body->yaw + 2 * maths_atan2(turn.y, turn.w));
    body->carried = vec3_scale(vec3_sub(body->position, stood), 1 / step->dt);
    if (vec3_length(body->carried) > FASTEST_FLOOR) body->carried = vec3(0, 0, 0);
    footing->point = point;
}

static void block(Body *body, const Planes *planes) {
    body->own = planes_allow(planes, body->own);
    body->drift = planes_allow(planes, body->drift);
}

// One way of making a level move, kept apart so that it can be thrown away.
typedef struct {
    Step step;
    Body body;
    FlightReport report;
    Planes planes;
    Hit ground;
    bool stands;
    double progress;
} Attempt;

static void try_move(Attempt *attempt, const Step *step, Vec3 move, bool lifted) {
    *attempt = (Attempt){.step = *step, .body = *step->body, .report = *step->report};
    Step *trial = &attempt->step;
    trial->body = &attempt->body;
    trial->report = &attempt->report;
    double rise = step->mode->step_height + vec3_length(move) * maths_tan(step->mode->max_slope);
    double lift = lifted ? rise : 0;
    Vec3 start = step->body->position;
    Hit roof;
    if (lifted && step_sweep(step, start, vec3(0, lift, 0), &roof)) lift *= roof.fraction;
    attempt->body.position.y += lift;
    attempt->planes = slide_level(trial, move);
    attempt->progress = vec3_dot(vec3_sub(attempt->body.position, start), move);
    double highest = lifted ? step->body->footing.point.y + rise + TOUCH_DEPTH : INFINITY;
    attempt->stands = stand(trial, lift + rise + LANDING_GAP, highest, &attempt->ground);
}

static void walk_on_ground(Step *step) {
    Body *body = step->body;
    Vec3 move = vec3_scale(level_part(vec3_add(body->own, body->drift)), step->dt);
    Attempt level, lifted, *chosen = &level;
    try_move(&level, step, move, false);
    if (level.planes.count) {
        try_move(&lifted, step, move, true);
        if (lifted.stands && lifted.progress > level.progress + 1e-3 * vec3_dot(move, move))
            chosen = &lifted;
    }
    for (int i = step->route_count; i < chosen->step.route_count; i++)
        step_move_to(step, chosen->step.route[i]);
    body->position = chosen->body.position;
    *step->report = chosen->report;
    block(body, &chosen->planes);
    if (chosen->stands)
        take_footing(step, &chosen->ground);
    else
        leave_ground(body);
}

static void fall(Step *step) {
    Body *body = step->body;
    const Mode *mode = step->mode;
    double before = body->own.y;
    body->own.y = maximum(before - mode->gravity * step->dt, minimum(before, -mode->fall_speed));
    Vec3 velocity = body_velocity(body);
    velocity.y = (before + body->own.y) / 2; // the same arc at every tick rate
    Planes planes = slide(step, vec3_scale(velocity, step->dt));
    Vec3 unblocked = body->own;
    block(body, &planes);
    body->footing.grace = maximum(body->footing.grace - step->dt, 0);
    try_landing(step);
    // Landing on a slope does not turn the fall into a skid.
    if (body->grounded) body->own = vec3(unblocked.x, body->own.y, unblocked.z);
}

static void leave_by_jump_or_knock(Step *step) {
    Body *body = step->body;
    bool jumps = step->input->jump && (body->grounded || body->footing.grace > 0);
    double lift = body->drift.y;
    body->drift.y = 0;
    if (jumps) body->own.y = step->mode->jump + maximum(body->own.y, 0);
    if (body->grounded && !jumps && lift < 1e-3) return;
    body->own.y += lift;
    if (jumps) body->footing.grace = 0;
    leave_ground(body);
}

void step_walk(Step *step) {
    Body *body = step->body;
    const Mode *mode = step->mode;
    if (step_changes_mode(step)) body_set_velocity(body, body_velocity(body));
    if (body->grounded || step->mode_before != MODE_WALK) follow_floor(step);
    step_turn_level(step);

    Vec3 wish = step_wish(step, 0);
    wish.y = body->own.y;
    double response = body->grounded ? mode->response : mode->air_response;
    body->own = vec3_lerp(body->own, wish, easing(response, step->dt));
    leave_by_jump_or_knock(step);
    if (body->grounded)
        walk_on_ground(step);
    else
        fall(step);
}
