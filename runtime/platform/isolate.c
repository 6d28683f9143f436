#include "platform/isolate.h"

#include "platform/pulse.h"
#include "platform/quiet.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { JOB_FAILED = 77, SECONDS_BLOCKED = 30 };

static void confine(void) {
    char pages[64] = "";
    int sizes = open("/proc/self/statm", O_RDONLY);
    if (read(sizes, pages, sizeof pages - 1) > 0) {
        rlim_t limit =
            strtoull(pages, NULL, 10) * getpagesize() + ((rlim_t)ISOLATE_GIGABYTES << 30);
        setrlimit(RLIMIT_AS, &(struct rlimit){limit, limit});
    }
    setrlimit(RLIMIT_CPU, &(struct rlimit){ISOLATE_SECONDS, ISOLATE_SECONDS + 1});
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    alarm(SECONDS_BLOCKED);
    quiet_begin();
    dup2(STDERR_FILENO, STDOUT_FILENO);
}

static _Noreturn void work(IsolatedJob job, void *context, int to_parent) {
    confine();
    Bytes output = {0};
    Error error;
    bool done = job(context, &output, &error);
    if (!done) output = (Bytes){.data = error.message, .size = strlen(error.message)};
    FILE *stream = fdopen(to_parent, "wb");
    bool sent = fwrite(output.data, 1, output.size, stream) == output.size && !fflush(stream);
    _exit(!sent ? EXIT_FAILURE : done ? EXIT_SUCCESS : JOB_FAILED);
}

static void receive(int from_child, Bytes *output) {
    char chunk[1 << 16];
    ssize_t size;
    while ((size = read(from_child, chunk, sizeof chunk)) > 0 || (size < 0 && errno == EINTR))
        if (size > 0) bytes_add(output, chunk, size);
}

static double seconds_of(struct timeval time) {
    return (double)time.tv_sec + (double)time.tv_usec * 1e-6;
}

static bool await_end(pid_t child, const Bytes *output, Error *error) {
    int status = -1;
    struct rusage usage = {0};
    while (wait4(child, &status, 0, &usage) < 0 && errno == EINTR) continue;
    // Enough to stop a loop of slow jobs, but not one job that keeps within its own limit.
    pulse_charge((seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime)) / 4);
    if (status == 0) return true;
    if (WIFEXITED(status) && WEXITSTATUS(status) == JOB_FAILED && output->size)
        return fail(error, "%s", output->data);
    if (WIFSIGNALED(status) && (WTERMSIG(status) == SIGXCPU || WTERMSIG(status) == SIGALRM))
        return fail(error, "reading it took over the limit of %d s", ISOLATE_SECONDS);
    return fail(error, "it is too damaged to read");
}

bool isolate_run(IsolatedJob job, void *context, Bytes *output, Error *error) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC)) return fail(error, "cannot make a pipe: %s", strerror(errno));
    pid_t child = fork();
    if (child == 0) {
        close(ends[0]);
        work(job, context, ends[1]);
    }
    if (child < 0) fail(error, "cannot start a process to read it: %s", strerror(errno));
    close(ends[1]);
    receive(ends[0], output);
    close(ends[0]);
    return child > 0 && await_end(child, output, error);
}
