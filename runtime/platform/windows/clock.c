#include "platform/clock.h"

#include <windows.h>

static double seconds_of(FILETIME time) {
    return (time.dwHighDateTime * 0x1p32 + time.dwLowDateTime) * 1e-7;
}

double clock_thread_time(void) {
    FILETIME created, exited, kernel = {0}, user = {0};
    GetThreadTimes(GetCurrentThread(), &created, &exited, &kernel, &user);
    return seconds_of(kernel) + seconds_of(user);
}
