#include "unit/unit.h"

#include "base/memory.h"
#include "motion/flock/flock.h"

// Each way to follow, with noise at each place, scripted or not.
enum { VARIANTS = 3 * 2 * 2 };

static void fill(Flock *flock, int variant) {
    Error error;
    FlockOptions options = flock_default_options();
    options.follow = variant % 3;
    options.noise_at = variant / 3 % 2;
    options.carry = 0.7;
    options.noise_growth = 0.01;
    flock_init(flock, options);
    assert_true(flock_add_motion(flock, "sway", &error));
    flock->motions[1].noise = (Noise){{0.1, 0.2, 0.3}, {1, 2, 3}, {3, 2, 1}, {0, 1, 2}, 9};
    for (int i = 0; i < 1001; i++)
        assert_true(
            flock_add(flock, vec3(i, -i, 3), &(Vec3){i % 7, i % 5, i}, i % 11 != 0, &error));
    flock->motions[1].scripted = variant / 6;
    for (size_t i = 0; i < flock->length; i++)
        set_lane_vector(&flock->scripted_noise[i / FLOCK_LANES], i, vec3(0.1, sin((double)i), 0.3));
    flock_scatter(flock, 20, 10, 1);
    flock_send(flock, 20, vec3(5, 6, 7));
}

static uint64_t fly(Flock *flock, bool portable) {
    for (int tick = 0; tick < 200; tick++) {
        Leader leader = {vec3(tick * 0.4, 1, 4000), quat_from_angles(tick * 0.01, 0.2, 0.3), false};
        flock_step(flock, &leader, 1.0 / 120, portable);
    }
    Hash hash = {0};
    flock_hash(flock, &hash);
    return hash.value;
}

static void wide_and_portable_steps_give_the_same_bits(void **state) {
    (void)state;
    for (int variant = 0; variant < VARIANTS; variant++) {
        Flock wide, portable;
        fill(&wide, variant);
        fill(&portable, variant);
        assert_int_equal(fly(&wide, false), fly(&portable, true));
        flock_free(&wide);
        flock_free(&portable);
    }
}

static void steady_steps_allocate_nothing(void **state) {
    (void)state;
    Flock flock;
    fill(&flock, 0);
    fly(&flock, false);
    size_t before = memory_counts().allocations;
    fly(&flock, false);
    assert_int_equal(memory_counts().allocations, before);
    flock_free(&flock);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(wide_and_portable_steps_give_the_same_bits),
                                       cmocka_unit_test(steady_steps_allocate_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
