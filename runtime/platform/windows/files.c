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

static int delete_now(const char *path) {
    uv_fs_t request;
    int status = files_kind(path) == FILE_FOLDER ? uv_fs_rmdir(NULL, &request, path, NULL)
                                                 : uv_fs_unlink(NULL, &request, path, NULL);
    uv_fs_req_cleanup(&request);
    return status;
}

// An open file, such as the zip of a running pack, cannot be replaced, and keeps its name after it
// has been deleted. But it can be moved, to a name that nothing takes for a pack. `successor` may
// be NULL.
static int evict(const char *path, const char *successor) {
    char old[PATH_CAPACITY + 32];
    snprintf(old, sizeof old, "%s.%llx.old~", path, (unsigned long long)uv_hrtime());
    int status = move(path, old);
    if (status) return status;
    status = successor ? move(successor, path) : delete_now(old);
    if (status)
        move(old, path);
    else if (successor)
        delete_now(old);
    return status;
}

bool files_remove(const char *path, Error *error) {
    int status = files_kind(path) == FILE_REGULAR ? evict(path, NULL) : delete_now(path);
    return !status || fail(error, "cannot remove %s: %s", path, uv_strerror(status));
}

bool files_rename(const char *from, const char *to, Error *error) {
    int status = move(from, to);
    // A virus scanner or an indexer holds a new file for a moment.
    for (int attempt = 1; attempt < ATTEMPTS && is_in_use(status); attempt++) {
        uv_sleep(PAUSE_MILLISECONDS);
        status = move(from, to);
    }
    if (is_in_use(status) && files_kind(to) == FILE_REGULAR) status = evict(to, from);
    return !status || fail(error, "cannot write %s: %s", to, uv_strerror(status));
}
