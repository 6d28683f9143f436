#include "unit/unit.h"

#include "base/spelling.h"

static void counts_edits(void **state) {
    (void)state;
    assert_int_equal(spelling_distance("SPACE", "space"), 0);
    assert_int_equal(spelling_distance("spcae", "space"), 1);
    assert_int_equal(spelling_distance("max_sped", "max_speed"), 1);
    assert_int_equal(spelling_distance("", "drag"), 4);
    assert_int_equal(spelling_distance("[", "{"), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(counts_edits)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
