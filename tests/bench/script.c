#include "bench/script.h"

#include "bench/measure.h"
#include "lua/heap.h"
#include "lua/vm.h"

static void call(lua_State *L, int arguments) {
    if (lua_pcall(L, arguments, 1, 0)) require(false, lua_tostring(L, -1));
}

lua_State *script_open(void) {
    lua_State *L = heap_new_state();
    vm_open(L);
    lua_settop(L, 0);
    require(!luaL_dostring(L, "jit.off()"), "the JIT stays on");
    return L;
}

void script_push(lua_State *L, const char *source) {
    require(!luaL_loadstring(L, source), "the script is broken");
    call(L, 0);
}

double script_time(lua_State *L, int index, int arguments, double *result) {
    for (int i = 0; i <= arguments; i++) lua_pushvalue(L, index + i);
    double start = cpu_seconds();
    call(L, arguments);
    double seconds = cpu_seconds() - start;
    *result = lua_tonumber(L, -1);
    lua_pop(L, 1);
    return seconds;
}

void script_close(lua_State *L) {
    heap_close_state(L);
}
