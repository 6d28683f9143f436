#include "lua/heap.h"

#include "base/accounts.h"
#include "lua/hooks.h"

#include <lauxlib.h>
#include <string.h>

// LuaJIT's own allocator is much faster than malloc, but comes only with a state.
static lua_State *donor;
static lua_Alloc donated;

// Each block ends with its account.
static void *allocate(void *arena, void *block, size_t old_size, size_t size) {
    hooks_poll();
    Account owner = accounts.current, earlier = 0;
    // LuaJIT cannot collect when it is refused memory, so the limit is the watchdog's to enforce,
    // between instructions. This only keeps one instruction from going far beyond it.
    if (owner && size > old_size && accounts.held[owner] + (int64_t)size > accounts.limit * 3 / 2)
        return NULL;
    if (block) memcpy(&earlier, (char *)block + old_size, sizeof earlier);
    char *moved = donated(arena, block, old_size + sizeof owner, size ? size + sizeof owner : 0);
    if (size && !moved) return NULL;
    if (block) account_charge(earlier, -(int64_t)old_size);
    if (!size) return NULL;
    // The collector shrinks blocks on whoever's time it runs.
    if (size < old_size) owner = earlier;
    memcpy(moved + size, &owner, sizeof owner);
    account_charge(owner, (int64_t)size);
    return moved;
}

lua_State *heap_new_state(void) {
    donor = luaL_newstate();
    if (!donor) return NULL;
    void *arena;
    donated = lua_getallocf(donor, &arena);
    return lua_newstate(allocate, arena);
}

void heap_close_state(lua_State *L) {
    lua_close(L);
    lua_close(donor);
}
