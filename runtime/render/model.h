// A model with the meshes and materials that draw it.
#pragma once

#include "model/model.h"
#include "render/scene.h"

// A part's mesh as it was last morphed or sheared.
typedef struct {
    Mesh *mesh;
    uint64_t key;
} Reshaped;

typedef struct {
    Resource resource;
    Model model;
    Mesh **meshes;
    Material **materials;
    Reshaped *reshaped; // by part
    char name[256];
    bool is_placeholder;
} DrawnModel;

// Gives a texture with a reference for the caller, or NULL to have magenta checks drawn instead.
typedef Texture *(*ImageLoader)(void *context, const Model *model, const ModelImage *image);

// Takes over the unpacked model, even if it fails. Free the result with resource_release.
DrawnModel *drawn_model_new(Model *model, const char *name, ImageLoader load, void *context,
                            Error *error);
// A magenta box a metre across, to stand for a model that did not load.
DrawnModel *drawn_model_placeholder(const char *name, Error *error);
