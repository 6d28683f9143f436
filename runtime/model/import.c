#include "model/import.h"

#include "base/memory.h"
#include "model/check.h"
#include "model/convert.h"
#include "model/gltf.h"

#include <assimp/cfileio.h>
#include <assimp/cimport.h>
#include <assimp/postprocess.h>
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

// Assimp is given a name of our choosing, whose ending picks the importer.
#define GLTF_NAME "alula-model.gltf"
#define OBJ_NAME "alula-model.obj"

enum { MAX_MATERIAL_LISTS = 64 };

static bool has_ending(const char *name, const char *ending) {
    const char *dot = strrchr(name, '.');
    while (dot && *ending && tolower((unsigned char)*dot) == *ending) dot++, ending++;
    return dot && !*dot && !*ending;
}

static void add_text(Bytes *to, ModelFile file) {
    size_t mark = file.size >= 3 && memcmp(file.bytes, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    bytes_add(to, file.bytes + mark, file.size - mark);
    bytes_add(to, "\n", 1);
}

static void add_material_list(const ModelSource *source, const char *line, Import *import) {
    line += strspn(line, " \t");
    size_t length = strcspn(line, "\r\n");
    while (length && isspace((unsigned char)line[length - 1])) length--;
    Bytes name = {0};
    bytes_add(&name, line, length);
    ModelFile file;
    if (source->read(source->context, name.data, &file, &import->warning))
        add_text(&import->files[0], file);
    memory_free(name.data);
}

static bool obj_gather(const ModelSource *source, Import *import, Error *error) {
    add_text(&import->main, source->file);
    import->files = memory_new(import->file_count = 1, sizeof *import->files);
    size_t vertices = 0, lists = 0;
    for (const char *line = import->main.data; *line; line += strcspn(line, "\r\n")) {
        line += strspn(line, " \t\r\n");
        vertices += strncmp(line, "v ", 2) == 0;
        if (strncmp(line, "mtllib", 6) == 0 && ++lists <= MAX_MATERIAL_LISTS)
            add_material_list(source, line + 6, import);
    }
    return model_check_limit(vertices, MODEL_MAX_VERTICES, "vertices", error) &&
           model_check_limit(lists, MAX_MATERIAL_LISTS, ".mtl files", error);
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

typedef struct {
    const Import *import;
    bool is_guessing; // assimp has given up on the format, and would try every other
} Reader;

typedef struct {
    struct aiFile calls;
    const Bytes *file;
    size_t at;
} Stream;

static size_t read_stream(struct aiFile *calls, char *to, size_t size, size_t count) {
    Stream *stream = (Stream *)calls;
    size_t left = size ? (stream->file->size - stream->at) / size : 0;
    if (count > left) count = left;
    if (count) memcpy(to, stream->file->data + stream->at, count * size);
    stream->at += count * size;
    return count;
}

static size_t tell(struct aiFile *calls) {
    return ((Stream *)calls)->at;
}

static size_t size_of(struct aiFile *calls) {
    return ((Stream *)calls)->file->size;
}

static enum aiReturn seek(struct aiFile *calls, size_t offset, enum aiOrigin origin) {
    size_t from = origin == aiOrigin_SET   ? 0
                  : origin == aiOrigin_CUR ? tell(calls)
                                           : size_of(calls);
    if (from + offset > size_of(calls)) return aiReturn_FAILURE;
    ((Stream *)calls)->at = from + offset;
    return aiReturn_SUCCESS;
}

static const Bytes *find_file(const Import *import, const char *name) {
    if (strcmp(name, import->is_gltf ? GLTF_NAME : OBJ_NAME) == 0) return &import->main;
    if (!import->is_gltf) return import->files[0].size ? &import->files[0] : NULL;
    if (strncmp(name, IMPORT_FILE, strlen(IMPORT_FILE)) != 0) return NULL;
    size_t index = strtoul(name + strlen(IMPORT_FILE), NULL, 10);
    return index < import->file_count ? &import->files[index] : NULL;
}

static struct aiFile *open_stream(struct aiFileIO *io, const char *name, const char *mode) {
    const Reader *reader = (Reader *)io->UserData;
    Stream stream = {
        {.ReadProc = read_stream, .TellProc = tell, .FileSizeProc = size_of, .SeekProc = seek},
        .file = find_file(reader->import, name)};
    if (mode[0] != 'r' || reader->is_guessing || !stream.file) return NULL;
    return memory_copy(&stream, 1, sizeof stream);
}

static void close_stream(struct aiFileIO *io, struct aiFile *stream) {
    (void)io;
    memory_free(stream);
}

// The C API cannot switch importers off, and only its log tells that it is about to try them all.
static void watch_log(const char *line, char *reader) {
    if (strstr(line, "File extension not known")) ((Reader *)reader)->is_guessing = true;
}

static bool convert(const Import *import, Bytes *packed, Error *error) {
    Reader reader = {.import = import};
    aiAttachLogStream(&(struct aiLogStream){watch_log, (char *)&reader});
    struct aiFileIO io = {open_stream, close_stream, (char *)&reader};
    // An OBJ comes with each triangle's corners apart.
    unsigned steps = aiProcess_Triangulate | aiProcess_FlipUVs |
                     (import->is_gltf ? 0 : aiProcess_JoinIdenticalVertices);
    const struct aiScene *scene =
        aiImportFileEx(import->is_gltf ? GLTF_NAME : OBJ_NAME, steps, &io);
    aiDetachAllLogStreams();
    if (reader.is_guessing) return fail(error, "it is damaged");
    if (!scene) return fail(error, "it is damaged (%.300s)", aiGetErrorString());

    ModelDraft draft = {0};
    if (!convert_scene(scene, import->is_gltf, &draft, error)) return false;
    bytes_add(&draft.warning, import->warning.message, strlen(import->warning.message));
    model_pack(&draft, packed);
    aiReleaseImport(scene);
    return true;
}

bool import_convert(const Bytes *request, Bytes *packed, Error *error) {
    Import import = unpack_import(request);
    bool done = convert(&import, packed, error);
    memory_free(import.files);
    return done;
}
