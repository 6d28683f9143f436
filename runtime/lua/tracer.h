// Tells a debugger of the lines that packs run, and of their errors.
#pragma once

#include <lua.h>

// For an error handler, with the error at index 1. It does nothing unless a debugger is attached.
void tracer_report_error(lua_State *L);
