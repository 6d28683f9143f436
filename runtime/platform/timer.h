// A thread that calls one function at a steady rate until the process ends. A process has one.
#pragma once

#include "base/error.h"

// `tick` runs with the timer's lock held.
bool timer_start(double seconds, void (*tick)(void), Error *error);

// Keeps `tick` from running. These do nothing until the timer has started.
void timer_lock(void);
void timer_unlock(void);
