#pragma once

#include "base/error.h"

// Interrupts the calling thread with `beat` after each `seconds` of processor time that it uses.
// Time spent asleep, suspended or waiting for other programs does not count. `beat` runs as a
// signal handler. A process has one pulse.
bool pulse_start(double seconds, void (*beat)(void), Error *error);

// For `beat`, which cannot use stdio: writes `words` to standard error and `note` to `path`, unless
// that is NULL, and exits with 1.
_Noreturn void pulse_end_process(const char *words, const char *path, const char *note);

// Counts time that another process spent on the calling thread's behalf.
void pulse_charge(double seconds);
