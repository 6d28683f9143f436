// Shares Lua's one debug hook. A hook slows every instruction, so it is set only while a client
// wants it. Nothing else may call lua_sethook or debug.sethook.
#pragma once

#include <lua.h>
#include <stdatomic.h>

typedef enum { HOOK_DEBUGGER, HOOK_WATCHDOG, HOOK_CLIENTS } HookClient;

// `on_interrupt` answers the two functions below that ask for an interrupt. It may raise an error.
void hooks_open(lua_State *L, lua_Hook on_interrupt);

// Like lua_sethook, for one client. A count hook may be called sooner than it asked.
void hooks_set(HookClient client, lua_Hook function, int mask, int count);

// Interrupts Lua before its next instruction.
void hooks_interrupt(void);

// The same from the timer's thread, which must ask again at each tick until it is answered.
void hooks_interrupt_from_timer(void);

typedef enum { INTERRUPT_NONE, INTERRUPT_REQUESTED, INTERRUPT_SET } InterruptState;
extern _Atomic InterruptState interrupt_state;

// Takes up the timer's request. Lua's allocator calls this.
static inline void hooks_poll(void) {
    if (atomic_load_explicit(&interrupt_state, memory_order_relaxed) == INTERRUPT_REQUESTED)
        hooks_interrupt();
}
