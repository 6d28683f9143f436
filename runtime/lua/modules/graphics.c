// alula.graphics: its functions are in lua/graphics/, a file to a topic.
#include "lua/graphics/graphics.h"

#include "base/memory.h"

int open_graphics(lua_State *L) {
    const luaL_Reg *const topics[] = {MESH_FUNCTIONS,   MATERIAL_FUNCTIONS, WORLD_FUNCTIONS,
                                      EFFECT_FUNCTIONS, SHAPE_FUNCTIONS,    TEXT_FUNCTIONS,
                                      FLOCK_FUNCTIONS,  SHOT_FUNCTIONS};
    lua_newtable(L);
    for (size_t i = 0; i < COUNT_OF(topics); i++) luaL_setfuncs(L, topics[i], 0);
    return 1;
}
