#include "platform/files.h"

#include <stdio.h>
#include <uv.h>

enum { ATTEMPTS = 10, PAUSE_MILLISECONDS = 20 };

static int move(const char *from, const char *to) {
    uv_fs_t request;
    int status = uv_fs_rename(NULL, &request, from, to, NULL);
    uv_fs_req_cleanup(&request);
    return status;
}

static bool is_in_use(int status) {
    return status == UV_EPERM || status == UV_EACCES || status == UV_EBUSY;
}

// Windows will not replace an open file, such as the zip of a running pack, but it will move one.
static int replace_open_file(const char *from, const char *to) {
    char old[PATH_CAPACITY + 32];
    snprintf(old, sizeof old, "%s.%llx.old~", to, (unsigned long long)uv_hrtime());
    int status = move(to, old);
    if (status) return status;
    status = move(from, to);
    Error ignored;
    if (status)
        move(old, to);
    else
        files_remove(old, &ignored);
    return status;
}

bool files_rename(const char *from, const char *to, Error *error) {
    int status = move(from, to);
    // A virus scanner or an indexer holds a new file for a moment.
    for (int attempt = 1; attempt < ATTEMPTS && is_in_use(status); attempt++) {
        uv_sleep(PAUSE_MILLISECONDS);
        status = move(from, to);
    }
    if (is_in_use(status) && files_kind(to) == FILE_REGULAR) status = replace_open_file(from, to);
    return !status || fail(error, "cannot write %s: %s", to, uv_strerror(status));
}
