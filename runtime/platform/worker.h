// Runs a job in a second copy of this program, so that a parser which crashes, loops or eats memory
// on a damaged file takes only that copy with it. The copy keeps this process's rights.
#pragma once

#include "base/bytes.h"
#include "base/error.h"

enum { WORKER_SECONDS = 3, WORKER_GIGABYTES = 2 };

// A worker is replaced after any failure, so a job need free nothing when it fails.
typedef bool (*WorkerJob)(const Bytes *request, Bytes *reply, Error *error);

// Call this first in `main`. In a worker it serves `job` and never returns.
void worker_serve_if_asked(int argc, char **argv, WorkerJob job);

// Waits for the job. Free the reply whether or not it succeeds.
bool worker_run(const Bytes *request, Bytes *reply, Error *error);

// Seconds of processor time that all jobs have taken.
double worker_time(void);
