// Exponentials, logarithms and powers, and the hyperbolic functions that are made of them.
#include "base/maths.h"
#include "base/maths/wide.h"

#include <stdbool.h>

// The high part has 40 bits, so that its multiples by any exponent are exact.
static const Wide LN_2 = {0x1.62e42fefa2p-1, 0x1.9ef35793c7673p-41};
static const Wide LOG2_E = {0x1.71547652b82fep+0, 0x1.777d0ffda0d24p-56};
static const Wide LOG10_E = {0x1.bcb7b1526e50ep-2, 0x1.95355baaafad3p-57};
static const Wide TWO_THIRDS = {0x1.5555555555555p-1, 0x1.5555555555555p-55};

#define EXP_LIMIT 750 // beyond this on either side, e^x is infinity or zero

// e^x = 2^twos · e^rest, where |rest| ≤ ln 2 / 2.
typedef struct {
    int twos;
    Wide rest;
} Reduced;

static inline Reduced reduce(Wide x) {
    double twos = nearest_integer(x.high * LOG2_E.high);
    return (Reduced){(int)twos, exact_sum(x.high - twos * LN_2.high, x.low - twos * LN_2.low)};
}

// e^r = 1 + r + r²/2 + r³ · exp_tail(r). The terms are paired so that they are summed in parallel.
static inline double exp_tail(double r) {
    double r2 = r * r, r4 = r2 * r2;
    double first = (1.0 / 6 + r * (1.0 / 24)) + r2 * (1.0 / 120 + r * (1.0 / 720));
    double second = (1.0 / 5040 + r * (1.0 / 40320)) + r2 * (1.0 / 362880 + r * (1.0 / 3628800));
    double third = (1.0 / 39916800 + r * (1.0 / 479001600)) +
                   r2 * (1.0 / 6227020800 + r * (1.0 / 87178291200));
    return first + r4 * (second + r4 * third);
}

// e^r − 1, to about 58 bits.
static inline Wide small_expm1(Wide r) {
    Wide square = wide_mul(r, r), head = ordered_sum(r.high, square.high / 2);
    double tail = square.high * (r.high * exp_tail(r.high) + r.low / 2);
    return ordered_sum(head.high, head.low + (r.low + square.low / 2) + tail);
}

static inline Wide small_exp(Wide r) {
    return wide_add(wide(1), small_expm1(r));
}

// In two steps, because 2^twos alone may be out of range.
static inline double times_two_to(double x, int twos) {
    return x * power_of_two(twos / 2) * power_of_two(twos - twos / 2);
}

double maths_exp(double x) {
    if (isnan(x)) return x;
    if (fabs(x) > EXP_LIMIT) return x > 0 ? INFINITY : 0;
    Reduced reduced = reduce(wide(x));
    double r = reduced.rest.high;
    Wide head = ordered_sum(1, r);
    double tail = r * r * (0.5 + r * exp_tail(r)) + reduced.rest.low * head.high;
    return times_two_to(head.high + (head.low + tail), reduced.twos);
}

// The logarithm of a finite, positive x, to about 64 bits. With x = 2^twos · m, for m near 1, and
// s = (m − 1) / (m + 1): ln m = 2s + 2s³/3 + 2s⁵/5 + ...
static Wide wide_log(double x) {
    int twos;
    double m = frexp(x, &twos);
    if (m * m < 0.5) {
        m *= 2;
        twos--;
    }
    Wide s = wide_div(wide(m - 1), exact_sum(m, 1)), square = wide_mul(s, s);
    double z = square.high, z2 = z * z, z4 = z2 * z2;
    double first = z * (2.0 / 7) + z2 * (2.0 / 9 + z * (2.0 / 11));
    double second = (2.0 / 13 + z * (2.0 / 15)) + z2 * (2.0 / 17 + z * (2.0 / 19));
    double third = (2.0 / 21 + z * (2.0 / 23)) + z2 * (2.0 / 25);
    double tail = z * (2.0 / 5 + (first + z4 * (second + z4 * third)));
    Wide odd_powers = wide_mul(wide_mul(s, square), wide_add(TWO_THIRDS, wide(tail)));
    Wide log_m = wide_add(wide_scale(s, 2), odd_powers);
    return wide_add(ordered_sum(twos * LN_2.high, twos * LN_2.low), log_m);
}

static inline double scaled_log(double x, Wide scale) {
    if (x == 0) return -INFINITY;
    if (!(x > 0)) return NAN;
    return isinf(x) ? x : wide_round(wide_mul(wide_log(x), scale));
}

double maths_log(double x) {
    return scaled_log(x, wide(1));
}

double maths_log2(double x) {
    return scaled_log(x, LOG2_E);
}

double maths_log10(double x) {
    return scaled_log(x, LOG10_E);
}

// `base` is not negative, and neither number is NaN.
static double positive_power(double base, double exponent) {
    if (base == 1) return 1;
    double extreme = (base > 1) == (exponent > 0) ? INFINITY : 0;
    if (base == 0 || isinf(base)) return extreme;
    if (exponent == 0.5) return sqrt(base);
    Wide logarithm = wide_log(base);
    if (fabs(logarithm.high * exponent) > EXP_LIMIT) return extreme;
    Reduced reduced = reduce(wide_mul(logarithm, wide(exponent)));
    return times_two_to(small_exp(reduced.rest).high, reduced.twos);
}

double maths_pow(double base, double exponent) {
    if (exponent == 2) return base * base;
    if (exponent == 0 || base == 1) return 1;
    if (isnan(base) || isnan(exponent)) return NAN;
    if (!signbit(base)) return positive_power(base, exponent);
    bool whole = exponent == floor(exponent), odd = whole && exponent / 2 != floor(exponent / 2);
    if (!whole && base != 0 && !isinf(base)) return NAN;
    double size = positive_power(-base, exponent);
    return odd ? -size : size;
}

// (e^x + sign · e^−x) / 2, for x that is not negative.
static double hyperbolic(double x, double sign) {
    if (!(x < EXP_LIMIT)) return x * INFINITY;
    Reduced reduced = reduce(wide(x));
    Wide sum = small_exp(reduced.rest);
    if (reduced.twos < 40) {
        Wide inverse = wide_div(wide(sign), sum);
        sum = wide_add(sum, wide_scale(inverse, power_of_two(-2 * reduced.twos)));
    }
    return times_two_to(sum.high, reduced.twos - 1);
}

double maths_sinh(double x) {
    return fabs(x) < 0x1p-27 ? x : copysign(hyperbolic(fabs(x), -1), x);
}

double maths_cosh(double x) {
    return hyperbolic(fabs(x), 1);
}

// tanh x = (e^2x − 1) / (e^2x + 1).
double maths_tanh(double x) {
    if (isnan(x) || fabs(x) < 0x1p-27) return x;
    if (fabs(x) > 20) return copysign(1, x);
    Reduced reduced = reduce(wide(2 * fabs(x)));
    Wide grown = wide_scale(small_exp(reduced.rest), power_of_two(reduced.twos));
    return copysign(wide_round(wide_div(wide_sub(grown, wide(1)), wide_add(grown, wide(1)))), x);
}
