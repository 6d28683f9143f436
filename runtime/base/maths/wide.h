// Double-double arithmetic: a number of about 106 bits, held as the sum of two doubles. It carries
// the steps whose rounding would otherwise show in a result.
#pragma once

#include <float.h>
#include <math.h>
#include <stdint.h>
#include <string.h>

#if FLT_EVAL_METHOD != 0 || defined(__FAST_MATH__)
#error "The simulation needs every operation to be rounded as IEEE 754 says."
#endif

typedef struct {
    double high, low;
} Wide;

static const Wide WIDE_HALF_PI = {0x1.921fb54442d18p+0, 0x1.1a62633145c07p-54};

static inline Wide wide(double value) {
    return (Wide){value, 0};
}

static inline double wide_round(Wide a) {
    return a.high + a.low;
}

// Exact, if `factor` is a power of two of either sign.
static inline Wide wide_scale(Wide a, double factor) {
    return (Wide){a.high * factor, a.low * factor};
}

// Knuth's two-sum.
static inline Wide exact_sum(double a, double b) {
    double sum = a + b, from_b = sum - a;
    return (Wide){sum, (a - (sum - from_b)) + (b - from_b)};
}

// The same in half the operations, if `large` is zero or no smaller than `small`.
static inline Wide ordered_sum(double large, double small) {
    double sum = large + small;
    return (Wide){sum, small - (sum - large)};
}

// Two halves of 26 bits each, whose products fit in a double. `a` must be below 2^996.
static inline Wide halves(double a) {
    double spread = a * (0x1p27 + 1), high = spread - (spread - a);
    return (Wide){high, a - high};
}

// Dekker's product, which needs no fused multiply-add.
static inline Wide exact_product(double a, double b) {
    Wide x = halves(a), y = halves(b);
    double product = a * b;
    return (Wide){product,
                  x.high * y.high - product + x.high * y.low + x.low * y.high + x.low * y.low};
}

static inline Wide wide_add(Wide a, Wide b) {
    Wide sum = exact_sum(a.high, b.high);
    return ordered_sum(sum.high, sum.low + (a.low + b.low));
}

static inline Wide wide_sub(Wide a, Wide b) {
    return wide_add(a, wide_scale(b, -1));
}

static inline Wide wide_mul(Wide a, Wide b) {
    Wide product = exact_product(a.high, b.high);
    return (Wide){product.high, product.low + (a.high * b.low + a.low * b.high)};
}

static inline Wide wide_div(Wide a, Wide b) {
    double quotient = a.high / b.high;
    Wide back = exact_product(quotient, b.high);
    return (Wide){quotient, (a.high - back.high - back.low + (a.low - quotient * b.low)) / b.high};
}

static inline Wide wide_sqrt(Wide a) {
    if (a.high == 0) return wide(0);
    double root = sqrt(a.high);
    Wide back = exact_product(root, root);
    return (Wide){root, (a.high - back.high - back.low + a.low) / (2 * root)};
}

// For |x| < 2^51. The sum has no room for a fraction, so adding rounds it away.
static inline double nearest_integer(double x) {
    return x + 0x1.8p52 - 0x1.8p52;
}

// For exponents from −1022 to 1023.
static inline double power_of_two(int exponent) {
    uint64_t bits = (uint64_t)(exponent + 1023) << 52;
    double power;
    memcpy(&power, &bits, sizeof power);
    return power;
}
