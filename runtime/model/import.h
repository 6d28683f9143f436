// Reads glTF 2 and OBJ in two steps, so that a damaged file can crash or stall only a worker.
#pragma once

#include "model/source.h"

// Gathers the files. Takes a zeroed import; free it whether or not this succeeds.
bool import_gather(const ModelSource *source, Import *import, Error *error);
void import_free(Import *import);

// Puts all of it in one run of bytes, which can be sent to another process.
void import_pack(const Import *import, Bytes *request);

// Turns that into the bytes for model_unpack. Call it only in a worker: assimp, which reads an
// OBJ's shapes, crashes on some damaged files.
bool import_convert(const Bytes *request, Bytes *packed, Error *error);
