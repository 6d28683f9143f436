#include "bench/script.h"

#include "bench/measure.h"
#include "lua/heap.h"
#include "lua/vm.h"

static void call(lua_State *L, int arguments) {
    if (lua_pcall(L, arguments, 1, 0)) require(false, lua_tostring(L, -1));
}

lua_State *script_open(const char *source) {
    lua_State *L = heap_new_state();
    vm_open(L);
    lua_settop(L, 0);
    require(!luaL_dostring(L, "jit.off()") && !luaL_loadstring(L, source), "the script is broken");
    call(L, 0);
    return L;
}

double script_time(lua_State *L, double *result) {
    int count = lua_gettop(L);
    for (int i = 1; i <= count; i++) lua_pushvalue(L, i);
    double start = cpu_seconds();
    call(L, count - 1);
    double seconds = cpu_seconds() - start;
    *result = lua_tonumber(L, -1);
    lua_pop(L, 1);
    return seconds;
}

void script_close(lua_State *L) {
    heap_close_state(L);
}
