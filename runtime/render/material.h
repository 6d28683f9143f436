#pragma once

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
    Color color;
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
    { .color = {1, 1, 1, 1}, .lit = true, .casts_shadow = true }

typedef struct {
    Resource resource;
    MaterialOptions options;
} Material;

// Both retain the texture and the shader. Free the material with resource_release.
Material *material_new(const MaterialOptions *options, Error *error);
void material_set(Material *material, const MaterialOptions *options);
