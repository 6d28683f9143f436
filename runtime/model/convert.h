#pragma once

#include "model/model.h"

#include <assimp/scene.h>

// With `from_gltf`, nodes are named as gltf_gather leaves them.
bool convert_scene(const struct aiScene *scene, bool from_gltf, ModelDraft *draft, Error *error);
