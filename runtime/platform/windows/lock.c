#include "platform/lock.h"

#include <uv.h>

LockResult lock_take(const char *path, int *lock, Error *error) {
    uv_fs_t request;
    int flags = UV_FS_O_RDWR | UV_FS_O_CREAT | UV_FS_O_EXLOCK;
    int file = uv_fs_open(NULL, &request, path, flags, 0666, NULL);
    uv_fs_req_cleanup(&request);
    if (file >= 0) {
        *lock = file + 1;
        return LOCK_TAKEN;
    }
    fail(error, "cannot lock %s: %s", path, uv_strerror(file));
    return file == UV_EBUSY ? LOCK_BUSY : LOCK_FAILED;
}

void lock_release(int lock) {
    if (!lock) return;
    uv_fs_t request;
    uv_fs_close(NULL, &request, lock - 1, NULL);
    uv_fs_req_cleanup(&request);
}
