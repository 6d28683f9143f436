// alula.native.context: says which simulation the bindings act for.
#include "lua/context.h"

#include "lua/graphics/graphics.h"

static void free_scene(void *scene) {
    scene_free(scene);
}

static const Class SCENE_CLASS = {"scene", sizeof(Scene), .destroy = free_scene};

static int new_scene(lua_State *L) {
    scene_reset(push_object(L, &SCENE_CLASS));
    return 1;
}

static int enter(lua_State *L) {
    check_table(L, 1, "context.enter: context");
    lua_settop(L, 1);
    lua_getfield(L, 1, "instances");
    check_table(L, 2, "context.enter: instances");
    lua_getfield(L, 1, "scene");
    graphics_use_scene(check_object(L, 3, "context.enter: scene", &SCENE_CLASS));
    lua_settop(L, 1);
    set_context(L);
    return 0;
}

int open_native_context(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"new_scene", new_scene}, {"enter", enter}, {0}};
    luaL_newlib(L, FUNCTIONS);
    return 1;
}
