// The parts of a flock that scripts define: its motions and its formation. In each function the
// flock's handle is at index 1. Scripts may change the flock while they run.
#pragma once

#include "lua/object.h"
#include "motion/flock/flock.h"

extern const Class FLOCK_CLASS; // its objects are Flock structs

void define_motion(lua_State *L, Flock *flock, const char *name, int definition_index);
int check_motion(lua_State *L, Flock *flock, int name_index, const char *what);
void evaluate_motions(lua_State *L, Flock *flock, double time, double leader_speed);

void check_formation(lua_State *L, int index, const char *what);
void refresh_slots(lua_State *L, Flock *flock);
