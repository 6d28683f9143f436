// Sweeps and rays beside Bullet's, and what a snapshot of a world costs.
#include "peer.h"
#include "physics/query.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { QUERIES = 20000, ROUNDS = 7, GRID = 317, MIXED_COUNT = 10000 };

#define RADIUS 0.5
#define AGREEMENT 0.05 // metres; Bullet's casts are iterative, and in floats
#define LEAST_AGREEING 0.99

typedef struct {
    const char *name;
    World world;
    Peer *peer;
    Vec3 (*start)(uint64_t *seed);
} Scene;

typedef struct {
    Vec3 from, to;
    double ours, theirs;
} Query;

static double cpu_seconds(void) {
    return (double)clock() / CLOCKS_PER_SEC;
}

static Vec3 in_cube(uint64_t *seed, double low, double high) {
    double x = random_between(seed, low, high), y = random_between(seed, low, high);
    return vec3(x, y, random_between(seed, low, high));
}

static Vec3 any_direction(uint64_t *seed) {
    double yaw = random_between(seed, -PI, PI);
    return vec3_heading(yaw, asin(random_between(seed, -1, 1)));
}

static void add(World *world, Collider collider) {
    ColliderId id;
    Error error;
    if (world_add(world, collider, &id, &error)) return;
    fprintf(stderr, "%s\n", error.message);
    exit(1);
}

static double hill_height(double x, double z) {
    return 4 * sin(x * 0.05) * cos(z * 0.04) + sin(x * 0.21 + 1) * sin(z * 0.17);
}

// An open mesh, as Bullet's is.
static Collider hills(size_t side) {
    Collider collider = collider_default(SHAPE_MESH);
    Mesh *mesh = mesh_begin(side * side, 2 * side * side, NULL, 0);
    for (size_t i = 0; i < side * side; i++) {
        size_t x = i % side, z = i / side;
        mesh->vertices[i] = vec3((double)x, hill_height((double)x, (double)z), (double)z);
        if (x + 1 == side || z + 1 == side) continue;
        mesh_add_triangle(mesh, i, i + side, i + 1);
        mesh_add_triangle(mesh, i + 1, i + side, i + side + 1);
    }
    Error error;
    collider.mesh = mesh_finish(mesh, &error);
    return collider;
}

static Vec3 above_hills(uint64_t *seed) {
    Vec3 point = in_cube(seed, 0, GRID - 1);
    point.y = hill_height(point.x, point.z) + random_between(seed, 0.7, 3);
    return point;
}

static Scene terrain(void) {
    Scene scene = {.name = "terrain", .peer = peer_new(), .start = above_hills};
    Collider ground = hills(GRID);
    const Mesh *mesh = ground.mesh;
    add(&scene.world, ground);
    peer_add_mesh(scene.peer, &mesh->vertices->x, mesh->vertex_count, mesh->indices,
                  mesh->triangle_count);
    mesh_release(ground.mesh);
    return scene;
}

static Vec3 among_shapes(uint64_t *seed) {
    return in_cube(seed, -200, 200);
}

static Collider any_convex(uint64_t *seed, int number) {
    static const Shape SHAPES[] = {SHAPE_SPHERE, SHAPE_BOX, SHAPE_CAPSULE};
    Collider collider = collider_default(SHAPES[number % 3]);
    collider.placement.position = among_shapes(seed);
    Vec3 axis = any_direction(seed);
    collider.placement.rotation = quat_around(axis, random_between(seed, 0, PI));
    collider.size = in_cube(seed, 1, 8);
    collider.radius = random_between(seed, 0.5, 3);
    collider.height = 2 * collider.radius + random_between(seed, 1, 6);
    return collider;
}

static Scene mixed(void) {
    Scene scene = {.name = "mixed", .peer = peer_new(), .start = among_shapes};
    uint64_t seed = 1;
    for (int i = 0; i < MIXED_COUNT; i++) {
        add(&scene.world, any_convex(&seed, i));
        const Collider *added = &scene.world.slots[i];
        peer_add_convex(scene.peer, i % 3, &added->half.x, &added->placement.position.x,
                        &added->placement.rotation.x);
    }
    return scene;
}

// None starts in a solid, where the two libraries promise different things.
static void make_queries(Scene *scene, Query *queries, double length) {
    uint64_t seed = 2;
    for (Query *query = queries; query < queries + QUERIES; query++) {
        Nearest nearest;
        do query->from = scene->start(&seed);
        while (world_nearest(&scene->world, query->from, RADIUS + 0.05, &nearest));
        query->to = vec3_along(query->from, any_direction(&seed), length);
    }
}

static bool compare(Scene *scene, double length, double radius, double goal) {
    static Query queries[QUERIES];
    make_queries(scene, queries, length);
    double ours = INFINITY, theirs = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        double start = cpu_seconds();
        for (Query *query = queries; query < queries + QUERIES; query++) {
            Hit hit;
            query->ours =
                world_sweep(&scene->world, query->from, query->to, radius, &hit) ? hit.fraction : 1;
        }
        double middle = cpu_seconds();
        for (Query *query = queries; query < queries + QUERIES; query++)
            query->theirs = peer_sweep(scene->peer, &query->from.x, &query->to.x, radius);
        theirs = minimum(theirs, cpu_seconds() - middle);
        ours = minimum(ours, middle - start);
    }
    double agreeing = 0, hits = 0;
    for (const Query *query = queries; query < queries + QUERIES; query++) {
        agreeing += fabs(query->ours - query->theirs) * length <= AGREEMENT;
        hits += query->ours < 1;
    }
    printf("%-8s %3.0f m %-6s %6.0f ns  Bullet %6.0f ns  %5.1fx (goal %2.0fx)  %4.1f%% hit  %.2f%% "
           "agree\n",
           scene->name, length, radius > 0 ? "sweep" : "ray", ours / QUERIES * 1e9,
           theirs / QUERIES * 1e9, theirs / ours, goal, 100 * hits / QUERIES,
           100 * agreeing / QUERIES);
    return agreeing >= LEAST_AGREEING * QUERIES;
}

static bool run_scene(Scene scene, double long_goal, double goal) {
    peer_optimise(scene.peer);
    bool agreed = compare(&scene, 20, RADIUS, long_goal);
    agreed &= compare(&scene, 1, RADIUS, goal);
    agreed &= compare(&scene, 100, 0, goal);
    peer_free(scene.peer);
    world_free(&scene.world);
    return agreed;
}

static void time_snapshots(void) {
    enum { COLLIDERS = 500, MESHES = 40, REPEATS = 200 };
    World world = {0};
    uint64_t seed = 3;
    for (int i = 0; i < COLLIDERS; i++) {
        Collider collider = i < MESHES ? hills(40) : any_convex(&seed, i);
        collider.placement.position = among_shapes(&seed);
        add(&world, collider);
        mesh_release(collider.mesh);
    }
    double best = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        double start = cpu_seconds();
        for (int i = 0; i < REPEATS; i++) {
            World saved = {0};
            world_copy(&saved, &world);
            world_copy(&world, &saved);
            world_tree(&world);
            world_free(&saved);
        }
        best = minimum(best, cpu_seconds() - start);
    }
    printf("save, restore and re-index %d colliders, %d of them meshes: %.0f us\n", COLLIDERS,
           MESHES, best / REPEATS * 1e6);
    world_free(&world);
}

int main(void) {
    bool agreed = run_scene(terrain(), 10, 3);
    agreed &= run_scene(mixed(), 2, 2);
    time_snapshots();
    if (!agreed) fputs("The results do not agree.\n", stderr);
    return !agreed;
}
