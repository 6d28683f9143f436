// LuaJIT calls the C library for `^` and for math.sin and its like, and so does its parser when it
// folds constants. A program's own definitions come before a library's, whether that is static or
// shared, so these take over those calls.
#include "base/maths.h"

#define REPLACE(name)                                                                              \
    double name(double x) {                                                                        \
        return maths_##name(x);                                                                    \
    }

REPLACE(sin)
REPLACE(cos)
REPLACE(tan)
REPLACE(asin)
REPLACE(acos)
REPLACE(atan)
REPLACE(exp)
REPLACE(log)
REPLACE(log2)
REPLACE(log10)
REPLACE(sinh)
REPLACE(cosh)
REPLACE(tanh)

double atan2(double y, double x) {
    return maths_atan2(y, x);
}

double pow(double base, double exponent) {
    return maths_pow(base, exponent);
}
