// alula.noise
#include "lua/noise.h"

#include "lua/object.h"
#include "lua/options.h"

static const Class NOISE;

static int at(lua_State *L) {
    const NoiseField *field = check_object(L, 1, "noise:at", &NOISE);
    double x = check_number(L, 2, "noise:at: x");
    double y = lua_isnoneornil(L, 3) ? 0 : check_number(L, 3, "noise:at: y");
    if (lua_isnoneornil(L, 4))
        lua_pushnumber(L, noise_2d(field, x, y));
    else
        lua_pushnumber(L, noise_3d(field, vec3(x, y, check_number(L, 4, "noise:at: z"))));
    return 1;
}

static void hash(const void *object, Hash *into) {
    noise_hash(object, into);
}

static const luaL_Reg METHODS[] = {{"at", at}, {0}};
static const Class NOISE = {"noise", sizeof(NoiseField), METHODS, .hash = hash};

NoiseField check_noise(lua_State *L, int index, const char *what) {
    static const Option OPTIONS[] = {
        OPTION_INTEGER(NoiseField, seed, -NUMBER_LIMIT, NUMBER_LIMIT),
        OPTION_RANGE(NoiseField, frequency, 0, NOISE_FREQUENCY_LIMIT),
        OPTION_INTEGER(NoiseField, octaves, 1, NOISE_OCTAVE_LIMIT),
        OPTION_RANGE(NoiseField, lacunarity, 1, NOISE_LACUNARITY_LIMIT),
        OPTION_RANGE(NoiseField, gain, 0, 1),
        OPTION_BOOLEAN(NoiseField, ridged),
        {0}};
    const NoiseField *made = to_object(L, index, &NOISE);
    NoiseField field = made ? *made : NOISE_FIELD_DEFAULTS;
    if (!made) read_options(L, index, what, OPTIONS, &field);
    return field;
}

static int new_noise(lua_State *L) {
    NoiseField field = check_noise(L, 1, "noise.new");
    *(NoiseField *)push_object(L, &NOISE) = field;
    return 1;
}

int open_noise(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"new", new_noise}, {0}};
    luaL_newlib(L, FUNCTIONS);
    return 1;
}
