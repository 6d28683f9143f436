// Runs a job in a copy of this process, so that a parser which crashes, loops or eats memory on a
// damaged file takes only that copy with it. The copy keeps this process's rights.
#pragma once

#include "base/bytes.h"
#include "base/error.h"

enum { ISOLATE_SECONDS = 3, ISOLATE_GIGABYTES = 2 };

// Only its output or its error comes back, and it need free nothing.
typedef bool (*IsolatedJob)(void *context, Bytes *output, Error *error);

// Part of the job's time counts toward the pulse. Free the output whether or not it succeeds.
bool isolate_run(IsolatedJob job, void *context, Bytes *output, Error *error);
