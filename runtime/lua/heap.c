#include "lua/heap.h"

#include "base/accounts.h"
#include "lua/hooks.h"

#include <lauxlib.h>

// LuaJIT's own allocator is much faster than malloc, but comes only with a state.
static lua_State *donor;
static lua_Alloc donated;

// Each block begins with one of these.
typedef struct {
    uint64_t account : 16, serial : 48;
} Header;

static void *allocate(void *arena, void *block, size_t old_size, size_t size) {
    static uint64_t last_serial;
    hooks_poll();
    Account owner = accounts.current;
    // LuaJIT cannot collect when it is refused memory, so the limit is the watchdog's to enforce,
    // between instructions. This only keeps one instruction from going far beyond it.
    if (owner && size > old_size && accounts.held[owner] + (int64_t)size > accounts.limit * 3 / 2)
        return NULL;
    Header *header = block ? (Header *)block - 1 : NULL;
    Account earlier = header ? header->account : 0;
    header = donated(arena, header, old_size + sizeof *header, size ? size + sizeof *header : 0);
    if (size && !header) return NULL;
    if (block) account_charge(earlier, -(int64_t)old_size);
    if (!size) return NULL;
    // The collector may shrink a block while another pack is running, so the block keeps its owner.
    if (size < old_size) owner = earlier;
    *header = (Header){owner, ++last_serial};
    account_charge(owner, (int64_t)size);
    return header + 1;
}

uint64_t heap_serial(lua_State *L, int index) {
    return ((const Header *)lua_topointer(L, index) - 1)->serial;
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
