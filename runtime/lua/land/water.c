// terrain.water
#include "lua/land/land.h"

#define WATER_DEPTH 500.0 // metres below its surface that its trigger reaches, unless told

static const Class WATER_CLASS; // its objects are WaterDraw structs

static int height(lua_State *L) {
    const WaterDraw *draw = check_object(L, 1, "water:height", &WATER_CLASS);
    double x = check_number(L, 2, "water:height: x"), z = check_number(L, 3, "water:height: z");
    lua_pushnumber(
        L, lua_isnoneornil(L, 4)
               ? draw->water.position.y
               : water_height(&draw->water, x, z, check_number(L, 4, "water:height: time")));
    return 1;
}

static int covers(lua_State *L) {
    const WaterDraw *draw = check_object(L, 1, "water:covers", &WATER_CLASS);
    double x = check_number(L, 2, "water:covers: x"), z = check_number(L, 3, "water:covers: z");
    lua_pushboolean(L, water_covers(&draw->water, x, z));
    return 1;
}

typedef struct {
    double skim, depth;
} Reach;

static int collider(lua_State *L) {
    static const Option OPTIONS[] = {OPTION_RANGE(Reach, skim, 0, WORLD_EXTENT),
                                     OPTION_RANGE(Reach, depth, 0.01, WORLD_EXTENT),
                                     {0}};
    const Water *water = &((WaterDraw *)check_object(L, 1, "water:collider", &WATER_CLASS))->water;
    Reach reach = {0, WATER_DEPTH};
    read_options(L, 2, "water:collider", OPTIONS, &reach);
    lua_createtable(L, 0, 5);
    set_string(L, "shape", "box");
    set_string(L, "layer", reach.skim > 0 ? "skim" : "water");
    set_boolean(L, "trigger", true);
    set_vec3(L, "size", vec3(water->width, reach.skim + reach.depth, water->length));
    set_vec3(L, "position", vec3_add(water->position, vec3(0, (reach.skim - reach.depth) / 2, 0)));
    return 1;
}

typedef struct {
    Vec3 position;
    double time;
} Showing;

static int draw(lua_State *L) {
    static const Option OPTIONS[] = {
        OPTION_VEC3(Showing, position), OPTION_NUMBER(Showing, time), {0}};
    WaterDraw draw = *(WaterDraw *)check_object(L, 1, "water:draw", &WATER_CLASS);
    Showing showing = {.time = graphics_scene()->time};
    read_options(L, 2, "water:draw", OPTIONS, &showing);
    draw.water.position = vec3_add(draw.water.position, showing.position);
    draw.time = showing.time;
    Error error;
    if (!landscape_add_water(&graphics_scene()->landscape, &draw, &error))
        raise_error(L, "water:draw: %s", error.message);
    return 0;
}

static void push_level(lua_State *L, void *draw) {
    lua_pushnumber(L, ((const WaterDraw *)draw)->water.position.y);
}

static void hash(const void *draw, Hash *into) {
    hash_bytes(into, &((const WaterDraw *)draw)->water, sizeof(Water));
}

static const luaL_Reg METHODS[] = {
    {"height", height}, {"covers", covers}, {"collider", collider}, {"draw", draw}, {0}};
static const Property PROPERTIES[] = {{"level", push_level}, {0}};
static const Class WATER_CLASS = {"water", sizeof(WaterDraw), METHODS, PROPERTIES, .hash = hash};

typedef struct {
    WaterDraw draw;
    double wave_yaw;
} Request;

int new_water(lua_State *L) {
    static const char FUNCTION[] = "terrain.water";
    static const Option OPTIONS[] = {OPTION_POINT(Water, position),
                                     OPTION_RANGE(Water, width, 0.01, 2 * WORLD_EXTENT),
                                     OPTION_RANGE(Water, length, 0.01, 2 * WORLD_EXTENT),
                                     OPTION_RANGE(Water, wave_height, 0, 100),
                                     OPTION_RANGE(Water, wave_length, 1, 1000),
                                     OPTION_NUMBER(Request, wave_yaw),
                                     OPTION_RANGE(WaterDraw, clarity, 0.01, 1000),
                                     OPTION_RANGE(WaterDraw, foam, 0, 100),
                                     OPTION_OTHER("color"),
                                     OPTION_OTHER("shallow_color"),
                                     {0}};
    Request request = {.draw = {.water = {.wave_height = 1.2, .wave_length = 32},
                                .clarity = 14,
                                .foam = 1.5,
                                .shallow = color_from_hex(0x3fb8b0),
                                .deep = color_from_hex(0x123f66)}};
    read_options(L, 1, FUNCTION, OPTIONS, &request);
    option_color(L, 1, FUNCTION, "color", &request.draw.deep);
    option_color(L, 1, FUNCTION, "shallow_color", &request.draw.shallow);
    Water *water = &request.draw.water;
    if (water->width == 0) water->width = water->length > 0 ? water->length : SEA_WIDTH;
    if (water->length == 0) water->length = water->width;
    water_make_waves(water, request.wave_yaw);
    *(WaterDraw *)push_object(L, &WATER_CLASS) = request.draw;
    return 1;
}
