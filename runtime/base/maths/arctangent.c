// The angle and the length of a vector, and the inverse sine and cosine, which are such angles.
#include "base/maths.h"
#include "base/maths/wide.h"

#include <stdbool.h>

// atan(0), atan(1/8), atan(2/8), and so on up to atan(1).
static const Wide EIGHTHS[] = {
    {0, 0},
    {0x1.fd5ba9aac2f6ep-4, -0x1.cd37686760c17p-59},
    {0x1.f5b75f92c80ddp-3, 0x1.8ab6e3cf7afbdp-57},
    {0x1.6f61941e4def1p-2, -0x1.c63aae6f6e918p-56},
    {0x1.dac670561bb4fp-2, 0x1.a2b7f222f65e2p-56},
    {0x1.1e00babdefeb4p-1, -0x1.928df287a668fp-58},
    {0x1.4978fa3269ee1p-1, 0x1.2419a87f2a458p-56},
    {0x1.700a7c5784634p-1, -0x1.8c34d25aadef6p-56},
    {0x1.921fb54442d18p-1, 0x1.1a62633145c07p-55},
};

// For a slope t from 0 to 1, and the nearest eighth c: atan t = atan c + atan((t − c) / (1 + tc)).
// The second angle is so small that seven terms of its Taylor series are enough.
static inline Wide shallow_angle(Wide slope) {
    double eighths = nearest_integer(slope.high * 8), c = eighths / 8;
    Wide u = slope;
    if (eighths != 0) {
        Wide t = halves(slope.high), below = ordered_sum(1 + t.high * c, (t.low + slope.low) * c);
        u = wide_div((Wide){slope.high - c, slope.low}, below);
    }
    double z = u.high * u.high, zz = z * z;
    double tail = (z * (1.0 / 5) - 1.0 / 3) + zz * (z * (1.0 / 9) - 1.0 / 7) +
                  zz * zz * (z * (1.0 / 13) - 1.0 / 11);
    Wide known = EIGHTHS[(int)eighths], sum = ordered_sum(known.high, u.high);
    return (Wide){sum.high, sum.low + (known.low + u.low + u.high * z * tail)};
}

// The angle of (run, rise), or of (−run, rise) if `backward`. Neither is negative or enormous.
static double angle_of(Wide rise, Wide run, bool backward) {
    bool steep = rise.high > run.high;
    Wide angle = shallow_angle(steep ? wide_div(run, rise) : wide_div(rise, run));
    if (!steep && !backward) return wide_round(angle);
    Wide axis = wide_scale(WIDE_HALF_PI, steep ? 1 : 2);
    return wide_add(axis, wide_scale(angle, steep && backward ? 1 : -1)).high;
}

// A power of two that brings `size` to where squares neither overflow nor lose digits.
static inline double safe_scale(double size) {
    if (size > 0x1p300) return 0x1p-700;
    return size < 0x1p-300 ? 0x1p700 : 1;
}

double maths_atan2(double y, double x) {
    if (isnan(x) || isnan(y)) return NAN;
    double rise = fabs(y), run = fabs(x);
    bool backward = signbit(x);
    if (isinf(rise) || isinf(run)) {
        rise = isinf(rise) ? 1 : 0;
        run = isinf(run) ? 1 : 0;
    }
    if (rise == 0) return copysign(backward ? 2 * WIDE_HALF_PI.high : 0, y);
    if (!backward && rise < run * 0x1p-60) return copysign(rise / run, y);
    double scale = safe_scale(rise > run ? rise : run);
    return copysign(angle_of(wide(rise * scale), wide(run * scale), backward), y);
}

double maths_atan(double x) {
    return maths_atan2(x, 1);
}

// The other side of a right triangle whose hypotenuse is 1.
static inline Wide other_side(double side) {
    return wide_sqrt(wide_sub(wide(1), exact_product(side, side)));
}

double maths_asin(double x) {
    if (!(fabs(x) <= 1)) return NAN;
    if (fabs(x) < 0x1p-27) return x;
    return copysign(angle_of(wide(fabs(x)), other_side(x), false), x);
}

double maths_acos(double x) {
    if (!(fabs(x) <= 1)) return NAN;
    return angle_of(other_side(x), wide(fabs(x)), x < 0);
}

double maths_hypot(double x, double y) {
    if (isinf(x) || isinf(y)) return INFINITY;
    double scale = safe_scale(fabs(x) > fabs(y) ? fabs(x) : fabs(y));
    x *= scale;
    y *= scale;
    double length = wide_round(wide_sqrt(wide_add(exact_product(x, x), exact_product(y, y))));
    return scale == 1 ? length : length / scale;
}
