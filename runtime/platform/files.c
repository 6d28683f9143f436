#include "platform/files.h"

#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <uv.h>

#ifdef _WIN32
#define NATIVE_SEPARATOR '\\'
#define DATA_VARIABLE "APPDATA"
#define DATA_IN_HOME "/AppData/Roaming"
#else
#define NATIVE_SEPARATOR '/'
#define DATA_VARIABLE "XDG_DATA_HOME"
#define DATA_IN_HOME "/.local/share"
#endif

void files_use_slashes(char *path) {
    for (; *path; path++)
        if (*path == NATIVE_SEPARATOR) *path = '/';
}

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

double files_stamp(const char *path) {
    uv_fs_t request;
    bool found = uv_fs_stat(NULL, &request, path, NULL) == 0;
    const uv_stat_t *file = &request.statbuf;
    uint64_t stamp = 0,
             parts[] = {file->st_ino,          file->st_size,        file->st_mtim.tv_sec,
                        file->st_mtim.tv_nsec, file->st_ctim.tv_sec, file->st_ctim.tv_nsec};
    for (size_t i = 0; found && i < COUNT_OF(parts); i++)
        stamp = (stamp + parts[i] + 1) * 0x9e3779b97f4a7c15U;
    uv_fs_req_cleanup(&request);
    return (double)(stamp >> 11);
}

bool files_resolve(const char *path, char resolved[PATH_CAPACITY], Error *error) {
    uv_fs_t request;
    int status = uv_fs_realpath(NULL, &request, path, NULL);
    if (!status) {
        snprintf(resolved, PATH_CAPACITY, "%s", (const char *)request.ptr);
        files_use_slashes(resolved);
    }
    uv_fs_req_cleanup(&request);
    return !status || fail(error, "%s: %s", path, uv_strerror(status));
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

bool files_list(const char *folder, void (*visit)(void *context, const char *name), void *context,
                Error *error) {
    uv_fs_t request;
    int status = uv_fs_scandir(NULL, &request, folder, 0, NULL);
    char **names = memory_new(status > 0 ? status : 0, sizeof *names);
    int count = 0;
    uv_dirent_t entry;
    // libuv frees the last entry only when it is asked for one more.
    while (status > 0 && uv_fs_scandir_next(&request, &entry) == 0)
        names[count++] = memory_copy(entry.name, strlen(entry.name) + 1, 1);
    uv_fs_req_cleanup(&request);
    // Windows lists in an order of its own.
    qsort(names, count, sizeof *names, compare_names);
    for (int i = 0; i < count; i++) {
        visit(context, names[i]);
        memory_free(names[i]);
    }
    memory_free(names);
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
        uv_buf_t rest =
            uv_buf_init((char *)bytes + done, size - done < 1 << 30 ? size - done : 1 << 30);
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
    if (status >= 0 && files_rename(temporary, target, error)) return true;
    finish(&request, uv_fs_unlink(NULL, &request, temporary, NULL));
    return status < 0 && fail(error, "cannot write %s: %s", path, uv_strerror(status));
}

bool files_make_executable(const char *path, Error *error) {
    uv_fs_t request;
    int status = finish(&request, uv_fs_stat(NULL, &request, path, NULL));
    int mode = (int)(request.statbuf.st_mode & 0777), by_readers = (mode & 0444) >> 2;
    if (!status)
        status = finish(&request, uv_fs_chmod(NULL, &request, path, mode | by_readers, NULL));
    return !status || fail(error, "cannot make %s executable: %s", path, uv_strerror(status));
}

bool files_make_folder(const char *path, Error *error) {
    char part[PATH_CAPACITY];
    int status = UV_ENOENT;
    for (size_t end = 1, size = strlen(path); end <= size; end++) {
        if (!strchr((const char[]){'/', NATIVE_SEPARATOR, '\0'}, path[end])) continue;
        snprintf(part, sizeof part, "%.*s", (int)end, path);
        uv_fs_t request;
        status = finish(&request, uv_fs_mkdir(NULL, &request, part, 0777, NULL));
    }
    return files_kind(path) == FILE_FOLDER ||
           fail(error, "cannot make the folder %s: %s", path, uv_strerror(status));
}

bool files_program_folder(char folder[PATH_CAPACITY], Error *error) {
    size_t size = PATH_CAPACITY;
    int status = uv_exepath(folder, &size);
    if (status) return fail(error, "cannot find this program's folder: %s", uv_strerror(status));
    files_use_slashes(folder);
    *strrchr(folder, '/') = '\0';
    return true;
}

void files_data_folder(char folder[PATH_CAPACITY]) {
    size_t size = PATH_CAPACITY;
    if (uv_os_getenv(DATA_VARIABLE, folder, &size) || !*folder) {
        char home[PATH_CAPACITY - sizeof DATA_IN_HOME] = "";
        size = sizeof home;
        // An account with no home at all must not leave saves in whatever folder is current.
        if (uv_os_homedir(home, &size) || !*home) uv_os_tmpdir(home, &(size_t){sizeof home});
        snprintf(folder, PATH_CAPACITY, "%s" DATA_IN_HOME, home);
    }
    files_use_slashes(folder);
}

static bool is_stock_folder(const char *path, char folder[PATH_CAPACITY]) {
    char engine[PATH_CAPACITY * 2];
    snprintf(engine, sizeof engine, "%s/scripts/alula", path);
    Error ignored;
    return files_kind(engine) == FILE_FOLDER && files_resolve(path, folder, &ignored);
}

bool files_stock_folder(char folder[PATH_CAPACITY], Error *error) {
    static const char *const PLACES[] = {"./data", "../share/alula", ALULA_CHECKOUT};
    char program[PATH_CAPACITY], path[PATH_CAPACITY + sizeof ALULA_CHECKOUT + 16];
    if (!files_program_folder(program, error)) return false;
    for (size_t i = 0; i < COUNT_OF(PLACES); i++) {
        snprintf(path, sizeof path, "%s/%s", program, PLACES[i]);
        if (is_stock_folder(*PLACES[i] == '.' ? path : PLACES[i], folder)) return true;
    }
    return fail(error,
                "the folder %s/data is missing. If this came in a zip, unpack all of it first.",
                program);
}
