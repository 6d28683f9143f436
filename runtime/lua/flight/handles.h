// Bodies and modes as Lua sees them.
#pragma once

#include "lua/physics/handles.h"
#include "motion/flight/flight.h"

extern const Class MODE_CLASS; // its objects are Mode structs

enum { LINK_STEP = 1 }; // in a custom mode's links: its function

int new_body(lua_State *L);
int new_mode(lua_State *L, ModeKind kind);
int step_body(lua_State *L);
int track_body(lua_State *L);
void push_riding(lua_State *L, void *body);

// The world of the colliders that follow the body at index 1, or NULL.
World *colliders_world(lua_State *L, const Body *body);

extern const char *const MODE_NAMES[];

Vec3 check_velocity(lua_State *L, int index, const char *what); // within SPEED_LIMIT

// Samples the function or list of points on top of the stack into the mode, and pops it.
void read_curve(lua_State *L, const char *function, Mode *mode);
