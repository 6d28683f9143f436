#include "lua/hooks.h"

#include "platform/timer.h"

_Atomic InterruptState interrupt_state;

static lua_State *vm;
static lua_Hook interrupt_handler;

static struct {
    lua_Hook function;
    int mask, count;
} clients[HOOK_CLIENTS];

static void dispatch(lua_State *L, lua_Debug *frame);

// Call it with the timer's lock held.
static void install(void) {
    int count = interrupt_state == INTERRUPT_SET, mask = count ? LUA_MASKCOUNT : 0;
    for (int i = 0; i < HOOK_CLIENTS; i++) {
        mask |= clients[i].mask;
        if (clients[i].mask & LUA_MASKCOUNT && (!count || clients[i].count < count))
            count = clients[i].count;
    }
    if (vm && (mask != lua_gethookmask(vm) || count != lua_gethookcount(vm)))
        lua_sethook(vm, dispatch, mask, count);
}

static void dispatch(lua_State *L, lua_Debug *frame) {
    hooks_poll();
    for (int i = 0; i < HOOK_CLIENTS; i++)
        if (clients[i].mask & 1 << frame->event) clients[i].function(L, frame);
    if (frame->event != LUA_HOOKCOUNT) return;
    if (atomic_exchange(&interrupt_state, INTERRUPT_NONE) != INTERRUPT_NONE)
        interrupt_handler(L, frame);
    timer_lock();
    install();
    timer_unlock();
}

void hooks_open(lua_State *L, lua_Hook on_interrupt) {
    vm = L;
    interrupt_handler = on_interrupt;
}

void hooks_set(HookClient client, lua_Hook function, int mask, int count) {
    timer_lock();
    clients[client].function = function;
    clients[client].mask = mask;
    clients[client].count = count;
    install();
    timer_unlock();
}

void hooks_interrupt(void) {
    if (interrupt_state == INTERRUPT_SET) return;
    timer_lock();
    interrupt_state = INTERRUPT_SET;
    install();
    timer_unlock();
}

// LuaJIT lets another thread set the hook, but the mask shares a byte with flags that it writes
// round each finalizer and each hook. So the main thread gets a whole tick to set the hook itself,
// which it does as soon as it allocates or runs a hook. If it has done neither, there is no race.
void hooks_interrupt_from_timer(void) {
    InterruptState none = INTERRUPT_NONE;
    if (atomic_compare_exchange_strong(&interrupt_state, &none, INTERRUPT_REQUESTED)) return;
    interrupt_state = INTERRUPT_SET;
    install();
}
