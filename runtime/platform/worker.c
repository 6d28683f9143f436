// The parent's side. One worker serves job after job, because starting one takes longer than most.
#include "platform/worker.h"

#include "platform/files.h"
#include "platform/worker_protocol.h"

#include <string.h>
#include <uv.h>

// A worker limits its own processor time. This is for one that is blocked.
enum { PATIENCE_SECONDS = 60 };

static char program[PATH_CAPACITY];
static double seconds_worked;

static struct {
    bool is_started, has_exited, has_hung_up, is_late;
    uv_loop_t loop;
    uv_process_t process;
    uv_pipe_t requests, replies;
    uv_timer_t patience;
    uv_write_t writing;
    WorkerHeader header;
    size_t header_size; // so far
    Bytes *reply;
} worker;

// By the time of the first job, a rebuild may have unlinked the file that is running.
void worker_remember_program(void) {
    size_t size = sizeof program;
    uv_exepath(program, &size);
}

static void on_exit_of_worker(uv_process_t *process, int64_t status, int signal) {
    (void)process, (void)status, (void)signal;
    worker.has_exited = true;
}

static void close_handle(uv_handle_t *handle, void *unused) {
    (void)unused;
    uv_close(handle, NULL);
}

static void stop(void) {
    if (!worker.has_exited) uv_process_kill(&worker.process, 9);
    while (!worker.has_exited) uv_run(&worker.loop, UV_RUN_ONCE);
    uv_walk(&worker.loop, close_handle, NULL);
    uv_run(&worker.loop, UV_RUN_DEFAULT);
    uv_loop_close(&worker.loop);
    memset(&worker, 0, sizeof worker);
}

static void lend_buffer(uv_handle_t *pipe, size_t suggested, uv_buf_t *buffer) {
    (void)pipe, (void)suggested;
    static char chunk[1 << 16];
    *buffer = worker.header_size < sizeof worker.header
                  ? uv_buf_init((char *)&worker.header + worker.header_size,
                                sizeof worker.header - worker.header_size)
                  : uv_buf_init(chunk, sizeof chunk);
}

static void on_read(uv_stream_t *pipe, ssize_t size, const uv_buf_t *buffer) {
    (void)pipe;
    if (size < 0)
        worker.has_hung_up = true;
    else if (worker.header_size < sizeof worker.header)
        worker.header_size += size;
    else if (worker.reply)
        bytes_add(worker.reply, buffer->base, size);
}

static void on_late(uv_timer_t *timer) {
    worker.is_late = true;
    uv_stop(timer->loop);
}

static int start(void) {
    int status = uv_loop_init(&worker.loop);
    if (status) return status;
    uv_pipe_init(&worker.loop, &worker.requests, false);
    uv_pipe_init(&worker.loop, &worker.replies, false);
    uv_timer_init(&worker.loop, &worker.patience);
    uv_stdio_container_t streams[] = {
        {UV_CREATE_PIPE | UV_READABLE_PIPE, .data.stream = (uv_stream_t *)&worker.requests},
        {UV_CREATE_PIPE | UV_WRITABLE_PIPE, .data.stream = (uv_stream_t *)&worker.replies},
        {.flags = UV_IGNORE}};
    uv_process_options_t options = {.exit_cb = on_exit_of_worker,
                                    .file = program,
                                    .args = (char *[]){program, WORKER_ARGUMENT, NULL},
                                    .flags = UV_PROCESS_WINDOWS_HIDE,
                                    .stdio_count = 3,
                                    .stdio = streams};
    status = uv_spawn(&worker.loop, &worker.process, &options);
    worker.has_exited = status != 0;
    if (!status) status = uv_read_start((uv_stream_t *)&worker.replies, lend_buffer, on_read);
    if (status) stop();
    worker.is_started = !status;
    return status;
}

static bool has_replied(void) {
    return worker.header_size == sizeof worker.header && worker.reply->size >= worker.header.size;
}

static void on_written(uv_write_t *writing, int status) {
    (void)status; // a worker that stops reading also hangs up
    writing->data = NULL;
}

static bool exchange(const Bytes *request, Bytes *reply) {
    static WorkerHeader header;
    header = (WorkerHeader){.size = request->size};
    uv_buf_t parts[] = {uv_buf_init((char *)&header, sizeof header),
                        uv_buf_init(request->data, request->size)};
    worker.reply = reply;
    worker.header_size = 0;
    worker.writing.data = &header;
    if (uv_write(&worker.writing, (uv_stream_t *)&worker.requests, parts, 2, on_written))
        return false;
    uv_timer_start(&worker.patience, on_late, PATIENCE_SECONDS * 1000, 0);
    while ((worker.writing.data || !has_replied()) && !worker.has_hung_up && !worker.is_late)
        uv_run(&worker.loop, UV_RUN_ONCE);
    uv_timer_stop(&worker.patience);
    return has_replied();
}

bool worker_run(const Bytes *request, Bytes *reply, Error *error) {
    if (worker.is_started) uv_run(&worker.loop, UV_RUN_NOWAIT);
    if (worker.has_hung_up) stop();
    int status = worker.is_started ? 0 : start();
    if (status) return fail(error, "cannot start a process to read it: %s", uv_strerror(status));
    bool replied = exchange(request, reply);
    worker.reply = NULL;
    if (replied) seconds_worked += worker.header.seconds;
    if (replied && worker.header.outcome == WORKER_DONE) return true;
    if (replied)
        fail(error, "%s", reply->size ? reply->data : "");
    else if (worker.is_late)
        fail(error, "reading it took over %d s", PATIENCE_SECONDS);
    else
        fail(error, "it is too damaged to read");
    stop();
    return false;
}

double worker_time(void) {
    return seconds_worked;
}
