// Free orientation: the body turns about its own axes, and moves along its nose.
#include "motion/flight/aerobatic.h"

#include "motion/flight/modes.h"

#define LEAST_CONTROL 0.25 // the share of its rates that a body keeps in the deepest stall

static const Vec3 SKY = {0, 1, 0};

typedef struct {
    Vec3 forward, up, right;
} Axes;

static Axes axes_of(Quat rotation) {
    Vec3 forward = quat_rotate(rotation, vec3(0, 0, -1)), up = quat_rotate(rotation, SKY);
    return (Axes){forward, up, vec3_cross(forward, up)};
}

// The share of their force that wings and controls have at this speed.
static double airflow(const Mode *mode, double speed) {
    return speed < mode->stall_speed ? speed * speed / (mode->stall_speed * mode->stall_speed) : 1;
}

// Each of these two gives a rate of turn about the world's axes.
static Vec3 steer(Step *step, const Axes *axes, double speed) {
    Body *body = step->body;
    WingState *wing = &body->wing;
    const Aerobatics *rates = &step->mode->aerobatics;
    double share = share_of(step->mode->steer_response, step->dt);
    wing->pitch_input = lerp(wing->pitch_input, step->input->pitch, share);
    wing->yaw_input = lerp(wing->yaw_input, step->input->yaw, share);
    body->roll_input = lerp(body->roll_input, step->input->roll, share);
    Vec3 turn = vec3_scale(axes->right, wing->pitch_input * rates->pitch_rate);
    turn = vec3_along(turn, axes->up, wing->yaw_input * rates->yaw_rate);
    turn = vec3_along(turn, axes->forward, -body->roll_input * rates->roll_rate);
    return vec3_scale(turn, maximum(airflow(step->mode, speed), LEAST_CONTROL));
}

// Any input holds it off, so that it does not fight a loop or a banked turn.
static Vec3 level_off(const Step *step, const Axes *axes) {
    const Mode *mode = step->mode;
    const Body *body = step->body;
    double idle = 1 - maximum(fabs(step->input->pitch), fabs(step->input->roll));
    Vec3 across = vec3_cross(axes->forward, SKY); // to the right, and shorter as the nose steepens
    double roll = body->roll * vec3_length(across) * easing(mode->level_response, step->dt);
    double most = mode->aerobatics.roll_rate * step->dt;
    double pitch = body->pitch * easing(mode->aerobatics.pitch_level_response, step->dt);
    Vec3 turn = vec3_along(vec3_scale(axes->forward, clamp(roll, -most, most)),
                           vec3_unit_or(across, axes->right), -pitch);
    return vec3_scale(turn, idle / step->dt);
}

// Level wings carry the weight. Banked ones carry less of it, and pull to the side. The nose
// follows the path that results.
Vec3 aerobatic_bend(const Body *body, const Mode *mode, Quat rotation, double speed) {
    Axes axes = axes_of(rotation);
    double flow = airflow(mode, speed);
    double lift = mode->aerobatics.lift < 0 ? mode->gravity : mode->aerobatics.lift;
    Vec3 across = vec3_cross(axes.forward, SKY), right = vec3_unit_or(across, axes.right);
    double sag = mode->gravity * (vec3_length(across) - flow * axes.up.y) / maximum(speed, 1);
    if (body->wing.stall_left > 0)
        sag += mode->stall_rate * smoothstep((body->pitch - mode->stall_pitch) / (PI / 4));
    Vec3 turn = vec3_scale(right, -minimum(sag, mode->stall_rate));
    return vec3_along(turn, SKY, flow * lift * axes.right.y / maximum(speed, 1));
}

// The engine's thrust is whatever balances the drag at the throttle's speed.
static double accelerate(const Step *step, double speed, Vec3 forward, double turned) {
    const Mode *mode = step->mode;
    double wanted = mode_throttle_speed(mode, step->input->throttle), dt = step->dt;
    double pull = mode->drag * wanted * wanted + step->input->thrust - mode->gravity * forward.y;
    // Dividing keeps it stable at any drag and any dt.
    speed =
        (speed + pull * dt) / (1 + mode->drag * speed * dt + mode->aerobatics.turn_drag * turned);
    return clamp(lerp(speed, wanted, easing(mode->response, dt)), 0, SPEED_LIMIT);
}

static void note_stall(Step *step, double speed) {
    const Mode *mode = step->mode;
    double *left = &step->body->wing.stall_left;
    bool stalled = speed < mode->stall_speed + (*left > 0 ? mode->stall_margin : 0);
    step->report->stalled = stalled && *left == 0;
    *left = stalled; // only speed ends it, never time
}

void propose_aerobatic(Step *step) {
    Body *body = step->body;
    const Mode *mode = step->mode;
    double speed = take_the_air(step);
    Quat rotation = body_rotation(body);
    Axes axes = axes_of(rotation);
    bool has_lag = aerobatic_speed_lags(mode);
    if (!has_lag) {
        // The new speed comes at once, so drift hides the step from the last mode's.
        double gained = mode_throttle_speed(mode, step->input->throttle) - speed;
        if (step_changes_mode(step)) body_push(body, vec3_scale(axes.forward, -gained));
        speed += gained;
    }

    Vec3 rate = vec3_add(steer(step, &axes, speed), level_off(step, &axes));
    rate = vec3_add(rate, aerobatic_bend(body, mode, rotation, speed));
    body_set_rotation(body, quat_mul(quat_from_turn(vec3_scale(rate, step->dt)), rotation));
    Vec3 forward = body_forward(body), swing = vec3_sub(axes.forward, forward);
    body_push(body, vec3_scale(swing, speed * mode->aerobatics.slip));
    if (has_lag) speed = accelerate(step, speed, forward, vec3_length(swing));
    body->own = vec3_scale(forward, speed);
    note_stall(step, speed);

    double fastest = maximum(maximum(mode->aerobatics.pitch_rate, mode->aerobatics.yaw_rate), 1e-3);
    double turning = clamp(vec3_across(rate, forward).y / fastest, -1, 1);
    body->turning = lerp(body->turning, turning, easing(mode->bank_response, step->dt));
}
