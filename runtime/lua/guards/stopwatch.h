// Times the calls into packs, in processor time. Reading that clock costs more than most calls do,
// so it is read only after a timer has ticked.
#pragma once

#include "base/accounts.h"
#include "base/error.h"

#include <lua.h>

enum { DEEPEST_CALL = 200 };

bool stopwatch_start(lua_State *L, Error *error);

// Calls nest. `stopwatch_enter` is false if they are too deep; do not leave the call then.
bool stopwatch_enter(Account account, bool is_loading);
void stopwatch_leave(bool was_stopped);
void stopwatch_set_account(Account account); // of the innermost call

// Gives the calls in progress their whole time again, and forgets every pack's slow calls.
void stopwatch_restart(void);

// Takes one tick's share off the time that each pack has spent in slow calls.
void stopwatch_next_tick(void);

// Leaves out time that no pack should answer for, such as a stop in the debugger. Pauses nest.
void stopwatch_pause(void);
void stopwatch_resume(void);

// Counts only this share of the time from now on.
void stopwatch_set_rate(double rate);

typedef struct {
    bool is_overdue;        // some call in progress is past its limit
    double stop_after;      // that limit, if the innermost call is the one to stop; or 0
    Account too_often_slow; // a pack to stop altogether, or 0. It is given only once
    double loading;         // seconds since the load in progress began, or 0
} StopwatchReading;

StopwatchReading stopwatch_read(void);
