#include "unit/unit.h"

#include "random_shapes.h"

#include <string.h>

static void offset_case(PathWorkspace *workspace, uint64_t seed, Outlines *input,
                        Outlines *result) {
    ShapeSource source = shape_source(seed, seed % SHAPES_KINDS);
    random_shapes(&source, input);
    OffsetStyle style = OFFSET_DEFAULTS;
    style.distance = style.fillet = 0.5;
    Error error;
    assert_true(path_offset(workspace, input, style, result, &error));
}

static void reuse_allocates_nothing_and_changes_no_result(void **state) {
    (void)state;
    size_t blocks = memory_counts().blocks;
    PathWorkspace *used = path_workspace_new();
    Outlines input = {0}, result = {0}, expected = {0};
    for (uint64_t seed = 0; seed < 100; seed++) offset_case(used, seed, &input, &result);

    for (uint64_t seed = 0; seed < 100; seed++) {
        size_t allocations = memory_counts().allocations;
        offset_case(used, seed, &input, &result);
        assert_int_equal(memory_counts().allocations, allocations);

        PathWorkspace *fresh = path_workspace_new();
        offset_case(fresh, seed, &input, &expected);
        path_workspace_free(fresh);
        assert_int_equal(result.points.count, expected.points.count);
        assert_memory_equal(result.points.at, expected.points.at,
                            result.points.count * sizeof(GridPoint));
    }
    path_workspace_free(used);
    outlines_free(&input);
    outlines_free(&result);
    outlines_free(&expected);
    assert_int_equal(memory_counts().blocks, blocks);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reuse_allocates_nothing_and_changes_no_result)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
