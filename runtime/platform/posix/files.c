#include "platform/files.h"

#include <errno.h>
#include <stdio.h>
#include <uv.h>

bool files_rename(const char *from, const char *to, Error *error) {
    return rename(from, to) == 0 ||
           fail(error, "cannot write %s: %s", to, uv_strerror(uv_translate_sys_error(errno)));
}

bool files_remove(const char *path, Error *error) {
    return remove(path) == 0 ||
           fail(error, "cannot remove %s: %s", path, uv_strerror(uv_translate_sys_error(errno)));
}
