// alula.spline
#include "lua/spline.h"

#include "lua/options.h"

enum { MOST_POINTS_LISTED = 100000 };

static int at(lua_State *L) {
    const Spline *spline = check_object(L, 1, "spline:at", &SPLINE_CLASS);
    SplinePlace place = spline_at(spline, check_number(L, 2, "spline:at: distance"));
    push_vec3(L, place.position);
    push_vec3(L, place.direction);
    return 2;
}

static int nearest(lua_State *L) {
    const Spline *spline = check_object(L, 1, "spline:nearest", &SPLINE_CLASS);
    SplineNearest found = spline_nearest(spline, check_vec3(L, 2, "spline:nearest: point"));
    lua_pushnumber(L, found.distance);
    lua_pushnumber(L, found.gap);
    return 2;
}

static int points(lua_State *L) {
    const Spline *spline = check_object(L, 1, "spline:points", &SPLINE_CLASS);
    double spacing = check_range(L, 2, "spline:points: spacing", 1e-6, NUMBER_LIMIT);
    double gaps = ceil(spline->length / spacing);
    if (gaps >= MOST_POINTS_LISTED)
        raise_error(L, "spline:points: a spacing of %g gives %.0f points; the limit is %d", spacing,
                    gaps + 1, MOST_POINTS_LISTED);
    lua_createtable(L, (int)gaps + 1, 0);
    for (int i = 0; i <= gaps; i++) {
        push_vec3(L, spline_at(spline, spline->length * i / gaps).position);
        lua_rawseti(L, -2, i + 1);
    }
    return 1;
}

static void push_length(lua_State *L, void *spline) {
    lua_pushnumber(L, ((const Spline *)spline)->length);
}

static void push_closed(lua_State *L, void *spline) {
    lua_pushboolean(L, ((const Spline *)spline)->closed);
}

static void hash(const void *spline, Hash *into) {
    hash_integer(into, ((const Spline *)spline)->digest);
}

static const luaL_Reg METHODS[] = {{"at", at}, {"nearest", nearest}, {"points", points}, {0}};
static const Property PROPERTIES[] = {{"length", push_length}, {"closed", push_closed}, {0}};

const Class SPLINE_CLASS = {"spline", sizeof(Spline), METHODS, PROPERTIES, .hash = hash};

// Pushes scratch.
static Vec3 *read_points(lua_State *L, int index, const char *what, size_t *count) {
    if (!is_table(L, index)) raise_wrong_type(L, index, what, "a list of vectors");
    *count = lua_objlen(L, index);
    if (*count > SPLINE_POINT_LIMIT)
        raise_error(L, "%s has %zu points; the limit is %d", what, *count, SPLINE_POINT_LIMIT);
    Vec3 *read = lua_newuserdata(L, *count * sizeof *read);
    for (int i = 1; i <= (int)*count; i++) {
        const char *item = lua_pushfstring(L, "%s[%d]", what, i);
        lua_rawgeti(L, index, i);
        read[i - 1] = check_vec3(L, -1, item);
        lua_pop(L, 2);
    }
    return read;
}

static Spline *push_spline(lua_State *L, int index, const char *what, bool closed) {
    Spline spline = {0};
    size_t count;
    Vec3 *through = read_points(L, index, what, &count);
    // The segments are a userdata, so that the collector knows their size.
    SplineSegment *segments = lua_newuserdata(L, count * sizeof *segments);
    Error error;
    if (!spline_build(&spline, segments, through, count, closed, &error))
        raise_error(L, "%s: %s", what, error.message);
    Spline *made = push_object(L, &SPLINE_CLASS);
    *made = spline;
    push_object_links(L, -1);
    lua_pushvalue(L, -3);
    lua_rawseti(L, -2, 1);
    lua_pop(L, 1);
    return made;
}

const Spline *check_spline(lua_State *L, int index, const char *what) {
    const Spline *spline = to_object(L, index, &SPLINE_CLASS);
    return spline ? spline : push_spline(L, absolute_index(L, index), what, false);
}

static int new_spline(lua_State *L) {
    static const Option OPTIONS[] = {OPTION_BOOLEAN(Spline, closed), {0}};
    lua_settop(L, 2);
    Spline options = {0};
    read_options(L, 2, "spline.new", OPTIONS, &options);
    push_spline(L, 1, "spline.new: points", options.closed);
    return 1;
}

int open_spline(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"new", new_spline}, {0}};
    luaL_newlib(L, FUNCTIONS);
    return 1;
}
