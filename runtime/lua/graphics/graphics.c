#include "lua/graphics/graphics.h"

#include "lua/assets.h"

#include <ctype.h>

static double aspect = 16.0 / 9;
static Scene *scene;

Scene *graphics_scene(void) {
    return scene->filling ? &scene->views[scene->filling - 1] : scene;
}

Scene *graphics_whole_scene(void) {
    return scene;
}

void graphics_use_scene(Scene *next) {
    scene = next;
}

void graphics_set_aspect(double width_over_height) {
    aspect = width_over_height;
}

double graphics_hud_width(void) {
    return HUD_HEIGHT * aspect * (scene->filling ? scene_view_rows(scene) / 2.0 : 1);
}

void **push_resource(lua_State *L, const Class *class) {
    // Handles are tiny, so the collector alone may leave dead ones holding much of the budget.
    if (resource_bytes_in_use() > RESOURCE_BUDGET / 2) lua_gc(L, LUA_GCCOLLECT, 0);
    return push_object(L, class);
}

int finish_resource(lua_State *L, const char *function, const Error *error) {
    void **handle = to_object(L, -1, to_any_object(L, -1)->class);
    const Resource *resource = *handle;
    if (!resource) raise_error(L, "%s: %s", function, error->message);
    int kilobytes = (int)(resource->bytes >> 10);
    if (kilobytes && lua_gc(L, LUA_GCISRUNNING, 0)) lua_gc(L, LUA_GCSTEP, kilobytes);
    return 1;
}

void *check_resource(lua_State *L, int index, const char *what, const Class *class) {
    return *(void **)check_object(L, index, what, class);
}

void *option_resource(lua_State *L, int table, const char *function, const char *key,
                      const Class *class) {
    if (!push_option(L, table, key)) return NULL;
    void **handle = to_object(L, -1, class);
    void *resource =
        handle ? *handle : check_resource(L, -1, option_name(function, key).text, class);
    lua_pop(L, 1);
    return resource;
}

static bool read_source(void *context, const char *name, const char *includer, SourceFile *file,
                        Error *error) {
    Asset asset;
    if (!push_asset(context, name, includer, &asset, error)) return false;
    *file = (SourceFile){asset.bytes, asset.size, asset.name};
    return true;
}

SourceReader asset_reader(lua_State *L) {
    return (SourceReader){read_source, L};
}

static Color check_hex_color(lua_State *L, int index, const char *what) {
    size_t size;
    const char *text = lua_tolstring(L, index, &size);
    bool valid = text[0] == '#' && (size == 7 || size == 9);
    uint32_t bits = 0;
    for (size_t i = 1; valid && i < size; i++) {
        valid = isxdigit((unsigned char)text[i]);
        bits = bits << 4 | ((text[i] & 15) + (text[i] > '9' ? 9 : 0));
    }
    if (!valid) raise_error(L, "%s must be \"#rrggbb\" or \"#rrggbbaa\", not '%.60s'", what, text);
    if (size == 7) bits = bits << 8 | 255;
    return (Color){(bits >> 24) / 255.0F, (bits >> 16 & 255) / 255.0F, (bits >> 8 & 255) / 255.0F,
                   (bits & 255) / 255.0F};
}

Color check_color(lua_State *L, int index, const char *what) {
    index = absolute_index(L, index);
    if (lua_type(L, index) == LUA_TSTRING) return check_hex_color(L, index, what);
    if (!is_table(L, index)) raise_wrong_type(L, index, what, "\"#rrggbb\" or {r, g, b}");
    size_t count = lua_objlen(L, index);
    if (count != 3 && count != 4)
        raise_error(L, "%s must be {r, g, b} or {r, g, b, a}, not a list of %zu", what, count);
    float parts[4] = {0, 0, 0, 1};
    for (size_t i = 0; i < count; i++) {
        lua_rawgeti(L, index, (int)i + 1);
        // Clamps a fade that overshoots a little, but refuses a colour on a scale of 0 to 255.
        parts[i] = clamp(check_range(L, -1, what, -1, 2), 0, 1);
        lua_pop(L, 1);
    }
    return (Color){parts[0], parts[1], parts[2], parts[3]};
}

bool option_srgb(lua_State *L, int table, const char *function, const char *key, Color *color) {
    if (!push_option(L, table, key)) return false;
    *color = check_color(L, -1, option_name(function, key).text);
    lua_pop(L, 1);
    return true;
}

bool option_color(lua_State *L, int table, const char *function, const char *key, Color *linear) {
    if (!option_srgb(L, table, function, key, linear)) return false;
    // A frame asks for the same few colours again and again, and pow is slow, so they are cached.
    static struct { Color given, linear; } known[64];
    size_t slot =
        (size_t)(linear->r * 1021 + linear->g * 4093 + linear->b * 16381) % COUNT_OF(known);
    Color given = *linear, last = known[slot].given;
    if (given.r != last.r || given.g != last.g || given.b != last.b) {
        known[slot].given = given;
        known[slot].linear = color_to_linear(given);
    }
    *linear = known[slot].linear;
    linear->a = given.a;
    return true;
}

void release_handle(void *handle) {
    resource_release(*(void **)handle);
}

// Each class's members are in the file that makes it.
extern const luaL_Reg MESH_METHODS[], MATERIAL_METHODS[];
extern const Property MESH_PROPERTIES[], TEXTURE_PROPERTIES[];

const Class MESH_CLASS = {"mesh", sizeof(void *), MESH_METHODS, MESH_PROPERTIES,
                          .destroy = release_handle};
const Class TEXTURE_CLASS = {"texture", sizeof(void *), NULL, TEXTURE_PROPERTIES,
                             .destroy = release_handle};
const Class MATERIAL_CLASS = {"material", sizeof(void *), MATERIAL_METHODS,
                              .destroy = release_handle};
const Class FONT_CLASS = {"font", sizeof(void *), .destroy = release_handle};
