// For bindings that need much C memory while they may still raise. The collector cannot see such
// memory, so were it left to a finaliser, a loop of failing calls would pile it up.
#pragma once

#include "lua/values.h"

typedef int ScratchBinding(lua_State *L, void *scratch);

// Runs `binding` on the same arguments, then `release`, and then returns or raises as it did.
int call_with_scratch(lua_State *L, ScratchBinding *binding, void *scratch,
                      void (*release)(void *scratch));
