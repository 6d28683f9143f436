#include "lua/vm.h"

#include "lua/heap.h"
#include "lua/values.h"
#include "platform/files.h"

#include <lualib.h>
#include <stdio.h>
#include <string.h>

#define MODULE(name, open) int open(lua_State *L);
#include "modules.inc"
#undef MODULE

static const luaL_Reg MODULES[] = {
#define MODULE(name, open) {name, open},
#include "modules.inc" // NOLINT(readability-duplicate-include)
#undef MODULE
    {NULL, NULL},
};

// Finds `alula.a.b` in the stock scripts and names it alula/a/b.lua, as a pack's files are named.
static const char ENGINE_LOADER[] =
    "local stock, compile = ..., loadstring\n"
    "table.insert(package.loaders, 2, function(name)\n"
    "  local path = name:gsub('%.', '/') .. '.lua'\n"
    "  local file = path:find('^alula/') and io.open(stock .. '/scripts/' .. path, 'rb')\n"
    "  if not file then return end\n"
    "  local source = file:read('*a')\n"
    "  file:close()\n"
    "  return assert(compile(source, '@' .. path))\n"
    "end)\n"
    "compile = require('alula.base.portable').load\n";

// LuaJIT keeps the names of its instructions in a Lua file. The build embeds that, so that neither
// LUA_PATH nor the system's files matter.
static const char VMDEF[] = {
#include "vmdef.inc"
};

typedef struct {
    int argc;
    char **argv;
    int status;
} Run;

static void push_engine_module(lua_State *L, const char *name) {
    lua_getglobal(L, "require");
    lua_pushstring(L, name);
    lua_call(L, 1, 1);
}

static void add_modules(lua_State *L) {
    lua_getglobal(L, "package");
    lua_getfield(L, -1, "preload");
    luaL_setfuncs(L, MODULES, 0);
    if (luaL_loadbuffer(L, VMDEF, sizeof VMDEF, "=jit.vmdef")) lua_error(L);
    lua_setfield(L, -2, "jit.vmdef");
    lua_pop(L, 2);

    char stock[PATH_CAPACITY];
    Error error;
    if (!files_stock_folder(stock, &error)) raise_error(L, "%s", error.message);
    if (luaL_loadbuffer(L, ENGINE_LOADER, strlen(ENGINE_LOADER), "=loader")) lua_error(L);
    lua_pushstring(L, stock);
    lua_call(L, 1, 0);
}

void vm_open(lua_State *L) {
    luaL_openlibs(L);
    add_modules(L);
    push_engine_module(L, "alula.base.value_types");
    values_open(L);
    push_engine_module(L, "alula.base.context");
    lua_pop(L, 1);
}

static int start(lua_State *L) {
    Run *run = lua_touserdata(L, 1);
    vm_open(L);
    push_engine_module(L, "alula.main");
    lua_createtable(L, run->argc, 1);
    for (int i = 0; i < run->argc; i++) {
        lua_pushstring(L, run->argv[i]);
        lua_rawseti(L, -2, i);
    }
    lua_call(L, 1, 1);
    run->status = (int)lua_tointeger(L, -1);
    return 0;
}

int vm_run(int argc, char **argv) {
    lua_State *L = heap_new_state();
    if (!L) {
        fputs("alula: out of memory\n", stderr);
        return 1;
    }
    Run run = {argc, argv, 1};
    if (lua_cpcall(L, start, &run)) fprintf(stderr, "alula: %s\n", lua_tostring(L, -1));
    heap_close_state(L);
    return run.status;
}
