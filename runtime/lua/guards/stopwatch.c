#include "lua/guards/stopwatch.h"

#include "base/scalar.h"
#include "lua/guards/stall.h"
#include "lua/hooks.h"
#include "platform/clock.h"
#include "platform/timer.h"
#include "platform/worker.h"

#define TIMER_PERIOD 0.025
#define CALL_LIMIT 1.2
// Loading may take longer, and longer still while it goes on building something.
#define LOADING_LIMIT 4.0
#define BUILDING_LIMIT 30.0
// One instruction may call C for seconds. It counts as this at most, so the script goes on after
// one such call, and a loop of them is still stopped.
#define LONGEST_INSTRUCTION 0.6
// The time of slow calls adds up, and each tick takes a little off. That catches a pack with many
// endless handlers, or one that is always just within its limit.
#define SLOW_CALL 0.075
#define SLOW_TIME_LIMIT 1.7
#define SLOW_TIME_EACH_TICK 0.1

enum {
    // A caller is not charged for a callee that loaded or was stopped, but only this often, or it
    // could loop for ever by calling one endless function after another.
    REFUNDS_ALLOWED = 3,
    BUILDING_BYTES = 1 << 18, // of growth, to count as building something
};

typedef struct {
    double started;
    Account account;
} Call;

static Call calls[DEEPEST_CALL];
static int depth, refunds;
static double now, last_reading; // `now` advances only during calls
static double rate = 1;

static struct {
    int depth; // of the outermost call that loads, or 0
    double began, last_growth;
    int64_t most_memory;
} loading;

// A pack's total is its `slow_time` less `slow_time_cleared`, so one addition lowers every total.
static double slow_time[ACCOUNT_LIMIT], slow_time_cleared;
static Account too_often_slow;

// Shared with the timer's thread.
static atomic_bool is_running, has_ticked;
static int pauses;

static void set_running(void) {
    atomic_store_explicit(&is_running, depth > 0 && !pauses, memory_order_release);
}

static void on_timer(void) {
    bool was_read = !atomic_exchange(&has_ticked, true);
    if (is_running) hooks_interrupt_from_timer();
    stall_check(is_running && !was_read);
}

static void add_slow_time(double seconds) {
    int call = depth - 1;
    while (call >= 0 && now - calls[call].started < SLOW_CALL) call--;
    if (call < 0 || !calls[call].account) return;
    double *total = &slow_time[calls[call].account];
    *total = maximum(*total, slow_time_cleared) + seconds;
    if (*total - slow_time_cleared >= SLOW_TIME_LIMIT) too_often_slow = calls[call].account;
}

static bool is_overdue(void) {
    if (!loading.depth) return depth > 0 && now - calls[0].started >= CALL_LIMIT;
    double started = calls[loading.depth - 1].started;
    return now - maximum(started, loading.last_growth) >= LOADING_LIMIT ||
           now - started >= BUILDING_LIMIT;
}

static void read_clock(void) {
    has_ticked = false;
    // A worker's time counts for less, because a script may well load many models in one call.
    double reading = clock_thread_time() + worker_time() / 4;
    double spent = minimum(reading - last_reading, LONGEST_INSTRUCTION);
    last_reading = reading;
    if (depth == 0 || pauses) return;
    spent *= rate;
    now += spent;
    if (!loading.depth) {
        add_slow_time(spent);
    } else if (accounts.total > loading.most_memory + BUILDING_BYTES) {
        loading.most_memory = accounts.total;
        loading.last_growth = now;
    }
}

static void update(void) {
    if (atomic_load_explicit(&has_ticked, memory_order_relaxed)) read_clock();
}

bool stopwatch_start(lua_State *L, Error *error) {
    stall_open(L);
    last_reading = clock_thread_time();
    return timer_start(TIMER_PERIOD, on_timer, error);
}

bool stopwatch_enter(Account account, bool is_loading) {
    if (depth == DEEPEST_CALL) return false;
    update();
    // A call that is past its limit gets no more time by starting a load.
    if (is_loading && !loading.depth && !is_overdue()) {
        loading.depth = depth + 1;
        loading.began = now;
        loading.most_memory = accounts.total;
    }
    calls[depth++] = (Call){now, account};
    set_running();
    return true;
}

void stopwatch_leave(bool was_stopped) {
    update();
    bool was_loading = loading.depth == depth;
    if (was_loading) loading.depth = 0;
    depth--;
    if ((was_stopped || was_loading) && refunds++ < REFUNDS_ALLOWED) {
        double spent = now - calls[depth].started;
        for (int i = 0; i < depth; i++) calls[i].started += spent;
        loading.last_growth = minimum(loading.last_growth + spent, now);
    }
    if (depth == 0) refunds = 0;
    set_running();
}

void stopwatch_set_account(Account account) {
    calls[depth - 1].account = account;
}

void stopwatch_restart(void) {
    update();
    for (int i = 0; i < depth; i++) calls[i].started = now;
    refunds = 0;
    loading.most_memory = accounts.total;
    slow_time_cleared += SLOW_TIME_LIMIT;
}

void stopwatch_next_tick(void) {
    slow_time_cleared += SLOW_TIME_EACH_TICK;
}

void stopwatch_pause(void) {
    read_clock();
    pauses++;
    set_running();
}

void stopwatch_resume(void) {
    read_clock();
    pauses--;
    set_running();
}

void stopwatch_set_rate(double new_rate) {
    update();
    rate = new_rate;
}

StopwatchReading stopwatch_read(void) {
    update();
    StopwatchReading reading = {.is_overdue = is_overdue(), .too_often_slow = too_often_slow};
    too_often_slow = 0;
    if (loading.depth) reading.loading = now - loading.began;
    // An inner call that began only recently is not the one at fault, and may finish.
    if (!reading.is_overdue || now - calls[depth - 1].started < CALL_LIMIT / 2) return reading;
    reading.stop_after =
        !loading.depth ? CALL_LIMIT : floor(now - calls[loading.depth - 1].started);
    return reading;
}
