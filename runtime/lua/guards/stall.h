// The last resort. No hook runs inside one call into C, so a call that never returns can be ended
// only with the process.
#pragma once

#include <lua.h>
#include <stdbool.h>

void stall_open(lua_State *L);

// Names the file that gets the id of the pack whose stall ends the process.
void stall_set_note(const char *path);

// For each tick of the timer. `is_stuck` says that a pack's call has run no instruction since the
// last tick.
void stall_check(bool is_stuck);

// Whether a frame, filled by lua_getinfo's "S", is of the engine's Lua.
bool is_engine_frame(const lua_Debug *frame);
