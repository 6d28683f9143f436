// alula.native.watchdog: calls a pack's function, and stops it if it runs for too long.
//
// A hook that was always set would slow every instruction, so a timer sets it only once a call is
// overdue. It then raises at each instruction of the pack's code, which no pcall loop outlives.
#include "lua/values.h"
#include "platform/pulse.h"

#include <luajit.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BEAT_SECONDS 0.05

enum {
    BEATS_ALLOWED = 24,
    BEATS_TO_ABANDON = 100,
    DEEPEST_CALL = 200,
    FRAMES_TRACED = 64,
    // A caller is not charged for a callee that was stopped, but only this often, or it could loop
    // for ever by calling one endless function after another.
    REFUNDS_ALLOWED = 3,
};

// The signal handler reads these, so they cannot live in the VM.
static lua_State *vm;
static volatile sig_atomic_t beats, depth;
static volatile sig_atomic_t started[DEEPEST_CALL];
static int stopped_depth, refunds;

static bool overdue(void) {
    return depth > 0 && beats - started[0] >= BEATS_ALLOWED;
}

static bool is_engine(const lua_Debug *frame) {
    return strncmp(frame->source, "@alula/", strlen("@alula/")) == 0;
}

static void stop_script(lua_State *L, lua_Debug *frame) {
    if (!overdue()) {
        lua_sethook(L, NULL, 0, 0);
        return;
    }
    // A brief call made by the culprit may finish, and so may the engine's own code.
    if (beats - started[depth - 1] < BEATS_ALLOWED / 2) return;
    lua_getinfo(L, "S", frame);
    if (is_engine(frame)) return;
    stopped_depth = depth;
    lua_pushfstring(L, "stopped after running for %f s; is this an endless loop?",
                    BEATS_ALLOWED * BEAT_SECONDS);
    lua_error(L);
}

// No hook runs inside one long C call, such as a pattern that backtracks. The VM is at rest then,
// so its stack can be read.
static _Noreturn void abandon(void) {
    lua_Debug frame = {.source = "@alula"};
    for (int level = 0; lua_getstack(vm, level, &frame); level++)
        if (lua_getinfo(vm, "Sl", &frame) && frame.currentline > 0 && !is_engine(&frame)) break;
    fprintf(stderr,
            "%s:%d: stuck for %g s in one call that cannot be interrupted, such as a pattern "
            "that backtracks; the run ends here\n",
            frame.source + 1, frame.currentline, BEATS_TO_ABANDON * BEAT_SECONDS);
    _Exit(1);
}

static void beat(void) {
    beats++;
    if (vm && depth > 0 && beats - started[depth - 1] >= BEATS_TO_ABANDON) abandon();
    if (vm && overdue()) lua_sethook(vm, stop_script, LUA_MASKCOUNT, 1);
}

// In C because a stack overflow leaves no room to run Lua.
static int trace(lua_State *L) {
    lua_newtable(L);
    lua_pushvalue(L, 1);
    lua_setfield(L, -2, "error");
    lua_Debug frame;
    for (int level = 1; level <= FRAMES_TRACED && lua_getstack(L, level, &frame); level++) {
        lua_getinfo(L, "Sln", &frame);
        if (frame.source[0] != '@') continue;
        lua_createtable(L, 0, 3);
        set_string(L, "file", frame.source + 1);
        set_number(L, "line", frame.currentline > 0 ? frame.currentline : frame.linedefined);
        set_string(L, "name", frame.name);
        append_to_list(L);
    }
    return 1;
}

static int refuse_call(lua_State *L) {
    lua_pushliteral(L, "stack overflow: events, hooks or requires are nested too deeply");
    return lua_error(L);
}

static void leave_call(void) {
    if (stopped_depth == depth && refunds++ < REFUNDS_ALLOWED) {
        int spent = beats - started[depth - 1];
        for (int i = 0; i < depth - 1; i++) started[i] += spent;
    }
    stopped_depth = 0;
    if (--depth == 0) refunds = 0;
}

static int call(lua_State *L) {
    luaL_checkany(L, 1);
    bool entered = depth < DEEPEST_CALL;
    if (!entered) {
        lua_pushcfunction(L, refuse_call);
        lua_replace(L, 1);
    }
    lua_pushvalue(L, lua_upvalueindex(1));
    lua_insert(L, 1);
    if (entered) {
        started[depth] = beats;
        depth++;
    }
    int status = lua_pcall(L, lua_gettop(L) - 2, LUA_MULTRET, 1);
    if (entered) leave_call();
    // Lua skips the handler when memory or the stack has run out altogether.
    if (status && !lua_istable(L, -1)) {
        lua_newtable(L);
        lua_insert(L, -2);
        lua_setfield(L, -2, "error");
    }
    lua_pushboolean(L, !status);
    lua_replace(L, 1);
    return lua_gettop(L);
}

static int renew(lua_State *L) {
    (void)L;
    for (int i = 0; i < depth; i++) started[i] = beats;
    refunds = 0;
    return 0;
}

static int check_stack(lua_State *L) {
    check_c_stack(L);
    return 0;
}

static int start(lua_State *L) {
    // A hook cannot stop compiled code, whose arithmetic also differs in the last bit.
    luaJIT_setmode(L, 0, LUAJIT_MODE_ENGINE | LUAJIT_MODE_FLUSH);
    luaJIT_setmode(L, 0, LUAJIT_MODE_ENGINE | LUAJIT_MODE_OFF);
    Error error;
    if (!vm && !pulse_start(BEAT_SECONDS, beat, &error)) raise_error(L, "%s", error.message);
    vm = L;
    return 0;
}

int open_native_watchdog(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {
        {"start", start}, {"renew", renew}, {"check_stack", check_stack}, {0}};
    luaL_newlib(L, FUNCTIONS);
    lua_pushcfunction(L, trace);
    lua_pushcclosure(L, call, 1);
    lua_setfield(L, -2, "call");
    return 1;
}
