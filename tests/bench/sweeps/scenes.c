#include "scenes.h"

#include "bench/measure.h"

enum { HILL_CELLS = 316, MIXED_COUNT = 10000, MIXED_SIDE = 400 };

static Vec3 in_cube(uint64_t *seed, double low, double high) {
    double x = random_between(seed, low, high), y = random_between(seed, low, high);
    return vec3(x, y, random_between(seed, low, high));
}

Vec3 any_direction(uint64_t *seed) {
    double yaw = random_between(seed, -PI, PI);
    return vec3_heading(yaw, asin(random_between(seed, -1, 1)));
}

static void add(World *world, Collider collider) {
    ColliderId id;
    Error error;
    require(world_add(world, collider, &id, &error), error.message);
    collider_release(&collider);
}

static double hill_height(double x, double z) {
    return 4 * sin(x * 0.05) * cos(z * 0.04) + sin(x * 0.21 + 1) * sin(z * 0.17);
}

// An open mesh, as Bullet's is.
static Collider hills(size_t columns, size_t rows, size_t first_row) {
    Collider collider = collider_default(SHAPE_MESH);
    CollisionMesh *mesh = mesh_begin(columns * rows, 2 * columns * rows, NULL, 0);
    for (size_t i = 0; i < columns * rows; i++) {
        size_t x = i % columns, z = first_row + i / columns;
        mesh->vertices[i] = vec3((double)x, hill_height((double)x, (double)z), (double)z);
        if (x + 1 == columns || z + 1 == first_row + rows) continue;
        mesh_add_triangle(mesh, i, i + columns, i + 1);
        mesh_add_triangle(mesh, i + 1, i + columns, i + columns + 1);
    }
    Error error;
    collider.mesh = mesh_finish(mesh, &error);
    return collider;
}

static Vec3 above_hills(const Scene *scene, uint64_t *seed) {
    Vec3 point = in_cube(seed, 0, scene->side);
    point.y = hill_height(point.x, point.z) + random_between(seed, 0.7, 3);
    return point;
}

// In strips, where one mesh would pass the limit of triangles.
Scene make_terrain(double size) {
    size_t cells = (size_t)(HILL_CELLS * sqrt(size)), most_rows = MESH_TRIANGLE_LIMIT / (2 * cells);
    Scene scene = {.side = (double)cells, .start = above_hills};
    for (size_t row = 0; row < cells; row += most_rows)
        add(&scene.world,
            hills(cells + 1, (cells - row < most_rows ? cells - row : most_rows) + 1, row));
    world_tree(&scene.world);
    return scene;
}

static Vec3 above_land(const Scene *scene, uint64_t *seed) {
    Vec3 point = in_cube(seed, 0, scene->side);
    point.y = terrain_height(scene->world.slots[0].terrain, point.x, point.z) +
              random_between(seed, 0.7, 3);
    return point;
}

static Scene scene_of_heights(int cells, double spacing) {
    Collider collider = collider_default(SHAPE_TERRAIN);
    Terrain *terrain = collider.terrain =
        terrain_begin((TerrainLayout){cells + 1, .size = cells * spacing});
    for (int i = 0; i < terrain->tiles_across * terrain->tiles_across; i++) {
        TerrainTile *tile = tile_new();
        for (int k = 0; k < TILE_SAMPLES; k++) {
            int x = clamp_index(i % terrain->tiles_across * TILE_CELLS + k % TILE_SIDE, cells);
            int z = clamp_index(i / terrain->tiles_across * TILE_CELLS + k / TILE_SIDE, cells);
            tile->heights[k] = (float)(spacing * hill_height(x, z));
        }
        terrain_set_tile(terrain, i, tile);
    }
    terrain_finish(terrain);
    Scene scene = {.side = cells * spacing, .start = above_land};
    add(&scene.world, collider);
    return scene;
}

Scene make_grid(double size) {
    Scene scene = scene_of_heights((int)(HILL_CELLS * sqrt(size)), 1);
    scene.start = above_hills;
    return scene;
}

Scene make_land(double size) {
    (void)size;
    return scene_of_heights(TERRAIN_SAMPLE_LIMIT - 1, 4);
}

static void add_heights(Peer *peer, const Terrain *terrain) {
    int side = terrain->layout.samples;
    float *heights = memory_new((size_t)side * side, sizeof *heights);
    for (int i = 0; i < side * side; i++) heights[i] = terrain_sample(terrain, i % side, i / side);
    peer_add_heights(peer, heights, side, terrain->spacing,
                     maximum(terrain->range.high, -terrain->range.low));
    memory_free(heights);
}

static Vec3 among_shapes(const Scene *scene, uint64_t *seed) {
    return in_cube(seed, -scene->side / 2, scene->side / 2);
}

static Collider any_convex(uint64_t *seed, int number, double side) {
    static const Shape SHAPES[] = {SHAPE_SPHERE, SHAPE_BOX, SHAPE_CAPSULE};
    Collider collider = collider_default(SHAPES[number % 3]);
    collider.placement.position = in_cube(seed, -side / 2, side / 2);
    Vec3 axis = any_direction(seed);
    collider.placement.rotation = quat_around(axis, random_between(seed, 0, PI));
    collider.size = in_cube(seed, 1, 8);
    collider.radius = random_between(seed, 0.5, 3);
    collider.height = 2 * collider.radius + random_between(seed, 1, 6);
    return collider;
}

Scene make_mixed(double size) {
    Scene scene = {.side = MIXED_SIDE * cbrt(size), .start = among_shapes};
    uint64_t seed = 1;
    for (int i = 0; i < MIXED_COUNT * size; i++)
        add(&scene.world, any_convex(&seed, i, scene.side));
    world_tree(&scene.world);
    return scene;
}

World make_village(int colliders, int meshes) {
    World world = {0};
    uint64_t seed = 3;
    for (int i = 0; i < colliders; i++) {
        Collider collider = i < meshes ? hills(40, 40, 0) : any_convex(&seed, i, MIXED_SIDE);
        collider.placement.position = in_cube(&seed, -MIXED_SIDE / 2.0, MIXED_SIDE / 2.0);
        add(&world, collider);
    }
    return world;
}

Peer *peer_of(const World *world) {
    static const PeerShape SHAPES[] = {
        [SHAPE_SPHERE] = PEER_SPHERE, [SHAPE_BOX] = PEER_BOX, [SHAPE_CAPSULE] = PEER_CAPSULE};
    Peer *peer = peer_new();
    for (const Collider *c = world->slots; c < world->slots + world->slot_count; c++) {
        if (c->terrain)
            add_heights(peer, c->terrain);
        else if (c->mesh)
            peer_add_mesh(peer, &c->mesh->vertices->x, c->mesh->vertex_count, c->mesh->indices,
                          c->mesh->triangle_count);
        else
            peer_add_convex(peer, SHAPES[c->shape], &c->half.x, &c->placement.position.x,
                            &c->placement.rotation.x);
    }
    peer_optimise(peer);
    return peer;
}
