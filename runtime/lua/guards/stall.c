#include "lua/guards/stall.h"

#include "lua/guards/packs.h"
#include "platform/clock.h"
#include "platform/files.h"
#include "platform/process.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Lua's own library puts no bound on its work: a pattern can backtrack for years. Every function of
// ours has limits and will finish, so it gets far longer than the slowest of them needs.
enum { LIBRARY_SECONDS = 5, ENGINE_SECONDS = 120 };

static lua_State *vm;
static const void *library_mark;
static char note[PATH_CAPACITY];

// The library's C functions do not use their environment, so one of our own can mark them. The
// iterator of string.gmatch inherits it.
static void mark_library(lua_State *L, const char *name, int mark) {
    lua_getglobal(L, name);
    for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1)) {
        if (!lua_iscfunction(L, -1)) continue;
        lua_pushvalue(L, mark);
        lua_setfenv(L, -2);
    }
    lua_pop(L, 1);
}

void stall_open(lua_State *L) {
    vm = L;
    lua_newtable(L);
    library_mark = lua_topointer(L, -1);
    mark_library(L, "string", lua_gettop(L));
    mark_library(L, "table", lua_gettop(L));
    lua_pop(L, 1);
}

void stall_set_note(const char *path) {
    snprintf(note, sizeof note, "%s", path);
}

bool is_engine_frame(const lua_Debug *frame) {
    return strncmp(frame->source, "@alula/", strlen("@alula/")) == 0;
}

static _Noreturn void end_run(lua_State *L, int seconds, const char *cause) {
    const char *id = pack_id(accounts.current);
    FILE *file = *id && *note ? fopen(note, "wb") : NULL;
    if (file) {
        fputs(id, file);
        fclose(file);
    }
    char place[512];
    snprintf(place, sizeof place, *id ? "%s/pack.lua:1" : "alula%s", id);
    lua_Debug frame;
    for (int level = 0; lua_getstack(L, level, &frame); level++) {
        if (!lua_getinfo(L, "Sl", &frame) || frame.source[0] != '@' || is_engine_frame(&frame))
            continue;
        snprintf(place, sizeof place, "%s:%d", frame.source + 1, frame.currentline);
        break;
    }
    fprintf(stderr,
            "%s: stuck for %d s in one call that cannot be interrupted%s; %s ends the run here\n",
            place, seconds, cause, *id ? id : "that");
    _Exit(process_finish(1));
}

// The main thread has been inside one C function for seconds, so Lua's frames are at rest. Should
// it return now, it waits in the hook for the timer's lock, which this thread holds.
static void judge_stall(double seconds) {
    lua_State *L = vm;
    while (lua_isthread(L, 1) && lua_tothread(L, 1) != L) L = lua_tothread(L, 1); // being resumed
    if (lua_topointer(L, LUA_ENVIRONINDEX) == library_mark)
        end_run(L, LIBRARY_SECONDS, ", such as a pattern that backtracks");
    if (seconds >= ENGINE_SECONDS) end_run(L, ENGINE_SECONDS, "");
}

void stall_check(bool is_stuck) {
    static double since, next_look;
    if (!is_stuck) {
        next_look = 0;
    } else if (next_look == 0) {
        since = clock_process_time();
        next_look = LIBRARY_SECONDS;
    } else if (clock_process_time() - since >= next_look) {
        judge_stall(next_look);
        next_look = ENGINE_SECONDS;
    }
}
