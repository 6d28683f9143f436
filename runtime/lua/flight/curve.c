#include "lua/flight/handles.h"

enum { POINT_LIMIT = 1000 };

#define VALUE_LIMIT 1e6

typedef struct {
    double pitch, value;
} Point;

static void sample_function(lua_State *L, int index, const char *what, Mode *mode) {
    const char *result = lua_pushfstring(L, "%s's result", what);
    check_c_stack(L);
    for (int i = 0; i < CURVE_SAMPLES; i++) {
        lua_pushvalue(L, index);
        lua_pushnumber(L, curve_sample_pitch(i));
        lua_call(L, 1, 1);
        mode->curve[i] = check_range(L, -1, result, -VALUE_LIMIT, VALUE_LIMIT);
        lua_pop(L, 1);
    }
}

static Point read_point(lua_State *L, int index, const char *what, int number) {
    int top = lua_gettop(L);
    const char *name = lua_pushfstring(L, "%s[%d]", what, number);
    lua_rawgeti(L, index, number);
    if (!is_table(L, -1)) raise_wrong_type(L, -1, name, "a point {pitch, value}");
    lua_rawgeti(L, top + 2, 1);
    lua_rawgeti(L, top + 2, 2);
    const char *pitch = lua_pushfstring(L, "%s's pitch, in radians,", name);
    Point point = {check_range(L, top + 3, pitch, -1.58, 1.58),
                   check_range(L, top + 4, name, -VALUE_LIMIT, VALUE_LIMIT)};
    lua_settop(L, top);
    return point;
}

static void sample_points(lua_State *L, int index, const char *what, Mode *mode) {
    size_t count = lua_objlen(L, index);
    if (count < 1 || count > POINT_LIMIT)
        raise_error(L, "%s needs from 1 to %d points", what, POINT_LIMIT);
    Point last = read_point(L, index, what, 1);
    int sample = 0;
    for (; sample < CURVE_SAMPLES && curve_sample_pitch(sample) <= last.pitch; sample++)
        mode->curve[sample] = last.value;
    for (int number = 2; number <= (int)count; number++) {
        Point next = read_point(L, index, what, number);
        if (next.pitch <= last.pitch)
            raise_error(L, "%s[%d] must have a higher pitch than the point before", what, number);
        for (; sample < CURVE_SAMPLES && curve_sample_pitch(sample) <= next.pitch; sample++) {
            double share = (curve_sample_pitch(sample) - last.pitch) / (next.pitch - last.pitch);
            mode->curve[sample] = lerp(last.value, next.value, share);
        }
        last = next;
    }
    for (; sample < CURVE_SAMPLES; sample++) mode->curve[sample] = last.value;
}

void read_curve(lua_State *L, const char *function, Mode *mode) {
    int index = lua_gettop(L);
    const char *what = lua_pushfstring(L, "%s: curve", function);
    mode->has_curve = lua_toboolean(L, index);
    if (lua_isfunction(L, index))
        sample_function(L, index, what, mode);
    else if (is_table(L, index))
        sample_points(L, index, what, mode);
    else if (mode->has_curve)
        raise_wrong_type(L, index, what, "a function of pitch or a list of points");
    lua_settop(L, index - 1);
}
