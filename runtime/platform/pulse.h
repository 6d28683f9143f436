#pragma once

#include "base/error.h"

// Interrupts the calling thread with `beat` after each `seconds` of processor time that it uses.
// Time spent asleep, suspended or waiting for other programs does not count. `beat` runs as a
// signal handler. A process has one pulse.
bool pulse_start(double seconds, void (*beat)(void), Error *error);

// Counts time that another process spent on the calling thread's behalf.
void pulse_charge(double seconds);
