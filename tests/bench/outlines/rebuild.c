#include "rebuild.h"

#include "motion/flight/flight.h"
#include "peers.h"

#include <stdio.h>
#include <stdlib.h>

enum { RIDES = 300, JOINING_TICKS = 120, TIMED_TICKS = 10, ROUNDS = 5 };

#define TICK (1.0 / 120)

static void require(bool holds, const char *message) {
    if (holds) return;
    fprintf(stderr, "%s\n", message);
    exit(1);
}

static void add_prism(World *world, const GridPoint *ring, size_t count) {
    double outline[2 * PRISM_POINT_LIMIT];
    for (size_t i = 0; i < count; i++) {
        outline[2 * i] = grid_metres(ring[i].x);
        outline[2 * i + 1] = grid_metres(ring[i].y);
    }
    Error error;
    Collider prism = collider_default(SHAPE_PRISM);
    prism.placement.rotation = quat_around(vec3(1, 0, 0), PI / 2);
    prism.mesh = mesh_from_outline(outline, 2 * count, 10, &error);
    ColliderId id;
    require(prism.mesh && world_add(world, prism, &id, &error), error.message);
    mesh_release(prism.mesh);
}

static void nudge(World *world, ColliderId id) {
    Error error;
    Collider moved = *world_collider(world, id);
    moved.placement.position.x += 1e-3;
    require(world_change(world, moved, &error), error.message);
}

static bool find_ride(World *world, const Mode *mode, uint64_t *stream, double half_side,
                      Body *body) {
    Vec3 position = {random_between(stream, -half_side, half_side), 0, 0};
    position.z = random_between(stream, -half_side, half_side);
    if (!world_is_clear(world, position, 2)) return false;
    *body = (Body){.position = position, .radius = 0.5, .own = {0, 0, -mode->speed}};
    FlightReport report;
    for (int tick = 0; tick < JOINING_TICKS; tick++)
        flight_step(body, mode, &(FlightInput){0}, TICK, world, &report);
    return ride_active(&body->ride);
}

static double time_ticks(World *world, const Mode *mode, Body body) {
    double start = cpu_seconds();
    for (int tick = 0; tick < TIMED_TICKS; tick++) {
        FlightReport report;
        nudge(world, body.ride.collider);
        flight_step(&body, mode, &(FlightInput){0}, TICK, world, &report);
        require(!report.left, "the rider fell off a wall that moved");
    }
    return (cpu_seconds() - start) / TIMED_TICKS;
}

double time_rebuild(const Outlines *level) {
    World world = {0};
    for (size_t i = 0; i < level->rings.count; i++)
        add_prism(&world, outlines_ring(level, i), level->rings.at[i].count);
    Mode mode = mode_default(MODE_CRUISE);
    mode.walls = WALLS_RIDE;
    mode.clearance = 1.5;

    uint64_t stream = 1;
    double total = 0;
    for (int rides = 0; rides < RIDES;) {
        Body body;
        if (!find_ride(&world, &mode, &stream, 6 * sqrt((double)level->rings.count), &body))
            continue;
        double best = INFINITY;
        for (int round = 0; round < ROUNDS; round++)
            best = minimum(best, time_ticks(&world, &mode, body));
        total += best;
        rides++;
    }
    world_free(&world);
    return total / RIDES;
}
