// Rewrites glTF round two faults of assimp 5.2: it reads normalised integers, such as weights, as
// if they were floats; and it ties joints and clips to nodes by name, though names may repeat.
#pragma once

#include "model/import.h"

// Each node's name gains a prefix: its index, and a colon.
bool gltf_gather(const ModelSource *source, Import *import, Error *error);

// Appends what a URI spells: the name of a file with each %20 decoded.
void gltf_decode_uri(const char *uri, Bytes *name);
