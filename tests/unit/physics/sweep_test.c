#include "unit/unit.h"

#include "base/memory.h"
#include "physics/query.h"
#include "reference.h"

#define TOLERANCE 1e-5

static Vec3 random_vector(uint64_t *seed, double low, double high) {
    double x = random_between(seed, low, high), y = random_between(seed, low, high);
    return vec3(x, y, random_between(seed, low, high));
}

// A star, a patch of hills, or loose triangles.
static CollisionMesh *random_mesh(uint64_t *seed, Shape shape) {
    static const double INDICES[] = {1, 2, 3, 3, 2, 4, 4, 5, 6};
    double numbers[18];
    Error error;
    for (int i = 0; i < 18; i++) numbers[i] = random_between(seed, -2, 2);
    if (shape == SHAPE_MESH) return mesh_from_lists(numbers, 18, INDICES, 9, &error);
    if (shape == SHAPE_HEIGHTFIELD) return mesh_from_heights(numbers, 12, 4, 1.5, 1, &error);
    for (int i = 0; i < 18; i += 2) {
        double reach = 2.5 + numbers[i];
        numbers[i] = reach * cos(i * PI / 9);
        numbers[i + 1] = reach * sin(i * PI / 9);
    }
    return mesh_from_outline(numbers, 18, 2, &error);
}

static ColliderId add_random(World *world, uint64_t *seed, Shape shape, Vec3 position) {
    Collider collider = collider_default(shape);
    Vec3 axis = vec3_unit_or(random_vector(seed, -1, 1), vec3(0, 1, 0));
    Vec3 scale = random_vector(seed, 0.5, 2);
    if (shape < SHAPE_PRISM && shape != SHAPE_BOX) scale.z = scale.x;
    if (shape == SHAPE_SPHERE || shape == SHAPE_CAPSULE) scale.y = scale.x;
    collider.placement =
        (Placement){position, quat_around(axis, random_between(seed, 0, 6)), scale};
    collider.size = random_vector(seed, 0.01, 4);
    collider.radius = random_between(seed, 0.1, 2);
    collider.height = 2 * collider.radius + random_between(seed, 0, 3);
    if (shape >= SHAPE_PRISM) assert_non_null(collider.mesh = random_mesh(seed, shape));
    ColliderId id;
    Error error;
    assert_true(world_add(world, collider, &id, &error));
    mesh_release(collider.mesh);
    return id;
}

// Steps by the clearance, so only a graze shorter than the least step could slip past.
static void assert_clear(const World *world, Vec3 from, Vec3 to, double radius) {
    double length = vec3_distance(from, to);
    for (double at = 0; at < length;) {
        double gap = reference_distance(world, vec3_lerp(from, to, at / length)) - radius;
        if (gap < -TOLERANCE) fail_msg("a sweep passed %g m through a solid\n", -gap);
        at += maximum(gap, 0.01);
    }
}

// Returns whether it hit something after the start.
static bool check_sweep(World *world, Vec3 from, Vec3 to, double radius) {
    double start = reference_distance(world, from);
    Nearest nearest;
    assert_true(world_nearest(world, from, 100, NULL, &nearest));
    assert_near(nearest.surface.distance, start, TOLERANCE);
    assert_int_equal(world_is_clear(world, from, radius, NULL), start > radius);

    Hit hit = {.fraction = 1};
    bool found = world_sweep(world, from, to, radius, NULL, &hit);
    Vec3 centre = vec3_lerp(from, to, hit.fraction);
    assert_clear(world, from, centre, radius);
    if (!found) return false;
    assert_near(hit.depth, maximum(radius - start, 0), TOLERANCE);
    assert_near(reference_distance(world, centre), radius - hit.depth, TOLERANCE);
    assert_near(vec3_distance(vec3_along(hit.point, hit.normal, radius - hit.depth), centre), 0,
                2e-3);
    return hit.fraction > 0;
}

static void sweeps_agree_with_brute_force(void **state) {
    (void)state;
    int hits = 0;
    for (uint64_t scene = 0; scene < 140; scene++) {
        uint64_t seed = hash_mix(scene);
        Vec3 origin = scene % 2 ? vec3(4000, -900, 4000) : vec3(0, 0, 0);
        World world = {0};
        for (uint64_t i = 0; i < 3; i++)
            add_random(&world, &seed, (scene + i * i) % 7,
                       vec3_add(origin, random_vector(&seed, -3, 3)));
        for (int i = 0; i < 150; i++) {
            Vec3 from = vec3_add(origin, random_vector(&seed, -8, 8));
            Vec3 to = vec3_add(origin, random_vector(&seed, -5, 5));
            if (i % 5 == 0) to = vec3(from.x, to.y, from.z);
            hits += check_sweep(&world, from, to, i % 3 ? random_between(&seed, 0.02, 1.5) : 0);
        }
        world_free(&world);
    }
    assert_in_range(hits, 4000, 15000);
}

static void move_by(World *world, ColliderId id, Vec3 move) {
    Collider changed = *world_collider(world, id);
    Error error;
    changed.placement.position = vec3_add(changed.placement.position, move);
    assert_true(world_change(world, changed, &error));
}

static bool same_hit(World *a, World *b, Vec3 from, Vec3 to) {
    Hit first, second;
    bool found = world_sweep(a, from, to, 0.5, NULL, &first);
    assert_int_equal(found, world_sweep(b, from, to, 0.5, NULL, &second));
    if (!found) return false;
    assert_int_equal(first.collider->id.serial, second.collider->id.serial);
    assert_memory_equal(&first, &second, offsetof(Hit, collider));
    return true;
}

static void a_mended_tree_answers_as_a_fresh_one(void **state) {
    (void)state;
    enum { COUNT = 200 };
    uint64_t seed = 7;
    World world = {0}, fresh = {0};
    ColliderId ids[COUNT] = {0};
    int hits = 0;
    for (int round = 0; round < 3000; round++) {
        ColliderId *id = &ids[(int)random_between(&seed, 0, COUNT)];
        if (!world_collider(&world, *id))
            *id = add_random(&world, &seed, round % 7, random_vector(&seed, -30, 30));
        else if (round % 4 == 0)
            world_remove(&world, *id);
        else
            move_by(&world, *id, vec3_scale(random_vector(&seed, -1, 1), round % 2 ? 1 : 15));
        world_copy(&fresh, &world);
        for (int i = 0; i < 5; i++) {
            Vec3 from = random_vector(&seed, -30, 30);
            hits += same_hit(&world, &fresh, from, random_vector(&seed, -30, 30));
        }
    }
    assert_true(hits > 3000);
    world_free(&world);
    world_free(&fresh);
    assert_int_equal(memory_counts().blocks, 0);
}

static void moving_colliders_allocate_nothing(void **state) {
    (void)state;
    uint64_t seed = 3;
    World world = {0};
    for (int i = 0; i < 64; i++) add_random(&world, &seed, i % 7, random_vector(&seed, -30, 30));
    world_tree(&world);
    size_t before = memory_counts().allocations;
    for (int i = 0; i < 20000; i++) {
        move_by(&world, world.slots[i % 64].id, random_vector(&seed, -4, 4));
        world_overlap(&world, random_vector(&seed, -30, 30), 5, NULL);
    }
    assert_int_equal(memory_counts().allocations, before);
    world_free(&world);
}

// Each is nested in the next, which is the worst case for building and for inserting.
static void lopsided_worlds_keep_the_tree_shallow(void **state) {
    (void)state;
    World world = {0};
    Collider ball = collider_default(SHAPE_SPHERE);
    for (int i = 0; i < 3000; i++) {
        ColliderId id;
        Error error;
        ball.radius = 1e-3 * pow(1.005, i);
        ball.placement.position.x = i % 2 ? ball.radius : 0;
        assert_true(world_add(&world, ball, &id, &error));
        assert_int_equal(world_overlap(&world, vec3(0, 0, 0), 1e-4, NULL).count, i + 1);
    }
    const Tree *tree = world_tree(&world);
    for (size_t node = 0; node < tree->count; node++) {
        int depth = 1;
        for (int32_t at = tree->above[node]; at >= 0; at = tree->above[at / LANES]) depth++;
        assert_true(depth <= TREE_DEPTH_LIMIT);
    }
    world_free(&world);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(sweeps_agree_with_brute_force),
                                       cmocka_unit_test(a_mended_tree_answers_as_a_fresh_one),
                                       cmocka_unit_test(moving_colliders_allocate_nothing),
                                       cmocka_unit_test(lopsided_worlds_keep_the_tree_shallow)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
