// Reads a table of named options into a struct that already holds the defaults. To make `:set`
// all or nothing, read into a copy and assign it afterwards.
//
//     static const Option OPTIONS[] = {
//         OPTION_RANGE(Cruise, speed, 0, 1000), OPTION_CHOICE(Cruise, walls, WALL_NAMES), {0}};
//     read_options(L, 1, "flight.cruise", OPTIONS, &cruise);
#pragma once

#include "lua/values.h"

#include <stddef.h>
#include <stdint.h>

typedef enum {
    OPTION_TYPE_NUMBER,  // double
    OPTION_TYPE_INTEGER, // int
    OPTION_TYPE_BOOLEAN, // bool
    OPTION_TYPE_CHOICE,  // an enum or int: the index among `choices`
    OPTION_TYPE_STRING,  // const char *, valid while the table is on the stack
    OPTION_TYPE_VEC3,
    OPTION_TYPE_POINT, // a Vec3 inside the world
    OPTION_TYPE_QUAT,
    OPTION_TYPE_OTHER, // a valid key that the binding reads itself, with push_option
} OptionType;

typedef struct {
    const char *name;
    OptionType type;
    size_t offset;
    double low, high;
    const char *const *choices; // ends with NULL
} Option;

// clang-format off
#define OPTION_FIELD(Struct, field, ...) {.name = #field, .offset = offsetof(Struct, field), __VA_ARGS__}
#define OPTION_RANGE(Struct, field, from, to) OPTION_FIELD(Struct, field, .type = OPTION_TYPE_NUMBER, .low = (from), .high = (to))
#define OPTION_NUMBER(Struct, field) OPTION_RANGE(Struct, field, -NUMBER_LIMIT, NUMBER_LIMIT)
#define OPTION_INTEGER(Struct, field, from, to) OPTION_FIELD(Struct, field, .type = OPTION_TYPE_INTEGER, .low = (from), .high = (to))
#define OPTION_BOOLEAN(Struct, field) OPTION_FIELD(Struct, field, .type = OPTION_TYPE_BOOLEAN)
#define OPTION_CHOICE(Struct, field, names) OPTION_FIELD(Struct, field, .type = OPTION_TYPE_CHOICE, .choices = (names))
#define OPTION_STRING(Struct, field) OPTION_FIELD(Struct, field, .type = OPTION_TYPE_STRING)
#define OPTION_VEC3(Struct, field) OPTION_FIELD(Struct, field, .type = OPTION_TYPE_VEC3)
#define OPTION_POINT(Struct, field) OPTION_FIELD(Struct, field, .type = OPTION_TYPE_POINT)
#define OPTION_QUAT(Struct, field) OPTION_FIELD(Struct, field, .type = OPTION_TYPE_QUAT)
#define OPTION_OTHER(key) {.name = (key), .type = OPTION_TYPE_OTHER}
// clang-format on

// Which options a table held.
typedef struct {
    const Option *options;
    uint64_t bits;
} GivenOptions;

// `options` has at most 64 entries and ends with {0}. A missing table counts as an empty one.
GivenOptions read_options(lua_State *L, int index, const char *function, const Option *options,
                          void *out);
bool option_given(GivenOptions given, const char *name);

// "function: key", for errors. It costs far less than a Lua string.
typedef struct {
    char text[128];
} OptionName;

OptionName option_name(const char *function, const char *key);

// Pushes the option's value and returns true, or pushes nothing where it is absent.
bool push_option(lua_State *L, int index, const char *name);

Vec3 check_in_world(lua_State *L, Vec3 point, const char *what); // gives the point back
