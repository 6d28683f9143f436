// Turns a wish into the input that each kind of mode takes.
#include "motion/flight/aerobatic.h"
#include "motion/pilot/stages.h"

#define FIRMNESS 5.0       // the share of an error of heading that it corrects in a second, at most
#define DRIFT_RESPONSE 8.0 // with which it learns how fast the wanted direction is turning
#define PUSH_OVER (40 * DEGREE) // a dive steeper than this is begun by rolling over and pulling

Craft describe_craft(Pilot *pilot, const Body *body, const Mode *mode, double dt) {
    Craft craft = {pilot,
                   body,
                   mode,
                   dt,
                   body_rotation(body),
                   .velocity = body_velocity(body),
                   .is_winged = is_winged(mode->kind),
                   .usual_speed = mode->speed,
                   .turn_rate = mode->turn_rate};
    craft.forward = quat_rotate(craft.rotation, vec3(0, 0, -1));
    if (!craft.is_winged) {
        craft.lag = minimum(0.1 + 1 / mode->response, 5);
        return craft;
    }
    craft.lag = 0.15 + (mode->steer_response > 0 ? 1 / mode->steer_response : 0);
    if (mode->kind == MODE_GLIDE) craft.usual_speed = 0.6 * mode->max_speed;
    if (mode->kind == MODE_AEROBATIC) {
        const Aerobatics *rates = &mode->aerobatics;
        craft.turn_rate = maximum(rates->pitch_rate, rates->yaw_rate);
        if (rates->yaw_rate < rates->pitch_rate) craft.lag += minimum(1 / rates->roll_rate, 2);
        if (rates->slip > 0) craft.lag += minimum(rates->slip / mode->recovery, 3);
    }
    craft.lag = minimum(craft.lag, 5);
    craft.turn_rate = maximum(craft.turn_rate, 0.01);
    craft.turn_radius = vec3_length(body->own) / craft.turn_rate;
    return craft;
}

void keep_flyable(const Craft *craft, Wish *wish) {
    if (!craft->is_winged) return;
    const Mode *mode = craft->mode;
    Vec3 *way = &wish->direction, forward = craft->forward;
    // It turns round to the side. The shortest way could be straight down.
    Vec3 right = vec3_unit_or(vec3(-forward.z, 0, forward.x), vec3(1, 0, 0));
    if (way->x * forward.x + way->z * forward.z < 0 && fabs(forward.y) < 0.9) {
        double level = sqrt(way->x * way->x + way->z * way->z);
        *way = vec3_along(vec3(0, way->y, 0), right, vec3_dot(*way, right) < 0 ? -level : level);
    }
    if (mode->kind == MODE_CRUISE || (mode->kind == MODE_AEROBATIC && mode->stall_speed == 0))
        return;

    // The nearer it is to a stall, the less it may climb.
    double least = mode->stall_speed + mode->stall_margin;
    double steepest = (vec3_length(craft->body->own) - least) / maximum(least, 5);
    wish->speed = maximum(wish->speed, 1.2 * least);
    if (way->y <= steepest) return;
    steepest = maximum(steepest, -0.5);
    Vec3 level = vec3_unit_or(vec3(way->x, 0, way->z), vec3(right.z, 0, -right.x));
    *way = vec3_along(vec3(0, steepest, 0), level, sqrt(1 - steepest * steepest));
}

// The most that stays steady at this tick rate and with this craft's lag.
static double firmness(const Craft *craft) {
    double response = craft->mode->steer_response;
    return minimum(minimum(FIRMNESS, 0.5 / craft->dt), response > 0 ? response / 2 : FIRMNESS);
}

// Without this a pilot would always trail a turning target. A jump is a new wish, and no turn.
static Vec3 learn_drift(const Craft *craft, Vec3 direction) {
    Pilot *pilot = craft->pilot;
    Vec3 rate = vec3_scale(vec3_cross(pilot->memory.wanted, direction), 1 / craft->dt);
    // A wish to fly straight on turns with the craft, so to follow it would be to circle for ever.
    Vec3 ahead = vec3_unit_or(vec3(craft->forward.x, 0, craft->forward.z), craft->forward);
    bool flies_on = craft->is_winged && vec3_distance(direction, ahead) < 1e-9;
    if (flies_on || vec3_length(rate) > 1.5 * craft->turn_rate) rate = vec3(0, 0, 0);
    pilot->memory.wanted = direction;
    double share = craft->dt / (craft->dt + 1 / DRIFT_RESPONSE);
    return pilot->memory.drift = vec3_lerp(pilot->memory.drift, rate, share);
}

static double stick(double wanted, double most) {
    return most > 0 ? clamp(wanted / most, -1, 1) : 0;
}

static FlightInput fly_level(const Craft *craft, const Wish *wish) {
    const Mode *mode = craft->mode;
    Vec3 ahead = vec3_heading(craft->body->yaw, 0), right = vec3(-ahead.z, 0, ahead.x);
    Vec3 velocity = vec3_scale(wish->direction, stick(wish->speed, mode->speed));
    FlightInput input = {vec3_dot(velocity, ahead), vec3_dot(velocity, right), .up = velocity.y};
    if (fabs(wish->facing.x) + fabs(wish->facing.z) < 0.05) return input;
    double error = wrap_angle(vec3_yaw(wish->facing) - craft->body->yaw);
    input.yaw =
        stick(learn_drift(craft, wish->facing).y + firmness(craft) * error, mode->turn_rate);
    return input;
}

static FlightInput fly_wings(const Craft *craft, const Wish *wish) {
    const Body *body = craft->body;
    const Mode *mode = craft->mode;
    Vec3 drift = learn_drift(craft, wish->direction), right = vec3_heading(body->yaw - PI / 2, 0);
    double yaw = wrap_angle(vec3_yaw(wish->direction) - body->yaw);
    double pitch = vec3_pitch(wish->direction) - body->pitch, speed = vec3_length(body->own);
    double climb = vec3_dot(drift, right) + mode->level_response * body->pitch;
    return (FlightInput){.yaw = stick(drift.y + firmness(craft) * yaw, mode->turn_rate),
                         .pitch = stick(climb + firmness(craft) * pitch, mode->turn_rate),
                         .flap = speed + mode->flap_speed / 2 < wish->speed,
                         .brake =
                             stick(maximum(speed - wish->speed - mode->flap_speed / 2, 0), 10)};
}

static double find_throttle(const Craft *craft, double wanted) {
    const Mode *mode = craft->mode;
    if (aerobatic_speed_lags(mode)) wanted += 2 * (wanted - vec3_length(craft->body->own));
    double change = wanted - mode->speed;
    return stick(change, fabs(mode_throttle_speed(mode, change > 0 ? 1 : -1) - mode->speed));
}

// The elevator is the strongest control, so it rolls until the turn is overhead, and pulls. The
// rudder makes small corrections, for which the wings stay nearly level.
static FlightInput fly_freely(const Craft *craft, const Wish *wish) {
    const Aerobatics *rates = &craft->mode->aerobatics;
    Vec3 error = quat_turn(quat_between(craft->forward, wish->direction));
    Vec3 turn = vec3_along(learn_drift(craft, wish->direction), error, firmness(craft));
    Vec3 pull = vec3_cross(turn, craft->forward), sky = vec3_across(vec3(0, 1, 0), craft->forward);
    if (vec3_length(error) < PUSH_OVER)
        pull = vec3_along(pull, sky, maximum(-vec3_dot(pull, sky), 0));
    pull = vec3_along(pull, sky, 0.05 * rates->pitch_rate + 0.5 * rates->yaw_rate);

    Quat to_body = quat_inverse(craft->rotation);
    double speed = vec3_length(craft->body->own);
    turn = quat_rotate(
        to_body, vec3_sub(turn, aerobatic_bend(craft->body, craft->mode, craft->rotation, speed)));
    pull = quat_rotate(to_body, pull);
    double roll = maths_atan2(-pull.x, pull.y + 1e-3);
    return (FlightInput){.pitch = stick(turn.x, rates->pitch_rate),
                         .yaw = stick(turn.y, rates->yaw_rate),
                         .roll = stick(firmness(craft) * roll, rates->roll_rate),
                         .throttle = find_throttle(craft, wish->speed)};
}

FlightInput work_controls(const Craft *craft, const Wish *wish) {
    if (craft->mode->kind == MODE_AEROBATIC) return fly_freely(craft, wish);
    return craft->is_winged ? fly_wings(craft, wish) : fly_level(craft, wish);
}
