#pragma once

#include "model/model.h"

#include <assimp/scene.h>

void convert_materials(const struct aiScene *scene, bool from_gltf, ModelDraft *draft);

uint32_t draft_add_name(ModelDraft *draft, const char *name);
