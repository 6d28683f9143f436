// alula.terrain, and what a terrain answers. The rest is in lua/land/.
#include "lua/land/land.h"
#include "terrain/heightmap.h"

// A point as the terrain measures it.
typedef struct {
    const Terrain *terrain;
    double x, z;
} Spot;

// Takes x and z, from a terrain's method.
#define CHECK_SPOT(L, method) check_spot(L, method, method ": x", method ": z")

static Spot check_spot(lua_State *L, const char *method, const char *x, const char *z) {
    const Terrain *terrain = check_terrain(L, 1, method);
    return (Spot){terrain, check_number(L, 2, x) - terrain->layout.origin.x,
                  check_number(L, 3, z) - terrain->layout.origin.z};
}

static int height(lua_State *L) {
    Spot spot = CHECK_SPOT(L, "terrain:height");
    lua_pushnumber(L, terrain_height(spot.terrain, spot.x, spot.z));
    return 1;
}

static int normal(lua_State *L) {
    Spot spot = CHECK_SPOT(L, "terrain:normal");
    push_vec3(L, terrain_normal(spot.terrain, spot.x, spot.z));
    return 1;
}

static int paint(lua_State *L) {
    Spot spot = CHECK_SPOT(L, "terrain:paint");
    for (int channel = 0; channel < PAINT_CHANNELS; channel++)
        lua_pushnumber(L, terrain_paint(spot.terrain, spot.x, spot.z, channel));
    return PAINT_CHANNELS;
}

static int covers(lua_State *L) {
    Spot spot = CHECK_SPOT(L, "terrain:covers");
    lua_pushboolean(L, terrain_covers(spot.terrain, spot.x, spot.z) &&
                           !terrain_is_hole(spot.terrain, spot.x, spot.z));
    return 1;
}

static int bounds(lua_State *L) {
    const Terrain *terrain = check_terrain(L, 1, "terrain:bounds");
    double size = terrain->layout.size;
    push_vec3(L, vec3_add(terrain_corner(terrain), vec3(0, terrain->range.low, 0)));
    push_vec3(L, vec3_add(terrain_corner(terrain), vec3(size, terrain->range.high, size)));
    return 2;
}

static int collider(lua_State *L) {
    check_object(L, 1, "terrain:collider", &TERRAIN_CLASS);
    if (!lua_isnone(L, 2))
        raise_error(L, "terrain:collider takes no options; set them in the table that it returns");
    lua_createtable(L, 0, 2);
    set_string(L, "shape", "terrain");
    lua_pushvalue(L, 1);
    lua_setfield(L, -2, "terrain");
    return 1;
}

static int draw(lua_State *L) {
    static const Option OPTIONS[] = {
        {"position", OPTION_TYPE_VEC3, .offset = offsetof(TerrainDraw, corner)},
        OPTION_OTHER("material"),
        {0}};
    TerrainDraw draw = {.terrain = check_terrain(L, 1, "terrain:draw")};
    read_options(L, 2, "terrain:draw", OPTIONS, &draw);
    draw.corner = vec3_add(draw.corner, terrain_corner(draw.terrain));
    draw.material = option_resource(L, 2, "terrain:draw", "material", &TERRAIN_MATERIAL_CLASS);
    Error error;
    if (!landscape_add_terrain(&graphics_scene()->landscape, draw, &error))
        raise_error(L, "terrain:draw: %s", error.message);
    return 0;
}

static int encode(lua_State *L) {
    static const char *const MAPS[] = {"heights", "paint", "holes", NULL};
    const Terrain *terrain = check_terrain(L, 1, "terrain:encode");
    MapKind kind =
        lua_isnoneornil(L, 2) ? MAP_HEIGHTS : check_choice(L, 2, "terrain:encode: map", MAPS);
    lua_pushnil(L);
    if ((kind == MAP_PAINT && !terrain->has_paint) || (kind == MAP_HOLES && !terrain->has_holes))
        return 1;
    Bytes file = {0};
    Error error;
    bool is_encoded = terrain_encode_map(terrain, kind, &file, &error);
    if (is_encoded) lua_pushlstring(L, file.data, file.size);
    memory_free(file.data);
    if (!is_encoded) raise_error(L, "terrain:encode: %s", error.message);
    TerrainLayout saved = terrain_saved_layout(terrain);
    lua_createtable(L, 0, 3);
    set_number(L, "size", saved.size);
    set_number(L, "height", saved.range);
    set_vec3(L, "origin", saved.origin);
    return 2;
}

static void push_size(lua_State *L, void *land) {
    lua_pushnumber(L, ((const Land *)land)->terrain->layout.size);
}

static void push_samples(lua_State *L, void *land) {
    lua_pushinteger(L, ((const Land *)land)->terrain->layout.samples);
}

static void push_origin(lua_State *L, void *land) {
    push_vec3(L, ((const Land *)land)->terrain->layout.origin);
}

static void destroy(void *object) {
    Land *land = object;
    terrain_release(land->terrain);
    terrain_release(land->source);
    terrain_release(land->earlier);
    recipe_free(&land->recipe);
}

static void hash(const void *land, Hash *into) {
    hash_integer(into, ((const Land *)land)->key);
}

static const luaL_Reg METHODS[] = {{"height", height},       {"normal", normal},
                                   {"paint", paint},         {"covers", covers},
                                   {"bounds", bounds},       {"collider", collider},
                                   {"draw", draw},           {"edit", edit_terrain},
                                   {"encode", encode},       {"prepare", prepare_terrain},
                                   {"scatter", new_scatter}, {0}};
static const Property PROPERTIES[] = {
    {"size", push_size}, {"samples", push_samples}, {"origin", push_origin}, {0}};

const Class TERRAIN_CLASS = {"terrain", sizeof(Land), METHODS, PROPERTIES, destroy, .hash = hash};

int open_terrain(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"load", load_terrain},
                                         {"generate", generate_terrain},
                                         {"material", new_terrain_material},
                                         {"water", new_water},
                                         {0}};
    luaL_newlib(L, FUNCTIONS);
    return 1;
}
