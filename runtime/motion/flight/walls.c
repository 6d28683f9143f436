// How cruise, glide, aerobatic and custom modes meet walls.
#include "motion/body/deflect.h"
#include "motion/body/slide.h"
#include "motion/flight/modes.h"
#include "motion/ride/ride.h"

// Wings keep what is left after a glancing blow, and are halted by a squarer one.
static void stop_at_walls(Step *step) {
    Body *body = step->body;
    double speed = vec3_length(body->own);
    Planes planes = slide(step, vec3_scale(body->own, step->dt));
    body->own = planes_allow(&planes, body->own);
    if (!planes.count || !is_winged(body->mode)) return;
    double left = vec3_length(body->own);
    if (left > speed / 2)
        body_face(body, vec3_scale(body->own, 1 / left));
    else
        body->own = vec3(0, 0, 0);
}

// Wind and knocks do not turn the nose: walls simply block them.
static void move_with_drift(Step *step) {
    Body *body = step->body;
    Planes planes = slide(step, vec3_scale(vec3_add(body->drift, body->carried), step->dt));
    body->drift = planes_allow(&planes, body->drift);
    body->carried = planes_allow(&planes, body->carried);
}

void meet_walls(Step *step) {
    Body *body = step->body;
    steer_in_plane(step);
    if (!step->world) {
        step_move_to(step, vec3_along(body->position, body_velocity(body), step->dt));
        return;
    }
    switch (step->mode->walls) {
    case WALLS_DEFLECT: deflect(step); break;
    case WALLS_STOP: stop_at_walls(step); break;
    case WALLS_RIDE: ride_walls(step); break;
    }
    move_with_drift(step);
}
