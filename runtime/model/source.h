// The files of a model, and the readers of each format.
#pragma once

#include "model/model.h"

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

// All that a reader may read.
typedef struct {
    bool is_gltf;
    Bytes main;
    Bytes *files; // the buffers of glTF; or one, with every list of materials of an OBJ
    size_t file_count;
    Error warning; // about a list of materials that could not be read
} Import;

bool gltf_gather(const ModelSource *source, Import *import, Error *error);
bool gltf_convert(const Import *import, ModelDraft *draft, Error *error);
bool obj_gather(const ModelSource *source, Import *import, Error *error);
bool obj_convert(const Import *import, ModelDraft *draft, Error *error);
