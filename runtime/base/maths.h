// The functions that each system's maths library rounds in its own way. These give the same bits
// on every machine, are less than one unit in the last place (ulp) from the true result, and treat
// zeros, infinities and NaN as C's do. See docs/determinism.md.
//
// IEEE 754 fixes the results of sqrt, fabs, floor, ceil, round, trunc, fmod, remainder, copysign,
// frexp and ldexp, so those still come from <math.h>.
#pragma once

typedef struct {
    double sin, cos;
} SinCos;

double maths_sin(double angle);
double maths_cos(double angle);
double maths_tan(double angle);
// The same bits as maths_sin and maths_cos, for less work.
SinCos maths_sincos(double angle);

double maths_asin(double x);
double maths_acos(double x);
double maths_atan(double x);
double maths_atan2(double y, double x);
double maths_hypot(double x, double y);

double maths_exp(double x);
double maths_log(double x);
double maths_log2(double x);
double maths_log10(double x);
// Exact whenever a double can hold the result, as for 10^15 or 9^0.5.
double maths_pow(double base, double exponent);

double maths_sinh(double x);
double maths_cosh(double x);
double maths_tanh(double x);
