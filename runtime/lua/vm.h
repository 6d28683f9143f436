#pragma once

struct lua_State;

// Gives a new state its libraries and modules.
void vm_open(struct lua_State *L);

// Hands the command line to scripts/alula/main.lua and returns its exit status.
int vm_run(int argc, char **argv);
