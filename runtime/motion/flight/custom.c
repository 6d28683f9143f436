// A mode whose velocity comes from a script.
#include "motion/flight/modes.h"

void propose_custom(Step *step) {
    Body *body = step->body;
    Vec3 velocity = step->input->velocity;
    if (step_changes_mode(step)) body->drift = vec3_sub(body_velocity(body), velocity);
    body->own = velocity;
    body->carried = vec3(0, 0, 0);
}

void face_velocity(Step *step) {
    Body *body = step->body;
    Vec3 velocity = body->own;
    if (vec3_length(velocity) < 1e-6) return;
    double share = easing(step->mode->face_response, step->dt);
    body->pitch = lerp(body->pitch, vec3_pitch(velocity), share);
    if (fabs(velocity.x) + fabs(velocity.z) < 1e-6) return;
    body->yaw = wrap_angle(body->yaw + wrap_angle(vec3_yaw(velocity) - body->yaw) * share);
}
