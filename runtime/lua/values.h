// Checks and pushes plain values. `what` names a value in errors, as in "world:sweep: radius".
// Tables are read raw, so no script runs while a binding is half-way through its arguments.
#pragma once

#include "base/error.h"
#include "base/quat.h"

#include <lauxlib.h>
#include <lua.h>

// No argument is larger, so squares and cubes of arguments stay finite, in floats too.
#define NUMBER_LIMIT 1e9

void values_open(lua_State *L); // pops the table of scripts/alula/base/value_types.lua

// Raises at the calling script's line, with printf's formats.
_Noreturn void raise_error(lua_State *L, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
_Noreturn void raise_wrong_type(lua_State *L, int index, const char *what, const char *wanted);
int push_failure(lua_State *L, const Error *error);                 // nil, message
int push_outcome(lua_State *L, bool succeeded, const Error *error); // true, or nil and the message

int absolute_index(lua_State *L, int index);
void push_raw_field(lua_State *L, int table, const char *key);

// Both replace another pack's read-only view by the table behind it: never write to that.
bool is_table(lua_State *L, int index);
void check_table(lua_State *L, int index, const char *what);

bool check_boolean(lua_State *L, int index, const char *what);
const char *check_string(lua_State *L, int index, const char *what);
_Noreturn void refuse_number(lua_State *L, int index, const char *what, double low, double high);

// False unless it is a number within NUMBER_LIMIT.
static inline bool to_number(lua_State *L, int index, double *number) {
    return lua_type(L, index) == LUA_TNUMBER &&
           fabs(*number = lua_tonumber(L, index)) <= NUMBER_LIMIT;
}

static inline double check_range(lua_State *L, int index, const char *what, double low,
                                 double high) {
    double number = lua_type(L, index) == LUA_TNUMBER ? lua_tonumber(L, index) : NAN;
    if (!(number >= low && number <= high && isfinite(number)))
        refuse_number(L, index, what, low, high);
    return number;
}

static inline double check_number(lua_State *L, int index, const char *what) {
    return check_range(L, index, what, -NUMBER_LIMIT, NUMBER_LIMIT);
}

int check_integer(lua_State *L, int index, const char *what, int low, int high);
int check_choice(lua_State *L, int index, const char *what, const char *const *choices);
bool to_parts(lua_State *L, int index, double *parts,
              int count); // its x, y, z and w, if it has them
Vec3 check_vec3(lua_State *L, int index, const char *what);
Quat check_quat(lua_State *L, int index, const char *what); // normalises it

// Pushes a scratch array with the numbers of a flat list. The collector frees it, even on errors.
double *check_numbers(lua_State *L, int index, const char *what, size_t limit, size_t *count);

// Reads `count` numbers, at most eight, of the list at a positive `index`, from the item `first`.
void check_numbers_at(lua_State *L, int index, const char *what, int first, int count,
                      double *numbers);

void push_vec3(lua_State *L, Vec3 v);
void push_quat(lua_State *L, Quat q);

// Pushes what a query found. Between the two, push `more` values: the rest of the arguments of
// `touch` in value_types.lua.
void begin_touch(lua_State *L, Vec3 point, Vec3 normal);
void end_touch(lua_State *L, int more);

// Each sets a field of the table on top of the stack.
void set_number(lua_State *L, const char *key, double number);
void set_boolean(lua_State *L, const char *key, bool value);
void set_string(lua_State *L, const char *key, const char *text);
void set_vec3(lua_State *L, const char *key, Vec3 v);

void append_to_list(lua_State *L);                 // pops a value onto the end of the list below it
void append_string(void *state, const char *text); // the same, as a callback that is given `L`

// LuaJIT does not count recursion that passes through C. Call this before calling back into Lua.
void check_c_stack(lua_State *L);
