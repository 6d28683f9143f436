// The worker's side. It ends when its standard input closes, as it does however the parent ends.
#include "platform/worker.h"

#include "base/memory.h"
#include "platform/clock.h"
#include "platform/process.h"
#include "platform/timer.h"
#include "platform/worker_protocol.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <uv.h>

#define CHECK_PERIOD 0.02

static FILE *replies;
static double job_began = -1; // guarded by the timer's lock

static void send_reply(WorkerOutcome outcome, const char *bytes, size_t size) {
    WorkerHeader header = {size, outcome, clock_process_time() - job_began};
    fwrite(&header, sizeof header, 1, replies);
    if (size) fwrite(bytes, 1, size, replies);
    fflush(replies);
    job_began = -1;
}

static _Noreturn void give_up(const Error *error) {
    send_reply(WORKER_FAILED, error->message, strlen(error->message));
    _Exit(0);
}

static void check_limits(void) {
    if (job_began < 0) return;
    Error error;
    size_t memory = 0;
    uv_resident_set_memory(&memory);
    if (memory > (size_t)WORKER_GIGABYTES << 30)
        fail(&error, "reading it took over the limit of %d GB of memory", WORKER_GIGABYTES);
    else if (clock_process_time() - job_began > WORKER_SECONDS)
        fail(&error, "reading it took over the limit of %d s", WORKER_SECONDS);
    else
        return;
    give_up(&error);
}

static void serve_one(WorkerJob job) {
    WorkerHeader header;
    Bytes request = {0}, reply = {0};
    if (fread(&header, sizeof header, 1, stdin) != 1 ||
        fread(bytes_add(&request, NULL, header.size), 1, header.size, stdin) != header.size)
        _Exit(0);
    timer_lock();
    job_began = clock_process_time();
    timer_unlock();
    Error error;
    bool done = job(&request, &reply, &error);
    timer_lock();
    if (!done) give_up(&error);
    send_reply(WORKER_DONE, reply.data, reply.size);
    timer_unlock();
    memory_free(request.data);
    memory_free(reply.data);
}

void worker_serve_if_asked(int argc, char **argv, WorkerJob job) {
    worker_remember_program();
    if (argc != 2 || strcmp(argv[1], WORKER_ARGUMENT) != 0) return;
    process_prepare_worker();
    // Whatever a library prints must not be taken for a reply.
    replies = fdopen(dup(STDOUT_FILENO), "wb");
    dup2(STDERR_FILENO, STDOUT_FILENO);
    Error error;
    if (!replies || !timer_start(CHECK_PERIOD, check_limits, &error)) _Exit(1);
    for (;;) serve_one(job);
}
