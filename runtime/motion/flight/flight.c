#include "motion/flight/flight.h"

#include "motion/body/other_bodies.h"
#include "motion/body/slide.h"
#include "motion/flight/modes.h"
#include "motion/ride/ride.h"

#define SHORTEST_STEP 1e-9
#define GROUND_GAP 0.05 // nearer than this, a flying body has reached the ground

static void forget_last_mode(Body *body, ModeKind next) {
    if (!is_winged(body->mode) || !is_winged(next)) {
        body->wing = (WingState){.flap_wait = body->wing.flap_wait};
        body->swerve = vec3(0, 0, 0);
    }
    body->wing.stall_left = body->wing.flap_left = 0;
    body->roll_input = 0;
    body->lock = (LockState){0};
    body->footing = (Footing){0};
    body->mode = next;
}

static void run_mode(Step *step) {
    switch (step->mode->kind) {
    case MODE_NONE:
    case MODE_HOVER: step_hover(step); return;
    case MODE_ORBIT: step_orbit(step); return;
    case MODE_WALK: step_walk(step); return;
    case MODE_CRUISE: propose_cruise(step); break;
    case MODE_GLIDE: propose_glide(step); break;
    case MODE_AEROBATIC: propose_aerobatic(step); break;
    case MODE_CUSTOM: propose_custom(step); break;
    }
    meet_walls(step);
    if (step->mode->kind == MODE_CUSTOM && !step->body->holds_rotation) face_velocity(step);
}

static bool reaches_ground(const Step *step) {
    const Body *body = step->body;
    double reach = body->radius + step->mode->margin + GROUND_GAP;
    Nearest nearest;
    return step->world && (body->grounded || step->report->hit) &&
           world_nearest(step->world, body->position, reach, &step->body->filter, &nearest) &&
           nearest.collider->surface == SURFACE_GROUND && nearest.surface.normal.y > 0.5;
}

static void lean_into_turn(Step *step) {
    Body *body = step->body;
    const Mode *mode = step->mode;
    // Near the vertical, the yaw of a swerve is mostly a spin about the nose.
    double swerved = step->swerved * maths_cos(body->pitch) / step->dt;
    double steered = wrap_angle(body->yaw - body->latest.yaw - step->swerved) / step->dt;
    double share = easing(mode->bank_response, step->dt);
    double roll = maths_atan(mode->bank * (steered + mode->swerve_bank * swerved));
    body->roll = wrap_angle(body->roll + wrap_angle(roll - body->roll) * share);
    double turning = (steered + swerved) / maximum(mode->turn_rate, 1e-3);
    body->turning = lerp(body->turning, clamp(turning, -1, 1), share);
}

// The lists are long, and mostly unused.
static void clear_report(FlightReport *report) {
    memset(report, 0, offsetof(FlightReport, entered));
    report->entered.count = report->exited.count = 0;
}

void flight_step(Body *body, const Mode *mode, const FlightInput *input, double dt, World *world,
                 FlightReport *report) {
    clear_report(report);
    if (dt < SHORTEST_STEP) return;
    Step step = {body, mode, input, dt, world, report, .mode_before = body->mode};
    bool was_grounded = body->grounded;
    if (body->mode != mode->kind) forget_last_mode(body, mode->kind);
    body->wing.flap_wait = maximum(body->wing.flap_wait - dt, 0);

    if (world) {
        body->round = world_next_round(world, body->round);
        meet_fast_colliders(&step);
        leave_solids(&step);
    }
    step_move_to(&step, body->position);
    ride_begin_step(&step);
    run_mode(&step);
    ride_end_step(&step);
    if (world) meet_bodies(&step);
    if (mode->kind != MODE_WALK) body->grounded = reaches_ground(&step);
    report->landed = body->grounded && !was_grounded;
    if (world) check_triggers(&step);

    body->drift = vec3_scale(body->drift, maths_exp(-mode->recovery * dt));
    if (vec3_length(body->drift) < 1e-6) body->drift = vec3(0, 0, 0);
    if (!body_turns_freely(body)) lean_into_turn(&step);
    body->holds_rotation = false;
    body->previous = body->latest;
    body->latest = body_pose(body);
}
