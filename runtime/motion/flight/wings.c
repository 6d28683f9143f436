// Cruise and glide: the body moves along its nose.
#include "motion/flight/modes.h"

#define LONGEST_STALL 3.0      // seconds; then the player has the controls back, whatever the speed
#define PITCH_LIMIT_RESPONSE 6 // how softly the nose meets `max_pitch`
#define CEILING_TIME 1.0       // it levels off over this many seconds of flight
#define CEILING_PITCH_RATE 2.0 // radians a second

static Vec3 moving_air(const Step *step) {
    Vec3 air = step->input->wind;
    double room = maximum(step->mode->ceiling - step->body->position.y, 0);
    air.y = minimum(air.y - step->mode->sink, room / CEILING_TIME);
    return air;
}

double take_the_air(Step *step) {
    Body *body = step->body;
    Vec3 velocity = body_velocity(body);
    body->wing.wind =
        vec3_lerp(body->wing.wind, moving_air(step), share_of(step->mode->wind_response, step->dt));
    body->carried = body->wing.wind;
    if (step->mode_before == step->mode->kind) return vec3_length(body->own);

    Vec3 forward = body_forward(body);
    double speed = maximum(vec3_dot(body->own, forward), 0);
    if (step_changes_mode(step)) velocity = vec3_sub(velocity, body->carried);
    body->drift = vec3_along(velocity, forward, -speed);
    return speed;
}

static void steer_pitch(Step *step) {
    Body *body = step->body;
    const Mode *mode = step->mode;
    double input = body->wing.pitch_input, change = input * mode->turn_rate * step->dt;
    double softness = mode->max_pitch < PI / 2 ? easing(PITCH_LIMIT_RESPONSE, step->dt) : 1;
    change = clamp(change, (-mode->max_pitch - body->pitch) * softness,
                   (mode->max_pitch - body->pitch) * softness);
    body->pitch = clamp(body->pitch + change, -PI / 2, PI / 2);
    body->pitch *= maths_exp(-mode->level_response * (1 - fabs(input)) * step->dt);
}

static void steer(Step *step, double speed) {
    Body *body = step->body;
    WingState *wing = &body->wing;
    const Mode *mode = step->mode;
    double share = share_of(mode->steer_response, step->dt), pitch = body->pitch;
    bool stalled = wing->stall_left > 0;
    wing->yaw_input = lerp(wing->yaw_input, step->input->yaw, share);
    wing->pitch_input = lerp(wing->pitch_input, stalled ? 0 : step->input->pitch, share);
    body->yaw = wrap_angle(body->yaw + wing->yaw_input * mode->turn_rate * step->dt);
    if (!stalled) steer_pitch(step);

    double room = (mode->ceiling - body->position.y) / maximum(speed * CEILING_TIME, 1);
    double highest = maths_asin(clamp(room, -0.25, 1));
    body->pitch = minimum(body->pitch, maximum(highest, pitch - CEILING_PITCH_RATE * step->dt));
}

void propose_cruise(Step *step) {
    double speed = take_the_air(step);
    steer(step, speed);
    speed = lerp(speed, step->mode->speed, easing(step->mode->response, step->dt));
    step->body->own = vec3_scale(body_forward(step->body), speed);
}

// Returns the speed that flapping adds in this step.
static double flap(Step *step) {
    WingState *wing = &step->body->wing;
    const Mode *mode = step->mode;
    if (step->input->flap && wing->flap_wait < 1e-9) {
        wing->flap_wait = mode->flap_cooldown;
        wing->flap_left += mode->flap_speed;
        double room = maximum(mode->ceiling - step->body->position.y, 0);
        body_push(step->body, vec3(0, minimum(mode->flap_lift, room / CEILING_TIME), 0));
        step->report->flapped = true;
    }
    double gain = wing->flap_left;
    if (gain > 1e-6 && mode->flap_time > 0) gain *= easing(3 / mode->flap_time, step->dt);
    wing->flap_left -= gain;
    return gain;
}

static double accelerate(Step *step, double speed) {
    const Mode *mode = step->mode;
    const FlightInput *input = step->input;
    double dt = step->dt, top = mode->max_speed + input->jetstream;
    // A jetstream thins the drag in proportion, so it also raises a top speed that drag sets.
    double drag = mode->drag * (mode->max_speed / top) * (mode->max_speed / top);
    double pull = minimum(mode->mass * mode_curve(mode, step->body->pitch), mode->max_acceleration);
    // Dividing by the drag keeps it stable, and settles exactly where the equation does.
    double next = (speed + (pull + input->thrust) * dt) / (1 + drag * speed * dt) + flap(step);
    next = maximum(next - mode->brake * input->brake * dt, minimum(next, mode->brake_speed));
    double allowed = speed > top ? lerp(speed, top, easing(mode->overspeed_response, dt)) : top;
    return clamp(next, 0, allowed);
}

static void stall(Step *step, double speed) {
    Body *body = step->body;
    const Mode *mode = step->mode;
    double *left = &body->wing.stall_left, above = body->pitch - mode->stall_pitch;
    if (*left == 0 && speed <= mode->stall_speed && above > 1e-3) {
        *left = LONGEST_STALL;
        step->report->stalled = true;
    }
    if (*left == 0) return;
    *left = speed > mode->stall_speed + mode->stall_margin ? 0 : maximum(*left - step->dt, 0);
    body->pitch -=
        clamp(above * easing(PITCH_LIMIT_RESPONSE, step->dt), 0, mode->stall_rate * step->dt);
}

void propose_glide(Step *step) {
    double speed = take_the_air(step);
    steer(step, speed);
    speed = accelerate(step, speed);
    stall(step, speed);
    step->body->own = vec3_scale(body_forward(step->body), speed);
}
