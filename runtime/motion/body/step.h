// One step of one body while it is under way: what it was given, and what has happened so far.
#pragma once

#include "motion/body/body.h"
#include "physics/query.h"

enum { ROUTE_LIMIT = 32 };

typedef struct {
    bool hit, joined, left, stalled, landed, flapped;

    // Of the hardest hit.
    ColliderId collider;
    Vec3 point, normal;
    double impact; // the speed of closing; 0 where the body swerved before touching

    TriggerSet entered, exited;
} FlightReport;

typedef struct {
    Body *body;
    const Mode *mode;
    const FlightInput *input;
    double dt;
    World *world; // may be NULL
    FlightReport *report;
    ModeKind mode_before;
    double swerved; // the yaw that walls have added
    Vec3 route[ROUTE_LIMIT];
    int route_count;
} Step;

// Whether velocity is being handed over from another mode.
static inline bool step_changes_mode(const Step *step) {
    return step->mode_before != step->mode->kind && step->mode_before != MODE_NONE;
}

void step_move_to(Step *step, Vec3 position); // in a straight line, with no test
bool step_sweep(const Step *step, Vec3 from, Vec3 move, Hit *hit);
void step_note_hit(Step *step, const Hit *hit, double impact);

void check_triggers(Step *step);
