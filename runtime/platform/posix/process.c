#include "platform/process.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <unistd.h>

#ifdef __linux__
const char *const PROCESS_SYSTEM = "linux";
#else
const char *const PROCESS_SYSTEM = "other";
#endif

void process_start(void) {
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
}

int process_finish(int status) {
    return status;
}

void process_prepare_worker(void) {
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
}

// SDL itself turns SIGINT and SIGTERM into a quit.
static void ask_to_quit(int number) {
    (void)number;
    raise(SIGTERM);
}

static void quit_on(int number) {
    if (signal(number, ask_to_quit) == SIG_IGN) signal(number, SIG_IGN);
}

void process_catch_quit_requests(void) {
    quit_on(SIGHUP);
    quit_on(SIGPIPE);
}

void process_take_streams(int *input, int *output) {
    *input = fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 3);
    *output = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 3);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    signal(SIGPIPE, SIG_IGN);
}
