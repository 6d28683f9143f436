// What the controls mean beside a wall or in a fixed plane, where the body may be upside down.
#include "motion/body/slide.h"
#include "motion/ride/rider.h"

#define STEEP (60 * DEGREE)
#define UPRIGHT (85 * DEGREE) // past this, the mode's own steering stops at the vertical
#define PLANE_RESPONSE 5.0    // with which a body that was pushed out of its plane returns

static Vec3 level_left(const Body *body) {
    return vec3_heading(body->yaw + PI / 2, 0);
}

// Over the vertical, yaw swaps ends and pitch changes sign. A key that is held through that keeps
// the meaning that it had; a new one has the upright meaning.
void note_controls(Step *step) {
    const Body *body = step->body;
    const FlightInput *input = step->input;
    Rider *rider = &step->body->rider;
    bool held = input->yaw * rider->yaw_held + input->pitch * rider->pitch_held > 0;
    Vec3 left = level_left(body);
    if (step->mode->kind == MODE_AEROBATIC) {
        left = quat_rotate(body_rotation(body), vec3(-1, 0, 0));
    } else if (held && (ride_active(&body->ride) || has_plane(step->mode))) {
        if (fabs(body->pitch) > STEEP)
            left = vec3_unit_or(vec3_across(rider->left, rider->heading), left);
        else if (vec3_dot(left, rider->left) < 0)
            left = vec3_scale(left, -1);
    }
    rider->left = left;
    rider->yaw_held = input->yaw;
    rider->pitch_held = input->pitch;
}

static Vec3 controls_direction(const Rider *rider, double yaw, double pitch) {
    return vec3_along(vec3_scale(rider->left, yaw), vec3_cross(rider->heading, rider->left), pitch);
}

Vec3 steered_change(const Step *step) {
    const Body *body = step->body;
    const Rider *rider = &body->rider;
    double most = step->mode->turn_rate * step->dt;
    if (!is_winged(step->mode->kind))
        return vec3_limit(vec3_across(vec3_unit_or(body->own, rider->heading), rider->heading),
                          most);
    bool held = rider->yaw_held != 0 || rider->pitch_held != 0;
    bool over = fabs(body->pitch) > UPRIGHT || vec3_dot(rider->left, level_left(body)) < 0;
    if (!held || !over || body->wing.stall_left > 0 || step->mode->kind == MODE_AEROBATIC)
        return vec3_across(body_forward(body), rider->heading);
    return vec3_scale(controls_direction(rider, body->wing.yaw_input, body->wing.pitch_input),
                      most);
}

// It takes the keys as they are, not eased, so that leaving is prompt. Steering that is mostly
// across the plane is a wish to climb, and does not count.
bool steers_away(const Step *step, const Ride *ride, Vec3 heading) {
    Vec3 steering = controls_direction(&step->body->rider, step->input->yaw, step->input->pitch);
    if (!is_winged(step->mode->kind))
        steering =
            vec3_scale(steered_change(step), 1 / maximum(step->mode->turn_rate * step->dt, 1e-12));
    double away = vec3_dot(steering, ride_outward(ride, heading));
    double across = has_plane(step->mode) ? 0 : fabs(vec3_dot(steering, ride->axis));
    return away > maximum(step->mode->leave_input, 0.8 * across);
}

void take_heading(Step *step, Vec3 heading, double speed) {
    Body *body = step->body;
    double yaw = body->yaw;
    body->own = vec3_scale(heading, speed);
    body->rider.heading = heading;
    body_face(body, heading);
    step->swerved += wrap_angle(body->yaw - yaw);
}

void steer_in_plane(Step *step) {
    Body *body = step->body;
    Rider *rider = &body->rider;
    if (!has_plane(step->mode)) return;
    Vec3 normal = step->mode->plane;
    if (!rider->has_depth) rider->depth = vec3_dot(body->position, normal);
    rider->has_depth = true;
    body->drift = vec3_across(body->drift, normal);
    body->carried = vec3_across(body->carried, normal);
    if (!is_winged(step->mode->kind)) {
        body->own = vec3_across(body->own, normal);
        return;
    }
    Vec3 heading = vec3_across(vec3_add(rider->heading, steered_change(step)), normal);
    heading = vec3_unit_or(heading, window_at(body->position, normal, 0).x_axis);
    body->own = vec3_scale(heading, vec3_length(body->own));
    body_face(body, heading);
    // Yaw that is only a swap of ends is no turn to bank into.
    if (fabs(normal.y) < 1e-6) step->swerved += wrap_angle(body->yaw - body->latest.yaw);
}

void return_to_plane(Step *step) {
    Body *body = step->body;
    Vec3 normal = step->mode->plane;
    double off = body->rider.depth - vec3_dot(body->position, normal);
    if (fabs(off) > 1e-9) slide(step, vec3_scale(normal, off * easing(PLANE_RESPONSE, step->dt)));
}
