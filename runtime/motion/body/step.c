#include "motion/body/step.h"

void step_move_to(Step *step, Vec3 position) {
    step->body->position = position;
    if (step->route_count < ROUTE_LIMIT) step->route_count++;
    step->route[step->route_count - 1] = position;
}

bool step_sweep(const Step *step, Vec3 from, Vec3 move, Hit *hit) {
    return step->world && world_sweep(step->world, from, vec3_add(from, move), step->body->radius,
                                      &step->body->filter, hit);
}

void step_note_hit(Step *step, const Hit *hit, double impact) {
    FlightReport *report = step->report;
    if (report->hit && impact <= report->impact) return;
    report->hit = true;
    report->collider = hit->collider->id;
    report->point = hit->point;
    report->normal = hit->normal;
    report->impact = maximum(impact, 0);
}
