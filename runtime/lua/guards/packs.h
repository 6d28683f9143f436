// Packs as the watchdog knows them. Each environment has an account of its own, so two simulations
// can run the same pack and neither answers for the other.
#pragma once

#include "base/accounts.h"

#include <lua.h>

// Pushes the list to which `pack_stop` appends. Call it before the others.
void packs_open(lua_State *L);

// Makes the functions of an environment a pack's, and lets that pack run if it was stopped.
void pack_admit(lua_State *L, int environment, const char *id);

// Makes the functions of a further environment those of the same pack.
void pack_adopt(lua_State *L, int adopted, int environment);

// Stops counting the memory of the packs whose environments have been collected.
void packs_drop_collected(lua_State *L);

Account pack_of_function(lua_State *L, int function); // 0 for the engine's
const char *pack_id(Account account);                 // empty for the engine
void push_pack_environment(lua_State *L, Account account);

// Why none of its code may run, or NULL.
const char *pack_stop_reason(Account account);

// Appends { id, environment, reason, leaked } to the list, and stops counting the pack's memory.
void pack_stop(lua_State *L, Account account, bool leaked, const char *format, ...)
    __attribute__((format(printf, 4, 5)));
