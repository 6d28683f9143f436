// What the files of alula.graphics share with each other, and with other bindings that draw.
#pragma once

#include "lua/object.h"
#include "lua/options.h"
#include "render/scene.h"

// A handle holds one pointer: a reference to the resource.
extern const Class MESH_CLASS, TEXTURE_CLASS, MATERIAL_CLASS, FONT_CLASS;

// Pushes an empty handle, which takes over the reference that the caller stores in it. Push it
// before making the resource, so that an error cannot leak that.
void **push_resource(lua_State *L, const Class *class);
// Call once the handle on top is filled. Raises "FUNCTION: error" if it is empty; otherwise tells
// the collector what it weighs, and returns 1.
int finish_resource(lua_State *L, const char *function, const Error *error);
void release_handle(void *handle); // the `destroy` of every class whose handle holds a resource
void *check_resource(lua_State *L, int index, const char *what, const Class *class);
void *option_resource(lua_State *L, int table, const char *function, const char *key,
                      const Class *class); // NULL where absent

Scene *graphics_scene(void);       // that of the current context, which keeps it alive
Scene *graphics_whole_scene(void); // the same, unless a view of a split screen is being drawn
void graphics_use_scene(Scene *next);
void graphics_set_aspect(double width_over_height);
double graphics_hud_width(void);

// Reads through push_asset, and leaves the files on the stack.
SourceReader asset_reader(lua_State *L);

Color check_color(lua_State *L, int index, const char *what); // in sRGB
// Each leaves `color` alone where the option is absent.
bool option_srgb(lua_State *L, int table, const char *function, const char *key, Color *color);
bool option_color(lua_State *L, int table, const char *function, const char *key, Color *linear);

// Reads the options of graphics.draw: position, rotation, scale, color, glow, range and material.
DrawOptions check_draw_options(lua_State *L, int index, const char *function);

void forget_default_fonts(lua_State *L);

extern const luaL_Reg MESH_FUNCTIONS[], MATERIAL_FUNCTIONS[], WORLD_FUNCTIONS[], EFFECT_FUNCTIONS[],
    SHAPE_FUNCTIONS[], TEXT_FUNCTIONS[], FLOCK_FUNCTIONS[], SHOT_FUNCTIONS[];
