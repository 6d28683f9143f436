#include "platform/files.h"

#include <stdio.h>
#include <string.h>
#include <uv.h>

FileKind files_kind(const char *path) {
    uv_fs_t request;
    uint64_t type = uv_fs_stat(NULL, &request, path, NULL) ? 0 : request.statbuf.st_mode & S_IFMT;
    uv_fs_req_cleanup(&request);
    return type == S_IFREG ? FILE_REGULAR : type == S_IFDIR ? FILE_FOLDER : FILE_NONE;
}

bool files_resolve(const char *path, char resolved[PATH_CAPACITY], Error *error) {
    uv_fs_t request;
    int status = uv_fs_realpath(NULL, &request, path, NULL);
    if (!status) snprintf(resolved, PATH_CAPACITY, "%s", (const char *)request.ptr);
    uv_fs_req_cleanup(&request);
    return !status || fail(error, "%s: %s", path, uv_strerror(status));
}

bool files_list(const char *folder, void (*visit)(void *context, const char *name), void *context,
                Error *error) {
    uv_fs_t request;
    int status = uv_fs_scandir(NULL, &request, folder, 0, NULL);
    uv_dirent_t entry;
    while (status >= 0 && uv_fs_scandir_next(&request, &entry) == 0) visit(context, entry.name);
    uv_fs_req_cleanup(&request);
    return status >= 0 || fail(error, "%s: %s", folder, uv_strerror(status));
}

bool files_stock_folder(char folder[PATH_CAPACITY], Error *error) {
    static const char INSTALLED[] = "/../share/alula";
    char path[PATH_CAPACITY];
    size_t size = sizeof path - sizeof INSTALLED;
    if (uv_exepath(path, &size) == 0) {
        memcpy(strrchr(path, '/'), INSTALLED, sizeof INSTALLED);
        if (files_resolve(path, folder, error)) return true;
    }
    return files_resolve(ALULA_CHECKOUT, folder, error);
}
