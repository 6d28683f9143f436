// Reads recipes and regions.
#include "lua/land/land.h"
#include "lua/noise.h"
#include "lua/spline.h"

#include <stdio.h>

const char *const CHANNEL_NAMES[] = {"red", "green", "blue", NULL};

static bool option_noise(lua_State *L, int index, const char *what, const char *key,
                         NoiseField *field) {
    if (!push_option(L, index, key)) return false;
    *field = check_noise(L, -1, option_name(what, key).text);
    return true;
}

void read_region(lua_State *L, int index, const char *what, GivenOptions given, Region *region) {
    static const char *const NEED_A_PLACE[] = {"radius", "falloff", "roughness", "outside"};
    int top = lua_gettop(L);
    bool has_point = option_given(given, "at"), has_line = option_given(given, "along");
    if (has_point && has_line) raise_error(L, "%s takes 'at' or 'along', not both", what);
    for (size_t i = 0; !has_point && !has_line && i < COUNT_OF(NEED_A_PLACE); i++)
        if (option_given(given, NEED_A_PLACE[i]))
            raise_error(L, "%s: '%s' needs 'at' or 'along'", what, NEED_A_PLACE[i]);
    if ((has_point || has_line) && region->radius + region->falloff == 0)
        raise_error(L, "%s needs a 'radius' or a 'falloff'", what);
    if (region->roughness < 0.01) region->roughness = 0;
    if (region->heights.low > region->heights.high)
        raise_error(L, "%s: min_height is above max_height", what);
    if (option_noise(L, index, what, "patches", &region->patches)) {
        if (!option_given(given, "cover")) region->cover = 0.5;
    } else if (option_given(given, "cover")) {
        raise_error(L, "%s: 'cover' needs 'patches'", what);
    }
    if (push_option(L, index, "at"))
        region_set_point(region, check_vec3(L, -1, option_name(what, "at").text));
    if (push_option(L, index, "along"))
        region_set_line(region, check_spline(L, -1, option_name(what, "along").text));
    lua_settop(L, top);
}

// The first options name the step, in the order of StepKind.
static const Option STEP_OPTIONS[] = {
    OPTION_AS("raise", RecipeStep, height, -2 * WORLD_EXTENT, 2 * WORLD_EXTENT),
    OPTION_AS("flatten", RecipeStep, height, -WORLD_EXTENT, WORLD_EXTENT),
    OPTION_AS("carve", RecipeStep, height, -WORLD_EXTENT, WORLD_EXTENT),
    OPTION_AS("terrace", RecipeStep, height, 0.01, WORLD_EXTENT),
    {"smooth", OPTION_TYPE_INTEGER, offsetof(RecipeStep, passes), .low = 1, .high = 16},
    OPTION_AS("erode", RecipeStep, height, 0, WORLD_EXTENT),
    {"paint", OPTION_TYPE_CHOICE, offsetof(RecipeStep, channel), .choices = CHANNEL_NAMES},
    OPTION_OTHER("hole"),
    OPTION_RANGE(RecipeStep, strength, 0, 1),
    OPTION_RANGE(RecipeStep, width, 0.01, 2 * WORLD_EXTENT),
    OPTION_RANGE(RecipeStep, sharpness, 0, 1),
    OPTION_RANGE(RecipeStep, value, 0, 1),
    OPTION_OTHER("noise"),
    REGION_OPTIONS(RecipeStep),
    {0}};

static StepKind check_kind(lua_State *L, int index, const char *what, GivenOptions given) {
    static const struct {
        const char *name;
        unsigned kinds;
    } OWN_OPTIONS[] = {{"width", 1 << STEP_ERODE},
                       {"sharpness", 1 << STEP_TERRACE},
                       {"value", 1 << STEP_PAINT},
                       {"noise", (1 << STEP_SMOOTH) - 1}};
    uint64_t kinds = given.bits & ((1 << STEP_FILL) - 1);
    if (!kinds || kinds & (kinds - 1))
        raise_error(L,
                    "%s needs exactly one of raise, flatten, carve, terrace, smooth, erode, "
                    "paint and hole",
                    what);
    StepKind kind = (StepKind)__builtin_ctzll(kinds);
    for (size_t i = 0; i < COUNT_OF(OWN_OPTIONS); i++)
        if (option_given(given, OWN_OPTIONS[i].name) && !(OWN_OPTIONS[i].kinds >> kind & 1))
            raise_error(L, "%s: '%s' has no '%s'", what, STEP_OPTIONS[kind].name,
                        OWN_OPTIONS[i].name);
    if (!push_option(L, index, "hole")) return kind;
    return check_boolean(L, -1, option_name(what, "hole").text) ? STEP_HOLE : STEP_FILL;
}

void read_recipe(lua_State *L, int index, const char *what, Recipe *recipe) {
    if (!is_table(L, index)) raise_wrong_type(L, index, what, "a list of steps");
    int top = lua_gettop(L);
    size_t count = lua_objlen(L, index);
    lua_pushnil(L);
    if (!count && lua_next(L, index))
        raise_error(L, "%s must be a list of steps, as in { { raise = 10 } }", what);
    if (count > RECIPE_STEP_LIMIT)
        raise_error(L, "%s has %zu steps; the limit is %d", what, count, RECIPE_STEP_LIMIT);
    for (int i = 1; i <= (int)count; i++) {
        char name[80];
        snprintf(name, sizeof name, "%s[%d]", what, i);
        LIST_PUSH(*recipe, (RecipeStep){.region = REGION_DEFAULTS,
                                        .strength = 1,
                                        .width = 200,
                                        .sharpness = 0.6,
                                        .value = 1,
                                        .passes = 1});
        RecipeStep *step = &LIST_LAST(*recipe);
        lua_settop(L, top);
        lua_rawgeti(L, index, i);
        GivenOptions given = read_options(L, top + 1, name, STEP_OPTIONS, step);
        step->kind = check_kind(L, top + 1, name, given);
        step->has_noise = option_noise(L, top + 1, name, "noise", &step->noise);
        read_region(L, top + 1, name, given, &step->region);
    }
    lua_settop(L, top);
}
