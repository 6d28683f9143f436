#include "platform/pulse.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static void (*on_beat)(void);
static double period_seconds, owed;

static void handle(int signal) {
    (void)signal;
    on_beat();
}

bool pulse_start(double seconds, void (*beat)(void), Error *error) {
    on_beat = beat;
    period_seconds = seconds;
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

void pulse_end_process(const char *words, const char *path, const char *note) {
    int file = path ? open(path, O_WRONLY | O_CREAT | O_TRUNC, 0666) : -1;
    // Nothing more could be done about a write that fails.
    (void)!write(file, note, strlen(note));
    (void)!write(STDERR_FILENO, words, strlen(words));
    _exit(1);
}

void pulse_charge(double seconds) {
    if (!on_beat) return;
    owed += seconds;
    while (owed >= period_seconds) {
        owed -= period_seconds;
        raise(SIGVTALRM);
    }
}
