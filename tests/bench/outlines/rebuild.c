#include "rebuild.h"

#include "bench/measure.h"
#include "motion/flight/flight.h"

enum { RIDES = 1000, JOINING_TICKS = 120, TIMED_TICKS = 4 };

#define TICK (1.0 / 120)

struct Rides {
    World world;
    Mode mode;
    Body bodies[RIDES];
};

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
    moved.placement.position.x += 1e-4;
    require(world_change(world, moved, &error), error.message);
}

static bool find_ride(World *world, const Mode *mode, uint64_t *stream, double half_side,
                      Body *body) {
    Vec3 position = {random_between(stream, -half_side, half_side), 0, 0};
    position.z = random_between(stream, -half_side, half_side);
    if (!world_is_clear(world, position, 2, NULL)) return false;
    *body = (Body){.position = position, .radius = 0.5, .own = {0, 0, -mode->speed}};
    FlightReport report;
    for (int tick = 0; tick < JOINING_TICKS; tick++)
        flight_step(body, mode, &(FlightInput){0}, TICK, world, &report);
    return ride_active(&body->ride);
}

Rides *rides_find(const Outlines *level) {
    Rides *rides = memory_new(1, sizeof *rides);
    for (size_t i = 0; i < level->rings.count; i++)
        add_prism(&rides->world, outlines_ring(level, i), level->rings.at[i].count);
    rides->mode = mode_default(MODE_CRUISE);
    rides->mode.walls = WALLS_RIDE;
    rides->mode.clearance = 1.5;
    uint64_t stream = 1;
    double half_side = 6 * sqrt((double)level->rings.count);
    for (int found = 0; found < RIDES;)
        found += find_ride(&rides->world, &rides->mode, &stream, half_side, &rides->bodies[found]);
    return rides;
}

void rides_free(Rides *rides) {
    world_free(&rides->world);
    memory_free(rides);
}

double rides_time(Rides *rides) {
    double start = cpu_seconds();
    for (int i = 0; i < RIDES; i++) {
        Body body = rides->bodies[i];
        for (int tick = 0; tick < TIMED_TICKS; tick++) {
            FlightReport report;
            nudge(&rides->world, body.ride.collider);
            flight_step(&body, &rides->mode, &(FlightInput){0}, TICK, &rides->world, &report);
            require(!report.left, "the rider fell off a wall that moved");
        }
    }
    return (cpu_seconds() - start) / (RIDES * TIMED_TICKS);
}
