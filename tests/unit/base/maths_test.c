// base/maths.h against MPFR. ALULA_SAMPLES sets the number of arguments drawn from each range.
#include "unit/unit.h"

#include "base/hash.h"
#include "base/maths.h"

#include <float.h>
#include <mpfr.h>
#include <stdbool.h>
#include <stdlib.h>

enum { PRECISION = 128, DEFAULT_SAMPLES = 3000 };

// Arguments are spread evenly from `low` to `high`, or over their exponents if `is_exponent`.
typedef struct {
    double low, high;
    bool is_exponent;
} Range;

#define EVERY_DOUBLE                                                                               \
    { -1074, 1023, true }
#define NEAR_ONE                                                                                   \
    { 1 - 1e-3, 1 + 1e-3, false }

typedef struct {
    const char *name;
    double (*ours)(double);
    int (*exact)(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t);
    Range ranges[3];
} Unary;

typedef struct {
    const char *name;
    double (*ours)(double, double);
    int (*exact)(mpfr_ptr, mpfr_srcptr, mpfr_srcptr, mpfr_rnd_t);
    Range ranges[4][2];
} Binary;

static const Unary UNARY[] = {
    {"sin", maths_sin, mpfr_sin, {{-7, 7, false}, {-2e6, 2e6, false}, EVERY_DOUBLE}},
    {"cos", maths_cos, mpfr_cos, {{-7, 7, false}, {-2e6, 2e6, false}, EVERY_DOUBLE}},
    {"tan", maths_tan, mpfr_tan, {{-7, 7, false}, {-2e6, 2e6, false}, EVERY_DOUBLE}},
    {"asin", maths_asin, mpfr_asin, {{-1, 1, false}, NEAR_ONE, {-60, 0, true}}},
    {"acos", maths_acos, mpfr_acos, {{-1, 1, false}, NEAR_ONE, {-60, 0, true}}},
    {"atan", maths_atan, mpfr_atan, {{-4, 4, false}, {-70, 70, true}, EVERY_DOUBLE}},
    {"exp", maths_exp, mpfr_exp, {{-2, 2, false}, {-760, 760, false}, {-60, 12, true}}},
    {"log", maths_log, mpfr_log, {{0, 4, false}, NEAR_ONE, EVERY_DOUBLE}},
    {"log2", maths_log2, mpfr_log2, {{0, 4, false}, NEAR_ONE, EVERY_DOUBLE}},
    {"log10", maths_log10, mpfr_log10, {{0, 4, false}, NEAR_ONE, EVERY_DOUBLE}},
    {"sinh", maths_sinh, mpfr_sinh, {{-2, 2, false}, {-720, 720, false}, {-40, 6, true}}},
    {"cosh", maths_cosh, mpfr_cosh, {{-2, 2, false}, {-720, 720, false}, {-40, 6, true}}},
    {"tanh", maths_tanh, mpfr_tanh, {{-2, 2, false}, {-25, 25, false}, {-40, 6, true}}},
};

#define PLANE                                                                                      \
    {                                                                                              \
        {{-1, 1, false}, {-1, 1, false}}, {{-40, 40, true}, {-40, 40, true}},                      \
            {{-1074, -1000, true}, {-1074, -1000, true}}, {EVERY_DOUBLE, EVERY_DOUBLE},            \
    }

static const Binary BINARY[] = {
    {"atan2", maths_atan2, mpfr_atan2, PLANE},
    {"hypot", maths_hypot, mpfr_hypot, PLANE},
    {"pow",
     maths_pow,
     mpfr_pow,
     {{{0, 10, false}, {-10, 10, false}},
      {{0.5, 2, false}, {-2000, 2000, false}},
      {NEAR_ONE, {-7e5, 7e5, false}},
      {EVERY_DOUBLE, {-2, 2, false}}}},
};

// Each is also tried with its sign changed.
static const double SPECIAL[] = {
    0, 1, 2, 3, 0.5, 10, INFINITY, NAN, DBL_MIN, DBL_TRUE_MIN, DBL_MAX, 0x1p53, 0x1p53 - 1, 0x1p20,
    1 - DBL_EPSILON / 2, 1 + DBL_EPSILON, 0x1p-27, 709.78, 709.79, 710.47, 745.13, 745.14, PI / 4,
    PI / 2, PI, 2 * PI, 1e22,
    // The doubles that lie closest to a multiple of π/2: of all, and of those below 2^20.
    0x1.6ac5b262ca1ffp+849, 0x1.6c6cbc45dc8dep+5};

#define COUNT(array) (sizeof(array) / sizeof *(array))

static double special(size_t index) {
    return index % 2 ? -SPECIAL[index / 2] : SPECIAL[index / 2];
}

static double draw(uint64_t *stream, Range range) {
    double value = random_between(stream, range.low, range.high);
    if (!range.is_exponent) return value;
    double size = ldexp(random_between(stream, 1, 2), (int)floor(value));
    return random_unit(stream) < 0.5 ? size : -size;
}

static int samples(void) {
    const char *wanted = getenv("ALULA_SAMPLES");
    return wanted ? atoi(wanted) : DEFAULT_SAMPLES;
}

// How far `ours` is from `exact`, in units in the last place. Changes `exact`.
static double ulps_from(double ours, mpfr_t exact) {
    double rounded = mpfr_get_d(exact, MPFR_RNDN);
    if (isnan(rounded) || isnan(ours)) return isnan(rounded) && isnan(ours) ? 0 : INFINITY;
    if (!signbit(ours) != !signbit(rounded)) return INFINITY;
    if (isinf(rounded) || mpfr_zero_p(exact)) return ours == rounded ? 0 : INFINITY;
    long last_place = mpfr_get_exp(exact) - DBL_MANT_DIG;
    mpfr_sub_d(exact, exact, ours, MPFR_RNDN);
    mpfr_div_2si(exact, exact, last_place < -1074 ? -1074 : last_place, MPFR_RNDN);
    return fabs(mpfr_get_d(exact, MPFR_RNDN));
}

static double unary_error(const Unary *function, double x) {
    MPFR_DECL_INIT(exact, PRECISION);
    mpfr_set_d(exact, x, MPFR_RNDN);
    function->exact(exact, exact, MPFR_RNDN);
    double ours = function->ours(x), error = ulps_from(ours, exact);
    if (!(error < 1)) fail_msg("%s(%a) is %a: %g ulps out\n", function->name, x, ours, error);
    return error;
}

static double binary_error(const Binary *function, double x, double y) {
    MPFR_DECL_INIT(exact, PRECISION);
    MPFR_DECL_INIT(second, PRECISION);
    mpfr_set_d(exact, x, MPFR_RNDN);
    mpfr_set_d(second, y, MPFR_RNDN);
    function->exact(exact, exact, second, MPFR_RNDN);
    double ours = function->ours(x, y), error = ulps_from(ours, exact);
    if (!(error < 1))
        fail_msg("%s(%a, %a) is %a: %g ulps out\n", function->name, x, y, ours, error);
    return error;
}

static void functions_of_one_number_are_within_one_ulp(void **state) {
    (void)state;
    uint64_t stream = 1;
    for (const Unary *function = UNARY; function < UNARY + COUNT(UNARY); function++) {
        double worst = 0;
        for (size_t i = 0; i < 2 * COUNT(SPECIAL); i++)
            worst = maximum(worst, unary_error(function, special(i)));
        for (size_t range = 0; range < COUNT(function->ranges); range++)
            for (int left = samples(); left > 0; left--)
                worst =
                    maximum(worst, unary_error(function, draw(&stream, function->ranges[range])));
        print_message("%s: %.3f ulps at worst\n", function->name, worst);
    }
}

static void functions_of_two_numbers_are_within_one_ulp(void **state) {
    (void)state;
    uint64_t stream = 2;
    for (const Binary *function = BINARY; function < BINARY + COUNT(BINARY); function++) {
        double worst = 0;
        for (size_t i = 0; i < 2 * COUNT(SPECIAL); i++)
            for (size_t j = 0; j < 2 * COUNT(SPECIAL); j++)
                worst = maximum(worst, binary_error(function, special(i), special(j)));
        for (size_t range = 0; range < COUNT(function->ranges); range++) {
            for (int left = samples(); left > 0; left--) {
                double x = draw(&stream, function->ranges[range][0]);
                double y = draw(&stream, function->ranges[range][1]);
                worst = maximum(worst, binary_error(function, x, y));
            }
        }
        print_message("%s: %.3f ulps at worst\n", function->name, worst);
    }
}

// Taking the turns off these angles cancels nearly all of their digits.
static void angles_beside_quarter_turns_are_within_one_ulp(void **state) {
    (void)state;
    for (int quarters = 1; quarters < 2000000; quarters += 1 + quarters / 100)
        for (int function = 0; function < 3; function++)
            unary_error(&UNARY[function], quarters * (PI / 2));
}

static void sincos_agrees_with_sin_and_cos(void **state) {
    (void)state;
    uint64_t stream = 3;
    for (int left = samples(); left > 0; left--) {
        double angle = draw(&stream, (Range){-30, 30, true});
        SinCos both = maths_sincos(angle);
        assert_true(both.sin == maths_sin(angle) && both.cos == maths_cos(angle));
    }
}

static void results_that_a_double_can_hold_are_exact(void **state) {
    (void)state;
    for (int base = 2; base <= 1000; base++) {
        int64_t power = base;
        for (int exponent = 1; power < (int64_t)1 << 53; exponent++, power *= base) {
            assert_true(maths_pow(base, exponent) == power);
            assert_true(maths_pow(-base, exponent) == (exponent % 2 ? -power : power));
            assert_true(maths_pow(base * base, exponent / 2.0) == power);
            if (base == 10) assert_true(maths_log10(power) == exponent);
        }
    }
    for (int exponent = -1074; exponent <= 1023; exponent++) {
        assert_true(maths_pow(2, exponent) == ldexp(1, exponent));
        assert_true(maths_log2(ldexp(1, exponent)) == exponent);
    }
    assert_true(maths_pow(10, 22) == 1e22);
    assert_true(maths_hypot(3e200, 0) == 3e200 && maths_hypot(5, 12) == 13);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(functions_of_one_number_are_within_one_ulp),
        cmocka_unit_test(functions_of_two_numbers_are_within_one_ulp),
        cmocka_unit_test(angles_beside_quarter_turns_are_within_one_ulp),
        cmocka_unit_test(sincos_agrees_with_sin_and_cos),
        cmocka_unit_test(results_that_a_double_can_hold_are_exact),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    mpfr_free_cache();
    return failures;
}
