// What the files of alula.terrain share.
#pragma once

#include "lua/graphics/graphics.h"
#include "lua/terrain.h"
#include "terrain/recipe.h"

// A terrain's handle. Scripts cannot tell how much of the terrain has been made, so that is no part
// of the simulation.
typedef struct {
    Terrain *terrain;
    uint64_t key; // a digest of all that it is made from
    bool is_finished;
    // Until it is finished:
    Terrain *source;  // that the recipe changes, if any
    Terrain *earlier; // the last that was made from the same start, if it still lives
    Recipe recipe;
    int tiles_made;
} Land;

extern const Class TERRAIN_CLASS, TERRAIN_MATERIAL_CLASS;
extern const char *const CHANNEL_NAMES[];

int load_terrain(lua_State *L);
int generate_terrain(lua_State *L);
int edit_terrain(lua_State *L);
int prepare_terrain(lua_State *L);
int new_terrain_material(lua_State *L);
int new_scatter(lua_State *L);
int new_water(lua_State *L);

// Each fills in something that its caller frees even if this raises an error.
void read_recipe(lua_State *L, int index, const char *what, Recipe *recipe);
void read_region(lua_State *L, int index, const char *what, GivenOptions given, Region *region);

#define SLOPE_LIMIT (PI / 2)

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments name fields
// clang-format off
#define OPTION_AS(key, Struct, field, from, to) \
    {.name = (key), .type = OPTION_TYPE_NUMBER, .offset = offsetof(Struct, field), .low = (from), .high = (to)}
#define HEIGHT_OPTIONS(Struct, interval) \
    OPTION_AS("min_height", Struct, interval.low, -NUMBER_LIMIT, NUMBER_LIMIT), \
    OPTION_AS("max_height", Struct, interval.high, -NUMBER_LIMIT, NUMBER_LIMIT)
#define SLOPE_OPTIONS(Struct) \
    OPTION_AS("min_slope", Struct, slopes.low, 0, SLOPE_LIMIT), \
    OPTION_AS("max_slope", Struct, slopes.high, 0, SLOPE_LIMIT)
// For a struct with a field `region`. read_region finishes the job.
#define REGION_OPTIONS(Struct) \
    OPTION_OTHER("at"), OPTION_OTHER("along"), OPTION_OTHER("patches"), \
    OPTION_AS("radius", Struct, region.radius, 0, 1e6), \
    OPTION_AS("falloff", Struct, region.falloff, 0, 1e6), \
    OPTION_AS("roughness", Struct, region.roughness, 0, 1e6), \
    {.name = "outside", .type = OPTION_TYPE_BOOLEAN, .offset = offsetof(Struct, region.outside)}, \
    OPTION_AS("cover", Struct, region.cover, 0, 1), \
    OPTION_AS("height_blend", Struct, region.height_blend, 0, 1e6), \
    HEIGHT_OPTIONS(Struct, region.heights)
// clang-format on
// NOLINTEND(bugprone-macro-parentheses)

// Tells the collector what was made since the heap held `bytes`, since a handle itself is tiny.
void weigh_handle(lua_State *L, size_t bytes);
