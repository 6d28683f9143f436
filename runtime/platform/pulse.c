#include "platform/pulse.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static void (*on_beat)(void);

static void handle(int signal) {
    (void)signal;
    on_beat();
}

bool pulse_start(double seconds, void (*beat)(void), Error *error) {
    on_beat = beat;
    struct sigaction action = {.sa_handler = handle, .sa_flags = SA_RESTART};
    struct sigevent event = {.sigev_notify = SIGEV_THREAD_ID, .sigev_signo = SIGVTALRM};
    event._sigev_un._tid = gettid(); // glibc has no public name for this field
    struct timespec period = {.tv_nsec = (long)(seconds * 1e9)};
    timer_t timer;
    if (sigaction(SIGVTALRM, &action, NULL) ||
        timer_create(CLOCK_THREAD_CPUTIME_ID, &event, &timer) ||
        timer_settime(timer, 0, &(struct itimerspec){period, period}, NULL))
        return fail(error, "cannot start the timer that stops endless loops: %s", strerror(errno));
    return true;
}
