#include "platform/clock.h"

#include <math.h>
#include <uv.h>

double clock_now(void) {
    return (double)uv_hrtime() * 1e-9;
}

void clock_sleep(double seconds) {
    if (seconds > 0) uv_sleep((unsigned)ceil(seconds * 1000));
}

double clock_process_time(void) {
    uv_rusage_t usage = {0};
    uv_getrusage(&usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) * 1e-6;
}
