#include "platform/watch.h"

#include "base/memory.h"

#include <string.h>
#include <uv.h>

typedef struct Folder {
    uv_fs_event_t handle;
    struct Folder *next;
    char path[];
} Folder;

enum { BUCKETS = 4096 };

struct Watch {
    uv_loop_t loop;
    Folder *folders[BUCKETS]; // lists, by the hash of the path
    WatchCallback *changed;
    void *context;
};

Watch *watch_new(Error *error) {
    Watch *watch = memory_new(1, sizeof *watch);
    int status = uv_loop_init(&watch->loop);
    if (status) {
        memory_free(watch);
        fail(error, "cannot watch files: %s", uv_strerror(status));
        return NULL;
    }
    watch->loop.data = watch;
    return watch;
}

static void free_folder(uv_handle_t *handle) {
    memory_free(handle);
}

void watch_free(Watch *watch) {
    if (!watch) return;
    for (int i = 0; i < BUCKETS; i++)
        for (Folder *folder = watch->folders[i]; folder; folder = folder->next)
            uv_close((uv_handle_t *)&folder->handle, free_folder);
    uv_run(&watch->loop, UV_RUN_DEFAULT);
    uv_loop_close(&watch->loop);
    memory_free(watch);
}

static void report(uv_fs_event_t *handle, const char *name, int events, int status) {
    (void)events;
    Watch *watch = handle->loop->data;
    if (status == 0 && name) watch->changed(watch->context, ((Folder *)handle)->path, name);
}

static Folder **list_for(Watch *watch, const char *path) {
    unsigned hash = 0;
    for (; *path; path++) hash = hash * 31 + (unsigned char)*path;
    return &watch->folders[hash % BUCKETS];
}

static Folder *take_folder(Folder **list, const char *path) {
    for (Folder **link = list; *link; link = &(*link)->next) {
        Folder *folder = *link;
        if (strcmp(folder->path, path) != 0) continue;
        *link = folder->next;
        return folder;
    }
    return NULL;
}

bool watch_add(Watch *watch, const char *path, Error *error) {
    Folder **list = list_for(watch, path), *earlier = take_folder(list, path);
    size_t size = strlen(path) + 1;
    Folder *folder = memory_new(1, sizeof *folder + size);
    memcpy(folder->path, path, size);
    folder->next = *list;
    *list = folder;
    uv_fs_event_init(&watch->loop, &folder->handle);
    int status = uv_fs_event_start(&folder->handle, report, path, 0);
    // Closed second, so that no change falls between the two.
    if (earlier) uv_close((uv_handle_t *)&earlier->handle, free_folder);
    return !status || fail(error, "cannot watch %s: %s", path, uv_strerror(status));
}

void watch_poll(Watch *watch, WatchCallback *changed, void *context) {
    watch->changed = changed;
    watch->context = context;
    uv_run(&watch->loop, UV_RUN_NOWAIT);
}
