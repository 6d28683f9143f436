// Sections and tracks as Lua sees them.
#pragma once

#include "lua/values.h"
#include "physics/section/section.h"

int section_world(lua_State *L); // world:section
int track_world(lua_State *L);   // world:tracks

// Adds to the list on top of the stack each stretch of a track within `radius` of the window's
// origin.
void add_track_lines(lua_State *L, const Track *track, const Window *window, double radius);
