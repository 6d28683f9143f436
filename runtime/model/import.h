// Reads glTF 2 and OBJ in two steps, because assimp crashes on some damaged files.
#pragma once

#include "base/bytes.h"
#include "base/error.h"

// Assimp knows the files of an import only by this name and their index.
#define IMPORT_FILE "alula-file-"

typedef struct {
    const char *bytes;
    size_t size;
} ModelFile;

typedef struct {
    const char *name; // its ending gives the format
    ModelFile file;
    // The only way to the files that it refers to. An error names the file.
    bool (*read)(void *context, const char *name, ModelFile *file, Error *error);
    void *context;
} ModelSource;

// All that assimp may read.
typedef struct {
    bool is_gltf;
    Bytes main;
    Bytes *files; // the buffers of glTF; or one, with every list of materials of an OBJ
    size_t file_count;
    Error warning; // about a list of materials that could not be read
} Import;

// Gathers the files, without assimp. Takes a zeroed import; free it whether or not this succeeds.
bool import_gather(const ModelSource *source, Import *import, Error *error);
void import_free(Import *import);

// Puts all of it in one run of bytes, which can be sent to another process.
void import_pack(const Import *import, Bytes *request);

// Turns that into the bytes for model_unpack. Call it only in a worker: it may crash, and it frees
// nothing when it fails.
bool import_convert(const Bytes *request, Bytes *packed, Error *error);
