// The packs, as the watchdog knows them: each has an account, and may be halted.
#pragma once

#include "base/ledger.h"

#include <lua.h>

// Makes the functions of an environment a pack's, and lets that pack run if it was halted.
void tenant_admit(lua_State *L, int environment, const char *id);

Account tenant_of(lua_State *L, int function); // 0 for the engine's
const char *tenant_id(Account account);

// Why none of its code may run, or NULL.
const char *tenant_halted(Account account);

// Appends { id, reason, leaked } to the list of halts, and stops counting its memory.
void tenant_halt(lua_State *L, Account account, bool leaked, const char *format, ...)
    __attribute__((format(printf, 4, 5)));
void push_halts(lua_State *L);
