#include "platform/channel.h"

#include "platform/process.h"

#include <string.h>
#include <uv.h>

static int input, output;
static uv_mutex_t lock;
static uv_cond_t changed;

// The reader fills this only while `count` is 0.
static char arrived[CHANNEL_CAPACITY];
static int count;

// The other end may have made its pipe non-blocking.
static int transfer(bool is_writing, char *bytes, size_t size) {
    for (;; uv_sleep(1)) {
        uv_fs_t request;
        uv_buf_t buffer = uv_buf_init(bytes, (unsigned)size);
        int result = is_writing ? uv_fs_write(NULL, &request, output, &buffer, 1, -1, NULL)
                                : uv_fs_read(NULL, &request, input, &buffer, 1, -1, NULL);
        uv_fs_req_cleanup(&request);
        if (result != UV_EAGAIN && result != UV_EINTR) return result;
    }
}

// A thread, because Windows cannot poll every kind of pipe.
static void read_until_end(void *unused) {
    (void)unused;
    for (int result = 1; result > 0;) {
        result = transfer(false, arrived, sizeof arrived);
        uv_mutex_lock(&lock);
        count = result > 0 ? result : -1;
        uv_cond_broadcast(&changed);
        while (count > 0) uv_cond_wait(&changed, &lock);
        uv_mutex_unlock(&lock);
    }
}

bool channel_open(Error *error) {
    static uv_thread_t reader;
    process_take_streams(&input, &output);
    int status = uv_mutex_init(&lock);
    if (!status) status = uv_cond_init(&changed);
    if (!status) status = uv_thread_create(&reader, read_until_end, NULL);
    return !status || fail(error, "cannot read standard input: %s", uv_strerror(status));
}

int channel_read(char bytes[CHANNEL_CAPACITY], double seconds) {
    uv_mutex_lock(&lock);
    if (count == 0 && seconds > 0) uv_cond_timedwait(&changed, &lock, (uint64_t)(seconds * 1e9));
    int taken = count;
    if (taken > 0) {
        memcpy(bytes, arrived, taken);
        count = 0;
        uv_cond_broadcast(&changed);
    }
    uv_mutex_unlock(&lock);
    return taken;
}

bool channel_write(const char *bytes, size_t size) {
    while (size > 0) {
        int written = transfer(true, (char *)bytes, size);
        if (written <= 0) return false;
        bytes += written;
        size -= written;
    }
    return true;
}
