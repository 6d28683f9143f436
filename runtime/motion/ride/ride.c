#include "motion/body/deflect.h"
#include "motion/ride/rider.h"

#define SLOWEST_RIDE 1e-3 // m/s
#define LEAST_KNOCK 1e-6  // m/s
#define RESIZING 0.1      // metres of clearance or fillet, for each metre flown

void ride_leave(Step *step) {
    Body *body = step->body;
    body->ride = (Ride){0};
    body->rider.wait = step->mode->rejoin_time;
    body->rider.parting = body->rider.ended = true;
}

// A ride keeps the drift at zero and the nose on its heading, so any change is a script's doing.
static bool was_disturbed(const Step *step) {
    const Body *body = step->body;
    return vec3_length(body->drift) > LEAST_KNOCK ||
           (is_winged(step->mode_before) &&
            vec3_dot(body_forward(body), body->rider.heading) < 1 - 1e-9);
}

void ride_begin_step(Step *step) {
    Body *body = step->body;
    Rider *rider = &body->rider;
    bool may_ride = step->mode->walls == WALLS_RIDE && step->world;
    rider->wait = maximum(rider->wait - step->dt, 0);
    rider->coast = maximum(rider->coast - step->dt, 0);
    if (ride_active(&body->ride) && (!may_ride || was_disturbed(step))) ride_leave(step);
    if (!ride_active(&body->ride)) rider->heading = body_forward(body);
    if (may_ride || has_plane(step->mode)) note_controls(step);
    if (!has_plane(step->mode)) rider->has_depth = false;
}

void ride_end_step(Step *step) {
    if (has_plane(step->mode)) return_to_plane(step);
    step->report->left = step->body->rider.ended;
    step->body->rider.ended = false;
}

// A wall shelters from the wind, and takes up what is left of other modes' velocity.
static void shelter(Body *body) {
    body->drift = body->carried = body->wing.wind = body->swerve = vec3(0, 0, 0);
}

static void steer_tilt(Step *step) {
    Ride *ride = &step->body->ride;
    if (has_plane(step->mode)) return;
    double limit = maximum(step->mode->max_tilt, fabs(ride->tilt));
    double change = vec3_dot(steered_change(step), ride->axis) / maths_cos(ride->tilt);
    ride->tilt = clamp(ride->tilt + change, -limit, limit);
}

static void follow_sizes(Step *step, double speed) {
    Ride *ride = &step->body->ride;
    double most = RESIZING * speed * step->dt;
    ride->clearance = clamp(wanted_clearance(step), ride->clearance - most, ride->clearance + most);
    ride->fillet = clamp(wanted_fillet(step), ride->fillet - most, ride->fillet + most);
}

// Returns the share of the step that is left.
static double ride_on(Step *step, double speed) {
    Body *body = step->body;
    steer_tilt(step);
    follow_sizes(step, speed);
    shelter(body);
    Vec3 before = body->position;
    double wall_speed = move_with_wall(step, speed);
    double share = share_left_by_carry(step, vec3_sub(body->position, before), speed);
    return follow_track(step, body->rider.heading, speed, share, wall_speed);
}

// While a join is coming, a swerve would spoil it.
static bool fly_straight(Step *step) {
    Body *body = step->body;
    Vec3 move = vec3_scale(body->own, step->dt);
    Hit hit;
    if (step_sweep(step, body->position, move, &hit)) return false;
    step_move_to(step, vec3_add(body->position, move));
    body->swerve = vec3(0, 0, 0);
    return true;
}

void ride_walls(Step *step) {
    Body *body = step->body;
    double speed = vec3_length(body->own), dt = step->dt;
    bool able = speed > SLOWEST_RIDE && body->wing.stall_left == 0 && !step->input->release;
    if (ride_active(&body->ride)) {
        if (!able || steers_away(step, &body->ride, body->rider.heading) ||
            scenery_is_coming(step, speed))
            ride_leave(step);
    } else if (able && approach_wall(step) == APPROACH_COMING && fly_straight(step)) {
        return;
    }
    if (ride_active(&body->ride)) {
        double left = ride_on(step, speed);
        if (left == 0) return;
        ride_leave(step);
        step->dt *= left;
    }
    deflect(step);
    step->dt = dt;
}
