// cmocka, with the headers that it needs first.
#pragma once

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

// The runtime has a function of this name. Use fail_msg.
#undef fail
#undef fail_msg
#define fail_msg(...) (print_error(__VA_ARGS__), _fail(__FILE__, __LINE__), __builtin_trap())

#define assert_near(actual, expected, tolerance)                                                   \
    do {                                                                                           \
        double got = (actual), wanted = (expected);                                                \
        if (!(fabs(got - wanted) <= (tolerance)))                                                  \
            fail_msg("%s is %.12g, not %.12g\n", #actual, got, wanted);                            \
    } while (0)
