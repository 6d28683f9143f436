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

double files_size(const char *path) {
    uv_fs_t request;
    uint64_t size = uv_fs_stat(NULL, &request, path, NULL) ? 0 : request.statbuf.st_size;
    uv_fs_req_cleanup(&request);
    return (double)size;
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

// Gives the request's result, which is negative for an error.
static int finish(uv_fs_t *request, int result) {
    uv_fs_req_cleanup(request);
    return result;
}

static int write_new_file(const char *path, const char *bytes, size_t size, int mode) {
    uv_fs_t request;
    int flags = UV_FS_O_WRONLY | UV_FS_O_CREAT | UV_FS_O_TRUNC;
    int file = finish(&request, uv_fs_open(NULL, &request, path, flags, mode, NULL));
    if (file < 0) return file;
    int status = 0;
    for (size_t done = 0; done < size && status >= 0; done += (size_t)status) {
        uv_buf_t rest = {.base = (char *)bytes + done, .len = size - done};
        status = finish(&request, uv_fs_write(NULL, &request, file, &rest, 1, -1, NULL));
    }
    if (status >= 0) status = finish(&request, uv_fs_fsync(NULL, &request, file, NULL));
    int closed = finish(&request, uv_fs_close(NULL, &request, file, NULL));
    return status < 0 ? status : closed;
}

bool files_replace(const char *path, const char *bytes, size_t size, Error *error) {
    char target[PATH_CAPACITY], temporary[PATH_CAPACITY + 8];
    if (!files_resolve(path, target, error)) snprintf(target, sizeof target, "%s", path);
    // Packs' watchers ignore a name that ends like an editor's backup.
    snprintf(temporary, sizeof temporary, "%s.new~", target);
    uv_fs_t request;
    bool exists = finish(&request, uv_fs_stat(NULL, &request, target, NULL)) == 0;
    if (exists && files_kind(target) != FILE_REGULAR)
        return fail(error, "cannot write %s: it is not an ordinary file", path);
    int status = write_new_file(temporary, bytes, size,
                                exists ? (int)(request.statbuf.st_mode & 0777) : 0666);
    if (status >= 0)
        status = finish(&request, uv_fs_rename(NULL, &request, temporary, target, NULL));
    if (status >= 0) return true;
    finish(&request, uv_fs_unlink(NULL, &request, temporary, NULL));
    return fail(error, "cannot write %s: %s", path, uv_strerror(status));
}

bool files_make_folder(const char *path, Error *error) {
    char part[PATH_CAPACITY];
    int status = UV_ENOENT;
    for (size_t end = 1, size = strlen(path); end <= size; end++) {
        if (path[end] != '/' && path[end] != '\0') continue;
        snprintf(part, sizeof part, "%.*s", (int)end, path);
        uv_fs_t request;
        status = finish(&request, uv_fs_mkdir(NULL, &request, part, 0777, NULL));
    }
    return files_kind(path) == FILE_FOLDER ||
           fail(error, "cannot make the folder %s: %s", path, uv_strerror(status));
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
