// Sine, cosine and tangent: take whole quarter turns off the angle, then sum a Taylor series.
#include "base/maths.h"
#include "base/maths/wide.h"

#include <stdbool.h>

#define TINY 0x1p-27 // below this, a sine or a tangent rounds to its angle

typedef struct {
    unsigned quarters; // only the two lowest bits matter
    Wide rest;         // within ±π/4
} Reduced;

// The binary digits of 2/π after the point, as many as the largest double needs.
static const uint32_t TWO_OVER_PI[] = {
    0xa2f9836e, 0x4e441529, 0xfc2757d1, 0xf534ddc0, 0xdb629599, 0x3c439041, 0xfe5163ab, 0xdebbc561,
    0xb7246e3a, 0x424dd2e0, 0x06492eea, 0x09d1921c, 0xfe1deb1c, 0xb129a73e, 0xe88235f5, 0x2ebb4484,
    0xe99c7026, 0xb45f7e41, 0x3991d639, 0x835339f4, 0x9c845f8b, 0xbdf9283b, 0x1ff897ff, 0xde05980f,
    0xef2f118b, 0x5a0a6d1f, 0x6d367ecf, 0x27cb09b7, 0x4f463f66, 0x9e5fea2d, 0x7527bac7, 0xebe5f17b,
    0x3d0739f7, 0x8a5292ea, 0x6bfb5fb1, 0x1f8d5d08, 0x56033046, 0xfc7b6bab, 0xf0cfbc20};

enum { PRODUCT_DIGITS = 8 };

// Long multiplication of `size` by 2/π in base 2^32. It keeps the units, in digits[0], and the
// places after the point: everything higher is a whole number of turns.
static void count_quarters(double size, uint32_t digits[PRODUCT_DIGITS]) {
    int exponent;
    uint64_t mantissa = (uint64_t)(frexp(size, &exponent) * 0x1p53);
    int shift = (exponent - 53) & 31, place = (exponent - 53 - shift) / 32;
    uint64_t upper = mantissa >> (32 - shift), carry = 0;
    const uint64_t factor[3] = {(uint32_t)(mantissa << shift), (uint32_t)upper, upper >> 32};
    for (int digit = PRODUCT_DIGITS - 1; digit >= 0; digit--) {
        uint64_t column = carry;
        carry = 0;
        for (int i = 0; i < 3; i++) {
            int at = place + i + digit - 1;
            uint64_t product = at < 0 ? 0 : factor[i] * TWO_OVER_PI[at];
            column += (uint32_t)product;
            carry += product >> 32;
        }
        digits[digit] = (uint32_t)column;
        carry += column >> 32;
    }
}

// Payne and Hanek's method.
static Reduced reduce_huge(double angle) {
    if (!isfinite(angle)) return (Reduced){0, wide(NAN)};
    uint32_t digits[PRODUCT_DIGITS];
    count_quarters(fabs(angle), digits);
    bool rounds_up = digits[1] >> 31;
    Wide fraction = wide(0);
    for (int digit = PRODUCT_DIGITS - 1; digit > 0; digit--) {
        uint32_t value = rounds_up ? ~digits[digit] : digits[digit];
        fraction = wide_scale(wide_add(wide(value), fraction), 0x1p-32);
    }
    unsigned quarters = digits[0] + rounds_up;
    Wide rest = wide_scale(wide_mul(fraction, WIDE_HALF_PI), rounds_up == (angle < 0) ? 1 : -1);
    return (Reduced){angle < 0 ? 0 - quarters : quarters, rest};
}

// Cody and Waite's method: π/2 comes in pieces of 33 bits, so that their multiples are exact.
static inline Reduced reduce(double angle) {
    if (fabs(angle) <= WIDE_HALF_PI.high / 2) return (Reduced){0, wide(angle)};
    if (!(fabs(angle) < 0x1p20)) return reduce_huge(angle);
    double quarters = nearest_integer(angle * (1 / WIDE_HALF_PI.high));
    Wide rough = exact_sum(angle - quarters * 0x1.921fb544p+0, quarters * -0x1.0b4611a6p-34);
    Wide fine = exact_sum(rough.high, quarters * -0x1.3198a2ep-69);
    fine.low += rough.low - quarters * 0x1.b839a252049c1p-104;
    return (Reduced){(unsigned)(int)quarters, fine};
}

// sin x = x − x³/6 + x⁵ · sine_tail(x²). The terms are paired so that they are summed in parallel.
static inline double sine_tail(double z) {
    double zz = z * z;
    return (1.0 / 120 - z * (1.0 / 5040)) + zz * (1.0 / 362880 - z * (1.0 / 39916800)) +
           zz * zz *
               ((1.0 / 6227020800 - z * (1.0 / 1307674368000)) + zz * (1.0 / 355687428096000));
}

// cos x = 1 − x²/2 + x⁴ · cosine_tail(x²).
static inline double cosine_tail(double z) {
    double zz = z * z;
    return (1.0 / 24 - z * (1.0 / 720)) + zz * (1.0 / 40320 - z * (1.0 / 3628800)) +
           zz * zz * ((1.0 / 479001600 - z * (1.0 / 87178291200)) + zz * (1.0 / 20922789888000));
}

static inline double small_sine(Wide x) {
    double z = x.high * x.high;
    return x.high + (x.high * z * (z * sine_tail(z) - 1.0 / 6) + x.low * (1 - z / 2));
}

static inline double small_cosine(Wide x) {
    double z = x.high * x.high;
    Wide head = ordered_sum(1, -z / 2);
    return head.high + (head.low + (z * z * cosine_tail(z) - x.high * x.low));
}

static inline double sine_of(unsigned quarters, Wide rest) {
    double sine = quarters & 1 ? small_cosine(rest) : small_sine(rest);
    return quarters & 2 ? -sine : sine;
}

double maths_sin(double angle) {
    if (fabs(angle) < TINY) return angle;
    Reduced reduced = reduce(angle);
    return sine_of(reduced.quarters, reduced.rest);
}

double maths_cos(double angle) {
    if (fabs(angle) < TINY) return 1;
    Reduced reduced = reduce(angle);
    return sine_of(reduced.quarters + 1, reduced.rest);
}

SinCos maths_sincos(double angle) {
    if (fabs(angle) < TINY) return (SinCos){angle, 1};
    Reduced reduced = reduce(angle);
    double sine = small_sine(reduced.rest), cosine = small_cosine(reduced.rest);
    SinCos both = reduced.quarters & 1 ? (SinCos){cosine, -sine} : (SinCos){sine, cosine};
    return reduced.quarters & 2 ? (SinCos){-both.sin, -both.cos} : both;
}

// A quotient adds up the errors of its parts, so these series keep one more term wide.
double maths_tan(double angle) {
    if (fabs(angle) < TINY) return angle;
    Reduced reduced = reduce(angle);
    Wide x = reduced.rest, square = wide_mul(x, x);
    double z = square.high;
    Wide sine = wide_add(x, wide_mul(wide_mul(x, square), ordered_sum(-1.0 / 6, z * sine_tail(z))));
    Wide cosine = wide_add(ordered_sum(1, z * z * cosine_tail(z)), wide_scale(square, -0.5));
    return reduced.quarters & 1 ? -wide_round(wide_div(cosine, sine))
                                : wide_round(wide_div(sine, cosine));
}
