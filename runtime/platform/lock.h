// A lock on a file, which the system lets go however the process ends.
#pragma once

#include "base/error.h"

typedef enum { LOCK_TAKEN, LOCK_BUSY, LOCK_FAILED } LockResult;

LockResult lock_take(const char *path, int *lock, Error *error); // `lock` is above 0 once taken
void lock_release(int lock);
