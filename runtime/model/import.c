#include "model/import.h"

#include "base/memory.h"

#include <ctype.h>
#include <string.h>

static bool has_ending(const char *name, const char *ending) {
    const char *dot = strrchr(name, '.');
    while (dot && *ending && tolower((unsigned char)*dot) == *ending) dot++, ending++;
    return dot && !*dot && !*ending;
}

bool import_gather(const ModelSource *source, Import *import, Error *error) {
    import->is_gltf = has_ending(source->name, ".glb") || has_ending(source->name, ".gltf");
    if (import->is_gltf) return gltf_gather(source, import, error);
    if (has_ending(source->name, ".obj")) return obj_gather(source, import, error);
    return fail(error, "a model must be a .glb, .gltf or .obj file");
}

void import_free(Import *import) {
    for (size_t i = 0; i < import->file_count; i++) memory_free(import->files[i].data);
    memory_free(import->files);
    memory_free(import->main.data);
}

static void pack_file(Bytes *request, const Bytes *file) {
    bytes_add(request, &file->size, sizeof file->size);
    if (file->size) bytes_add(request, file->data, file->size);
}

void import_pack(const Import *import, Bytes *request) {
    bytes_add(request, import, sizeof *import);
    pack_file(request, &import->main);
    for (size_t i = 0; i < import->file_count; i++) pack_file(request, &import->files[i]);
}

static char *unpack_file(char *at, Bytes *file) {
    memcpy(&file->size, at, sizeof file->size);
    file->data = at + sizeof file->size;
    return file->data + file->size;
}

// The files point into the request, so only their list is to be freed.
static Import unpack_import(const Bytes *request) {
    Import import;
    memcpy(&import, request->data, sizeof import);
    import.files = memory_new(import.file_count, sizeof *import.files);
    char *at = unpack_file(request->data + sizeof import, &import.main);
    for (size_t i = 0; i < import.file_count; i++) at = unpack_file(at, &import.files[i]);
    return import;
}

bool import_convert(const Bytes *request, Bytes *packed, Error *error) {
    Import import = unpack_import(request);
    ModelDraft draft = {0};
    draft_add_text(&draft, "");
    bool done = (import.is_gltf ? gltf_convert : obj_convert)(&import, &draft, error);
    bytes_add(&draft.warning, import.warning.message, strlen(import.warning.message));
    if (done)
        model_pack(&draft, packed);
    else
        draft_free(&draft);
    memory_free(import.files);
    return done;
}
