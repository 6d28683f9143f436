#pragma once

#include "model/model.h"
#include "render/color.h"
#include "render/shader.h"
#include "render/texture.h"

enum { MATERIAL_MAX_UNIFORMS = 16 };

// Also the order in which they are drawn. A glow is added light that also hides what is behind it,
// and so keeps its colour against a bright sky.
typedef enum { BLEND_OPAQUE, BLEND_ALPHA, BLEND_GLOW, BLEND_ADD } Blend;

typedef struct {
    char name[32];
    int size; // floats
    float values[4];
} Uniform;

typedef struct {
    Texture *texture; // optional
    float rows[2][5]; // as a ModelMap's
} MaterialMap;

typedef struct {
    Color color;
    Color emission; // light given off, whatever the colour
    double metal;   // 0 to 1: how far it mirrors the sky in its own colour, once it has some shine
    double cutoff;  // where it is opaque, what has less alpha than this is left out
    bool is_masked; // that holds for its vertices' alpha too, even with no texture
    MaterialMap maps[MATERIAL_MAPS];
    double normal_strength, occlusion_strength, roughness; // the maps are multiplied by these
    double glow;         // light given off, as a multiple of the colour
    double shine;        // 0 to 1: highlights
    double translucency; // 0 to 1: sunlight that comes through from behind
    double sway;         // metres that the wind moves a vertex whose u is 1
    Blend blend;
    bool lit, two_sided, casts_shadow;
    Texture *texture; // optional
    Shader *shader;   // optional
    bool broken;      // its shader could not be read, so it shows as a placeholder
    Uniform uniforms[MATERIAL_MAX_UNIFORMS];
    int uniform_count;
} MaterialOptions;

#define MATERIAL_DEFAULTS                                                                          \
    {                                                                                              \
        .color = {1, 1, 1, 1}, .cutoff = 0.5, .normal_strength = 1, .lit = true,                   \
        .casts_shadow = true                                                                       \
    }

typedef struct {
    Resource resource;
    MaterialOptions options;
} Material;

static inline bool material_has_maps(const MaterialOptions *options) {
    for (int i = 0; i < MATERIAL_MAPS; i++)
        if (options->maps[i].texture) return true;
    return false;
}

// Whether a coarser copy of a mesh would spoil it.
static inline bool material_needs_uvs(const Material *material) {
    return material && (material->options.texture || material_has_maps(&material->options));
}

// Both retain the textures and the shader. Free the material with resource_release.
Material *material_new(const MaterialOptions *options, Error *error);
void material_set(Material *material, const MaterialOptions *options);
