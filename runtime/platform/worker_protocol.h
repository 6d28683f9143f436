// A request and its reply are each this header and then `size` bytes.
#pragma once

#include <stdint.h>

#define WORKER_ARGUMENT "--internal-worker"

typedef enum { WORKER_DONE, WORKER_FAILED } WorkerOutcome; // a failure's bytes are its message

typedef struct {
    uint64_t size, outcome;
    double seconds; // of processor time
} WorkerHeader;

void worker_remember_program(void);
