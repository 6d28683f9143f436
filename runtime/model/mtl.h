// The materials of an OBJ.
#pragma once

#include "model/model.h"

// Comes before each list, with its name, so that its textures can be looked for beside it.
#define MTL_FILE_MARK "#alula-file "

// Of the texture that gives the colour.
typedef struct {
    float scale[2], offset[2];
} UvPlacement;

// Adds the material of that name, or a plain grey one.
UvPlacement mtl_add_material(const char *lists, const char *name, ModelDraft *draft);
