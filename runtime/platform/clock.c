#include "platform/clock.h"

#include <math.h>
#include <uv.h>

double clock_now(void) {
    return (double)uv_hrtime() * 1e-9;
}

void clock_sleep(double seconds) {
    if (seconds > 0) uv_sleep((unsigned)ceil(seconds * 1000));
}
