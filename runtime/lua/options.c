#include "lua/options.h"

#include "base/spelling.h"

#include <string.h>

static const Option *find(const Option *options, const char *name) {
    for (; options->name; options++)
        if (options->name[0] == name[0] && options->name[1] == name[1] &&
            strcmp(options->name, name) == 0)
            return options;
    return NULL;
}

static _Noreturn void raise_unknown(lua_State *L, const char *function, const Option *options,
                                    const char *key) {
    if (!options->name) raise_error(L, "%s takes no options, and was given '%.60s'", function, key);
    const char *nearest = options->name;
    for (; options->name; options++)
        if (spelling_distance(key, options->name) < spelling_distance(key, nearest))
            nearest = options->name;
    raise_error(L, "%s has no option '%.60s' (did you mean '%s'?)", function, key, nearest);
}

Vec3 check_in_world(lua_State *L, Vec3 point, const char *what) {
    if (maximum(fabs(point.x), maximum(fabs(point.y), fabs(point.z))) > WORLD_EXTENT)
        raise_error(L, "%s {%g, %g, %g} is outside the world, which spans ±%g m", what, point.x,
                    point.y, point.z, WORLD_EXTENT);
    return point;
}

static void read_value(lua_State *L, const Option *option, const char *what, void *field) {
    double low = option->low, high = option->high;
    switch (option->type) {
    case OPTION_TYPE_NUMBER: *(double *)field = check_range(L, -1, what, low, high); break;
    case OPTION_TYPE_INTEGER: *(int *)field = check_integer(L, -1, what, low, high); break;
    case OPTION_TYPE_BOOLEAN: *(bool *)field = check_boolean(L, -1, what); break;
    case OPTION_TYPE_CHOICE: *(int *)field = check_choice(L, -1, what, option->choices); break;
    case OPTION_TYPE_STRING: *(const char **)field = check_string(L, -1, what); break;
    case OPTION_TYPE_VEC3: *(Vec3 *)field = check_vec3(L, -1, what); break;
    case OPTION_TYPE_POINT:
        *(Vec3 *)field = check_in_world(L, check_vec3(L, -1, what), what);
        break;
    case OPTION_TYPE_QUAT: *(Quat *)field = check_quat(L, -1, what); break;
    case OPTION_TYPE_OTHER: break;
    }
}

// The usual values are read without spelling out their names for a message.
static bool read_if_valid(lua_State *L, const Option *option, void *field) {
    double parts[3];
    if (option->type == OPTION_TYPE_NUMBER) {
        if (!to_number(L, -1, parts) || parts[0] < option->low || parts[0] > option->high)
            return false;
        *(double *)field = parts[0];
        return true;
    }
    if (option->type != OPTION_TYPE_VEC3 || !to_parts(L, -1, parts, 3)) return false;
    *(Vec3 *)field = vec3(parts[0], parts[1], parts[2]);
    return true;
}

// Copies what fits and returns the new end. Far cheaper than snprintf, and this runs every tick.
static char *append(char *at, const char *last, const char *text) {
    while (*text && at < last) *at++ = *text++;
    *at = '\0';
    return at;
}

OptionName option_name(const char *function, const char *key) {
    OptionName name;
    const char *last = name.text + sizeof name.text - 1;
    append(append(append(name.text, last, function), last, ": "), last, key);
    return name;
}

GivenOptions read_options(lua_State *L, int index, const char *function, const Option *options,
                          void *out) {
    GivenOptions given = {options, 0};
    if (lua_isnoneornil(L, index)) return given;
    index = absolute_index(L, index);
    if (!is_table(L, index)) raise_wrong_type(L, index, function, "given a table of options");

    char what[128], *after_function = NULL;
    const char *last = what + sizeof what - 1;
    for (lua_pushnil(L); lua_next(L, index); lua_pop(L, 1)) {
        if (lua_type(L, -2) != LUA_TSTRING)
            raise_error(L, "%s takes named options, as in { name = value }", function);
        const char *key = lua_tostring(L, -2);
        const Option *option = find(options, key);
        if (!option) raise_unknown(L, function, options, key);
        given.bits |= (uint64_t)1 << (option - options);
        if (option->type == OPTION_TYPE_OTHER) continue;
        void *field = (char *)out + option->offset;
        if (read_if_valid(L, option, field)) continue;
        if (!after_function) after_function = append(append(what, last, function), last, ": ");
        append(after_function, last, option->name);
        read_value(L, option, what, field);
    }
    return given;
}

bool option_given(GivenOptions given, const char *name) {
    const Option *option = find(given.options, name);
    return option && (given.bits >> (option - given.options) & 1);
}

bool push_option(lua_State *L, int index, const char *name) {
    if (!is_table(L, index)) return false;
    push_raw_field(L, index, name);
    if (!lua_isnil(L, -1)) return true;
    lua_pop(L, 1);
    return false;
}
