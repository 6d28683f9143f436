#include "render/material.h"

static void release_parts(void *resource) {
    Material *material = resource;
    resource_release(material->options.texture);
    resource_release(material->options.shader);
    for (int i = 0; i < MATERIAL_MAPS; i++) resource_release(material->options.maps[i].texture);
}

Material *material_new(const MaterialOptions *options, Error *error) {
    Material *material = resource_new(sizeof *material, 0, release_parts, error);
    if (material) material_set(material, options);
    return material;
}

void material_set(Material *material, const MaterialOptions *options) {
    resource_retain(options->texture);
    resource_retain(options->shader);
    for (int i = 0; i < MATERIAL_MAPS; i++) resource_retain(options->maps[i].texture);
    release_parts(material);
    material->options = *options;
}
