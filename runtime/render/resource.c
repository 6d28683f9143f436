#include "render/resource.h"

#include "base/memory.h"

static size_t bytes_in_use;
static uint64_t last_serial;
static unsigned context = 1;

void *resource_new(size_t size, size_t extra, void (*destroy)(void *resource), Error *error) {
    if (size + extra > RESOURCE_BUDGET - bytes_in_use) {
        fail(error, "meshes, textures and fonts may take %zu MB together, and that is used up",
             RESOURCE_BUDGET >> 20);
        return NULL;
    }
    Resource *resource = memory_new(1, size);
    *resource = (Resource){destroy, 1, size + extra, ++last_serial, 0};
    bytes_in_use += resource->bytes;
    return resource;
}

void *resource_retain(void *resource) {
    if (resource) ((Resource *)resource)->references++;
    return resource;
}

void resource_release(void *resource) {
    Resource *header = resource;
    if (!header || --header->references) return;
    header->destroy(resource);
    bytes_in_use -= header->bytes;
    memory_free(resource);
}

size_t resource_bytes_in_use(void) {
    return bytes_in_use;
}

void resource_context_changed(void) {
    context++;
}

bool resource_is_uploaded(const void *resource) {
    return ((const Resource *)resource)->context == context;
}

void resource_mark_uploaded(void *resource) {
    ((Resource *)resource)->context = context;
}
