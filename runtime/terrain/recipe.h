// Steps that shape land, one after another. The same steps make new terrain and edit old. Each tile
// is worked out by itself from positions alone, so neighbouring terrains meet exactly.
#pragma once

#include "terrain/region.h"
#include "terrain/terrain.h"

enum { RECIPE_STEP_LIMIT = 256, RECIPE_MARGIN_LIMIT = 16 };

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
} RecipeStep;

// Zeroed, it is empty.
typedef LIST(RecipeStep) Recipe;

void recipe_free(Recipe *recipe);
void recipe_hash(const Recipe *recipe, Hash *hash);
// Refuses a recipe that would take too long over this layout.
bool recipe_check(const Recipe *recipe, TerrainLayout layout, Error *error);

// Makes one tile of a terrain that has been begun. With a `source` of the same layout, the steps
// act on that, and a tile that they miss is left alone.
void recipe_make_tile(const Recipe *recipe, const Terrain *source, Terrain *terrain, int index);
