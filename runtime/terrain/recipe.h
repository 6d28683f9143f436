// Steps that shape land, one after another. The same steps make new terrain and edit old. Each tile
// is worked out by itself from positions alone, so neighbouring terrains meet exactly.
#pragma once

#include "terrain/region.h"
#include "terrain/terrain.h"

enum { RECIPE_STEP_LIMIT = 4096, RECIPE_MARGIN_LIMIT = 64 };

// scripts/types/terrain.lua describes each, and the fields of a step.
typedef enum {
    STEP_RAISE,
    STEP_FLATTEN,
    STEP_CARVE,
    STEP_TERRACE,
    STEP_SMOOTH,
    STEP_ERODE,
    STEP_PAINT,
    STEP_HOLE,
    STEP_FILL,
} StepKind;

typedef struct {
    StepKind kind;
    Region region;
    double strength, height, width, sharpness, value;
    int passes, channel;
    bool has_noise;
    NoiseField noise;
    uint64_t digest;
} RecipeStep;

// Zeroed, it is empty.
typedef struct {
    RecipeStep *at;
    size_t count, capacity;
    uint64_t start, digest; // of what it starts from; and of that with its steps
} Recipe;

void recipe_free(Recipe *recipe);
void recipe_seal(Recipe *recipe, uint64_t start); // once it has its steps
// Refuses a recipe that would take too long over a terrain that has been begun.
bool recipe_check(const Recipe *recipe, const Terrain *terrain, Error *error);

// Makes one of its tiles, from a `source` of the same layout or else from level ground. `earlier`
// is optional, and was made from the same start. Its tile is shared if the same steps made it.
void recipe_make_tile(const Recipe *recipe, const Terrain *source, const Terrain *earlier,
                      Terrain *terrain, int index);
