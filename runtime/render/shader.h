// A vertex and a fragment source, compiled on demand for each variant and preset.
#pragma once

#include "render/quality.h"
#include "render/resource.h"
#include "render/shader_source.h"

// Each is a #define of the same name.
enum {
    VARIANT_SKINNED = 1,
    VARIANT_TEXTURED = 2,
    VARIANT_SPRITE = 4,
    VARIANT_OPAQUE = 8,
    VARIANT_CUT_OUT = 16,
    VARIANT_ON_LAND = 32,
    VARIANT_METAL = 64,
    VARIANT_MAPPED = 128,
    VARIANT_COUNT = 256
};

// The sampler uniforms that any shader may declare, by their texture unit.
enum {
    UNIT_IMAGE,
    UNIT_SECOND_IMAGE,
    UNIT_SHADOWS,
    UNIT_JOINTS,
    UNIT_CLOUDS,
    UNIT_HEIGHTS,
    UNIT_RELIEF,
    UNIT_PAINT,
    UNIT_HILL_SHADOW,
    UNIT_GRAIN,
    UNIT_MAPS, // the first of four: a material's maps, or the images of a terrain's layers
};

// The uniform blocks Frame and Surface.
enum { BLOCK_FRAME, BLOCK_SURFACE };

typedef struct {
    unsigned name;
    bool failed;
} Program;

typedef struct {
    Resource resource;
    ShaderSource vertex, fragment;
    bool makes_instances; // its vertex stage's outputs are captured, as Instance structs
    Program programs[QUALITY_COUNT][VARIANT_COUNT];
} Shader;

// Reads the sources, and needs no display. Free it with resource_release.
Shader *shader_new(const char *vertex, const char *fragment, SourceReader reader, Error *error);

// The program's name, or 0 if it does not compile.
unsigned shader_compile(Shader *shader, Quality quality, unsigned variant, Error *error);

// Binds the program and gives its name; or gives 0, and the first time reports a problem.
unsigned shader_use(Shader *shader, Quality quality, unsigned variant);
