#include "lua/heap.h"

#include "base/ledger.h"

#include <lauxlib.h>
#include <string.h>

// LuaJIT's own allocator is much faster than malloc, but comes only with a state.
static lua_State *donor;
static lua_Alloc donated;

// Each block ends with its account.
static void *allocate(void *arena, void *block, size_t old_size, size_t size) {
    Account payer = ledger.payer, earlier = 0;
    // LuaJIT cannot collect when it is refused memory, so the limit is the watchdog's to enforce,
    // between instructions. This only keeps one instruction from going far beyond it.
    if (payer && size > old_size && ledger.held[payer] + (int64_t)size > ledger.limit * 3 / 2)
        return NULL;
    if (block) memcpy(&earlier, (char *)block + old_size, sizeof earlier);
    char *moved = donated(arena, block, old_size + sizeof payer, size ? size + sizeof payer : 0);
    if (size && !moved) return NULL;
    if (block) ledger_charge(earlier, -(int64_t)old_size);
    if (!size) return NULL;
    // The collector shrinks blocks on whoever's time it runs.
    if (size < old_size) payer = earlier;
    memcpy(moved + size, &payer, sizeof payer);
    ledger_charge(payer, (int64_t)size);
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
