#include "lua/values.h"

#include "base/spelling.h"

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { C_STACK_BUDGET = 1 << 20 };

// Registry references. A process has one VM.
static int vec3_metatable, quat_metatable, view_targets, touch_maker, axis_keys[4];
static uintptr_t c_stack_start;

static const char *const AXES[] = {"x", "y", "z", "w"};

static int reference_field(lua_State *L, const char *key) {
    lua_getfield(L, -1, key);
    return luaL_ref(L, LUA_REGISTRYINDEX);
}

void values_open(lua_State *L) {
    vec3_metatable = reference_field(L, "vec3");
    quat_metatable = reference_field(L, "quat");
    view_targets = reference_field(L, "view_targets");
    touch_maker = reference_field(L, "touch");
    lua_pop(L, 1);
    // Fetching a key is quicker than making it from its letters.
    for (int i = 0; i < 4; i++) {
        lua_pushstring(L, AXES[i]);
        axis_keys[i] = luaL_ref(L, LUA_REGISTRYINDEX);
    }
    c_stack_start = (uintptr_t)__builtin_frame_address(0);
}

void check_c_stack(lua_State *L) {
    if (c_stack_start > (uintptr_t)__builtin_frame_address(0) + C_STACK_BUDGET)
        raise_error(L, "stack overflow");
}

void raise_error(lua_State *L, const char *format, ...) {
    Error error;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error.message, sizeof error.message, format, arguments);
    va_end(arguments);
    luaL_error(L, "%s", error.message);
    abort();
}

void raise_wrong_type(lua_State *L, int index, const char *what, const char *wanted) {
    if (lua_isnoneornil(L, index)) raise_error(L, "%s is missing: it must be %s", what, wanted);
    raise_error(L, "%s must be %s, not a %s", what, wanted, luaL_typename(L, index));
}

int push_failure(lua_State *L, const Error *error) {
    lua_pushnil(L);
    lua_pushstring(L, error->message);
    return 2;
}

int push_outcome(lua_State *L, bool succeeded, const Error *error) {
    if (!succeeded) return push_failure(L, error);
    lua_pushboolean(L, true);
    return 1;
}

int absolute_index(lua_State *L, int index) {
    return index < 0 && index > LUA_REGISTRYINDEX ? lua_gettop(L) + 1 + index : index;
}

void push_raw_field(lua_State *L, int table, const char *key) {
    table = absolute_index(L, table);
    lua_pushstring(L, key);
    lua_rawget(L, table);
}

bool is_table(lua_State *L, int index) {
    int type = lua_type(L, index);
    if (type != LUA_TUSERDATA) return type == LUA_TTABLE;
    index = absolute_index(L, index);
    lua_rawgeti(L, LUA_REGISTRYINDEX, view_targets);
    lua_pushvalue(L, index);
    lua_rawget(L, -2);
    bool is_view = lua_istable(L, -1);
    if (is_view) lua_copy(L, -1, index);
    lua_pop(L, 2);
    return is_view;
}

void check_table(lua_State *L, int index, const char *what) {
    if (!is_table(L, index)) raise_wrong_type(L, index, what, "a table");
}

bool check_boolean(lua_State *L, int index, const char *what) {
    if (!lua_isboolean(L, index)) raise_wrong_type(L, index, what, "true or false");
    return lua_toboolean(L, index);
}

const char *check_string(lua_State *L, int index, const char *what) {
    if (lua_type(L, index) != LUA_TSTRING) raise_wrong_type(L, index, what, "a string");
    return lua_tostring(L, index);
}

void refuse_number(lua_State *L, int index, const char *what, double low, double high) {
    if (lua_type(L, index) != LUA_TNUMBER) raise_wrong_type(L, index, what, "a number");
    double number = lua_tonumber(L, index);
    if (!isfinite(number))
        raise_error(L, "%s must be finite, not %s", what, isnan(number) ? "NaN" : "infinite");
    raise_error(L, "%s must be from %.10g to %.10g, not %.10g", what, low, high, number);
}

int check_integer(lua_State *L, int index, const char *what, int low, int high) {
    double number = check_range(L, index, what, low, high);
    if (number != floor(number)) raise_error(L, "%s must be a whole number, not %g", what, number);
    return (int)number;
}

int check_choice(lua_State *L, int index, const char *what, const char *const *choices) {
    const char *given = check_string(L, index, what), *nearest = choices[0];
    for (int i = 0; choices[i]; i++)
        if (strcmp(given, choices[i]) == 0) return i;
    luaL_Buffer valid;
    luaL_buffinit(L, &valid);
    for (int i = 0; choices[i]; i++) {
        luaL_addstring(&valid, i ? ", " : "");
        luaL_addstring(&valid, choices[i]);
        if (spelling_distance(given, choices[i]) < spelling_distance(given, nearest))
            nearest = choices[i];
    }
    luaL_pushresult(&valid);
    raise_error(L, "%s cannot be '%.60s' (did you mean '%s'?); the choices are %s", what, given,
                nearest, lua_tostring(L, -1));
}

// Reads the number on top, naming it only if it is wrong: this is the hot path of every binding.
static inline double check_part(lua_State *L, const char *what, const char *axis, size_t position) {
    double number = lua_tonumber(L, -1);
    if (lua_type(L, -1) != LUA_TNUMBER || !(fabs(number) <= NUMBER_LIMIT)) {
        const char *name = axis ? lua_pushfstring(L, "%s.%s", what, axis)
                                : lua_pushfstring(L, "%s[%d]", what, (int)position);
        check_number(L, -2, name);
    }
    return number;
}

bool to_parts(lua_State *L, int index, double *parts, int count) {
    if (lua_type(L, index) != LUA_TTABLE) return false;
    index = absolute_index(L, index);
    int read = 0;
    bool is_valid = true;
    for (; is_valid && read < count; read++) {
        lua_rawgeti(L, LUA_REGISTRYINDEX, axis_keys[read]);
        lua_rawget(L, index);
        is_valid = to_number(L, -1, &parts[read]);
    }
    lua_pop(L, read);
    return is_valid;
}

static void check_parts(lua_State *L, int index, const char *what, double *parts, size_t count) {
    if (to_parts(L, index, parts, (int)count)) return;
    index = absolute_index(L, index);
    const char *wanted = count == 3 ? "a vector {x, y, z}" : "a rotation {x, y, z, w}";
    if (!is_table(L, index)) raise_wrong_type(L, index, what, wanted);
    size_t listed = lua_objlen(L, index);
    if (listed && listed != count)
        raise_error(L, "%s must be %s, not a list of %zu", what, wanted, listed);
    for (size_t i = 0; i < count; i++) {
        if (listed) {
            lua_rawgeti(L, index, (int)i + 1);
        } else {
            lua_rawgeti(L, LUA_REGISTRYINDEX, axis_keys[i]);
            lua_rawget(L, index);
        }
        parts[i] = check_part(L, what, AXES[i], 0);
    }
    lua_pop(L, (int)count);
}

Vec3 check_vec3(lua_State *L, int index, const char *what) {
    double parts[3];
    check_parts(L, index, what, parts, 3);
    return vec3(parts[0], parts[1], parts[2]);
}

Quat check_quat(lua_State *L, int index, const char *what) {
    double parts[4];
    check_parts(L, index, what, parts, 4);
    Quat q = {parts[0], parts[1], parts[2], parts[3]};
    if (quat_dot(q, q) < 1e-12)
        raise_error(L, "%s is all zero; use {0, 0, 0, 1} for no rotation", what);
    return quat_normalize(q);
}

double *check_numbers(lua_State *L, int index, const char *what, size_t limit, size_t *count) {
    index = absolute_index(L, index);
    if (!is_table(L, index)) raise_wrong_type(L, index, what, "a flat list of numbers");
    *count = lua_objlen(L, index);
    if (*count > limit) raise_error(L, "%s has %zu numbers; the limit is %zu", what, *count, limit);
    double *numbers = lua_newuserdata(L, *count * sizeof *numbers);
    for (size_t i = 0; i < *count; i++) {
        lua_rawgeti(L, index, (int)i + 1);
        numbers[i] = check_part(L, what, NULL, i + 1);
        lua_pop(L, 1);
    }
    return numbers;
}

void check_numbers_at(lua_State *L, int index, const char *what, int first, int count,
                      double *numbers) {
    for (int i = 0; i < count; i++) {
        lua_rawgeti(L, index, first + i);
        numbers[i] = check_part(L, what, NULL, first + i);
    }
    lua_pop(L, count);
}

static void set_part(lua_State *L, int axis, double number) {
    lua_rawgeti(L, LUA_REGISTRYINDEX, axis_keys[axis]);
    lua_pushnumber(L, number);
    lua_rawset(L, -3);
}

static void push_xyz(lua_State *L, Vec3 v, int metatable) {
    lua_createtable(L, 0, 4);
    set_part(L, 0, v.x);
    set_part(L, 1, v.y);
    set_part(L, 2, v.z);
    lua_rawgeti(L, LUA_REGISTRYINDEX, metatable);
    lua_setmetatable(L, -2);
}

void push_vec3(lua_State *L, Vec3 v) {
    push_xyz(L, v, vec3_metatable);
}

void push_quat(lua_State *L, Quat q) {
    push_xyz(L, vec3(q.x, q.y, q.z), quat_metatable);
    set_part(L, 3, q.w);
}

void begin_touch(lua_State *L, Vec3 point, Vec3 normal) {
    lua_rawgeti(L, LUA_REGISTRYINDEX, touch_maker);
    const double parts[] = {point.x, point.y, point.z, normal.x, normal.y, normal.z};
    for (int i = 0; i < 6; i++) lua_pushnumber(L, parts[i]);
}

void end_touch(lua_State *L, int more) {
    lua_call(L, 6 + more, 1);
}

void set_number(lua_State *L, const char *key, double number) {
    lua_pushnumber(L, number);
    lua_setfield(L, -2, key);
}

void set_boolean(lua_State *L, const char *key, bool value) {
    lua_pushboolean(L, value);
    lua_setfield(L, -2, key);
}

void set_string(lua_State *L, const char *key, const char *text) {
    lua_pushstring(L, text);
    lua_setfield(L, -2, key);
}

void set_vec3(lua_State *L, const char *key, Vec3 v) {
    push_vec3(L, v);
    lua_setfield(L, -2, key);
}

void append_to_list(lua_State *L) {
    lua_rawseti(L, -2, (int)lua_objlen(L, -2) + 1);
}

void append_string(void *state, const char *text) {
    lua_pushstring(state, text);
    append_to_list(state);
}
