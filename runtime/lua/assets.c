#include "lua/assets.h"

#include "lua/context.h"

bool push_asset(lua_State *L, const char *name, const char *beside, Asset *asset, Error *error) {
    int top = lua_gettop(L);
    if (!lua_checkstack(L, 4)) return fail(error, "%s: too many files at once", name);
    push_context_field(L, "read_asset");
    lua_pushstring(L, name);
    lua_pushstring(L, beside);
    if (lua_pcall(L, 2, 2, 0) || lua_isnil(L, -2)) {
        fail(error, "%s", lua_isstring(L, -1) ? lua_tostring(L, -1) : name);
        lua_settop(L, top);
        return false;
    }
    asset->bytes = lua_tolstring(L, -2, &asset->size);
    asset->name = lua_tostring(L, -1);
    return true;
}

int push_problems(lua_State *L, ProblemKind kind) {
    lua_newtable(L);
    Error problem;
    while (problems_take(kind, &problem)) append_string(L, problem.message);
    return 1;
}
