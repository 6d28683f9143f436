#include "platform/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

LockResult lock_take(const char *path, int *lock, Error *error) {
    int file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (file >= 0 && flock(file, LOCK_EX | LOCK_NB) == 0) {
        *lock = file + 1;
        return LOCK_TAKEN;
    }
    int cause = errno;
    if (file >= 0) close(file);
    fail(error, "cannot lock %s: %s", path, strerror(cause));
    return cause == EWOULDBLOCK ? LOCK_BUSY : LOCK_FAILED;
}

void lock_release(int lock) {
    if (lock) close(lock - 1);
}
