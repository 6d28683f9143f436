// terrain.load, terrain.generate and terrain:edit.
#include "lua/assets.h"
#include "lua/land/land.h"
#include "terrain/heightmap.h"

#include <ctype.h>

void weigh_handle(lua_State *L, size_t bytes) {
    size_t now = memory_counts().bytes;
    if (now > bytes && lua_gc(L, LUA_GCISRUNNING, 0))
        lua_gc(L, LUA_GCSTEP, (int)((now - bytes) >> 10));
}

// Finished terrains by their keys and their recipes' starts, for as long as they live. A level's
// file runs again whenever it is saved, and asks for the same land as before.
static void push_cache(lua_State *L) {
    if (!luaL_newmetatable(L, "alula.terrain")) return;
    set_string(L, "__mode", "v");
    lua_pushvalue(L, -1);
    lua_setmetatable(L, -2);
}

static Terrain *find_made(lua_State *L, uint64_t key) {
    push_cache(L);
    lua_pushlstring(L, (const char *)&key, sizeof key);
    lua_rawget(L, -2);
    const Land *land = to_object(L, -1, &TERRAIN_CLASS);
    Terrain *terrain = land ? terrain_retain(land->terrain) : NULL;
    lua_pop(L, 2);
    return terrain;
}

static void remember(lua_State *L, int index, uint64_t key) {
    push_cache(L);
    lua_pushlstring(L, (const char *)&key, sizeof key);
    lua_pushvalue(L, index);
    lua_rawset(L, -3);
    lua_pop(L, 1);
}

static void mark_finished(lua_State *L, int index, Land *land) {
    uint64_t start = land->recipe.start;
    land->is_finished = true;
    recipe_free(&land->recipe);
    terrain_release(land->source);
    terrain_release(land->earlier);
    land->source = land->earlier = NULL;
    remember(L, index, land->key);
    if (start) remember(L, index, start);
}

static void make_tiles(lua_State *L, int index, Land *land, int most) {
    if (land->is_finished) return;
    size_t bytes = memory_counts().bytes;
    int count = land->terrain->tiles_across * land->terrain->tiles_across;
    for (; most > 0 && land->tiles_made < count; most--)
        recipe_make_tile(&land->recipe, land->source, land->earlier, land->terrain,
                         land->tiles_made++);
    if (land->tiles_made == count) {
        terrain_finish(land->terrain);
        mark_finished(L, index, land);
    }
    weigh_handle(L, bytes);
}

Terrain *check_terrain(lua_State *L, int index, const char *what) {
    Land *land = check_object(L, index, what, &TERRAIN_CLASS);
    make_tiles(L, absolute_index(L, index), land, INT32_MAX);
    return land->terrain;
}

int prepare_terrain(lua_State *L) {
    make_tiles(L, 1, check_object(L, 1, "terrain:prepare", &TERRAIN_CLASS), 1);
    return 0;
}

// Pushes the handle of what the steps at `steps` make of `from`, or of level ground.
static Land *begin_land(lua_State *L, const char *function, int steps, const Land *from,
                        TerrainLayout layout) {
    Land *land = push_object(L, &TERRAIN_CLASS);
    read_recipe(L, steps, option_name(function, "steps").text, &land->recipe);
    Hash start = {from ? from->key : (uint64_t)layout.samples};
    hash_number(&start, layout.size);
    hash_vec3(&start, layout.origin);
    recipe_seal(&land->recipe, start.value);
    land->key = land->recipe.digest;
    land->terrain = find_made(L, land->key);
    if (land->terrain) {
        mark_finished(L, lua_gettop(L), land);
        return land;
    }
    land->source = from ? terrain_retain(from->terrain) : NULL;
    land->earlier = find_made(L, start.value);
    land->terrain = terrain_begin(layout);
    Error error;
    if (!recipe_check(&land->recipe, land->terrain, &error))
        raise_error(L, "%s: %s", function, error.message);
    return land;
}

static int push_edited(lua_State *L, const char *function, int from, int steps) {
    TerrainLayout layout = check_terrain(L, from, function)->layout;
    begin_land(L, function, steps, to_object(L, from, &TERRAIN_CLASS), layout);
    check_terrain(L, -1, function);
    return 1;
}

int edit_terrain(lua_State *L) {
    lua_settop(L, 2);
    return push_edited(L, "terrain:edit", 1, 2);
}

typedef struct {
    TerrainLayout layout;
    const char *files[MAP_KINDS];
    bool gradual;
} Request;

#define LAYOUT_OPTIONS                                                                             \
    OPTION_RANGE(TerrainLayout, size, 0.01, TERRAIN_SIZE_LIMIT),                                   \
        OPTION_VEC3(TerrainLayout, origin), OPTION_OTHER("steps")

static void check_layout(lua_State *L, const char *function, TerrainLayout *layout) {
    if (layout->size == 0) raise_error(L, "%s needs a size, in metres", function);
    if (fabs(layout->origin.y) > WORLD_EXTENT)
        raise_error(L, "%s: origin.y must be within ±%g m", function, WORLD_EXTENT);
    layout->origin = vec3_add(layout->origin, vec3(0, 0, 0)); // −0 becomes 0
}

int generate_terrain(lua_State *L) {
    static const char FUNCTION[] = "terrain.generate";
    static const Option OPTIONS[] = {
        LAYOUT_OPTIONS,
        OPTION_INTEGER(TerrainLayout, samples, 2, TERRAIN_SAMPLE_LIMIT),
        OPTION_BOOLEAN(Request, gradual),
        {0}};
    lua_settop(L, 1);
    Request request = {.layout.samples = 513};
    read_options(L, 1, FUNCTION, OPTIONS, &request);
    check_layout(L, FUNCTION, &request.layout);
    if (!push_option(L, 1, "steps")) lua_newtable(L);
    begin_land(L, FUNCTION, 2, NULL, request.layout);
    if (!request.gradual) check_terrain(L, -1, FUNCTION);
    return 1;
}

static bool is_raw(const Asset *asset) {
    const char *dot = strrchr(asset->name, '.');
    return !png_has_signature(asset->bytes, asset->size) && dot && tolower(dot[1]) == 'r';
}

static Terrain *decode_maps(const Asset assets[MAP_KINDS], TerrainLayout layout, Error *error) {
    Image maps[MAP_KINDS] = {0};
    bool is_valid = true;
    for (MapKind kind = 0; is_valid && kind < MAP_KINDS; kind++) {
        const Asset *asset = &assets[kind];
        Error cause;
        is_valid =
            !asset->name ||
            map_decode(kind, asset->bytes, asset->size, is_raw(asset), &maps[kind], &cause) ||
            fail(error, "%s: %s", asset->name, cause.message);
    }
    Terrain *terrain = is_valid ? terrain_from_maps(layout, maps) : NULL;
    for (int kind = 0; kind < MAP_KINDS; kind++) memory_free(maps[kind].pixels);
    return terrain;
}

int load_terrain(lua_State *L) {
    static const char FUNCTION[] = "terrain.load";
    static const Option OPTIONS[] = {
        LAYOUT_OPTIONS,
        OPTION_AS("height", TerrainLayout, range, 0.001, 2 * WORLD_EXTENT),
        {"paint", OPTION_TYPE_STRING, .offset = offsetof(Request, files[MAP_PAINT])},
        {"holes", OPTION_TYPE_STRING, .offset = offsetof(Request, files[MAP_HOLES])},
        {0}};
    lua_settop(L, 2);
    Request request = {.files = {check_string(L, 1, "terrain.load: name")}};
    read_options(L, 2, FUNCTION, OPTIONS, &request);
    check_layout(L, FUNCTION, &request.layout);
    if (request.layout.range == 0) raise_error(L, "%s needs a height, in metres", FUNCTION);
    Asset assets[MAP_KINDS] = {0};
    Error error;
    Hash key = {0};
    hash_vec3(&key, vec3(request.layout.size, request.layout.range, 0));
    hash_vec3(&key, request.layout.origin);
    for (int kind = 0; kind < MAP_KINDS; kind++) {
        if (request.files[kind] && !push_asset(L, request.files[kind], NULL, &assets[kind], &error))
            raise_error(L, "%s: %s", FUNCTION, error.message);
        hash_bytes(&key, assets[kind].bytes, assets[kind].size);
    }
    size_t bytes = memory_counts().bytes;
    Land *land = push_object(L, &TERRAIN_CLASS);
    int handle = lua_gettop(L);
    land->key = key.value;
    land->terrain = find_made(L, land->key);
    if (!land->terrain) land->terrain = decode_maps(assets, request.layout, &error);
    if (!land->terrain) raise_error(L, "%s: %s", FUNCTION, error.message);
    mark_finished(L, handle, land);
    weigh_handle(L, bytes);
    return push_option(L, 2, "steps") ? push_edited(L, FUNCTION, handle, handle + 1) : 1;
}
