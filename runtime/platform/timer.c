#include "platform/timer.h"

#include "platform/clock.h"

#include <uv.h>

static void (*on_tick)(void);
static double period;
static uv_mutex_t lock;

static void run(void *unused) {
    (void)unused;
    for (;;) {
        clock_sleep(period);
        timer_lock();
        on_tick();
        timer_unlock();
    }
}

bool timer_start(double seconds, void (*tick)(void), Error *error) {
    int status = uv_mutex_init(&lock);
    if (!status) {
        on_tick = tick;
        period = seconds;
        uv_thread_t thread;
        status = uv_thread_create(&thread, run, NULL);
    }
    return !status || fail(error, "cannot start a timer: %s", uv_strerror(status));
}

void timer_lock(void) {
    if (on_tick) uv_mutex_lock(&lock);
}

void timer_unlock(void) {
    if (on_tick) uv_mutex_unlock(&lock);
}
