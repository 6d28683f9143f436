// alula.native.watchdog: calls a pack's function, and stops it if it takes too much time or memory.
//
// The timer and the memory accounts interrupt Lua. Once there is cause to stop a call, an error is
// raised at each instruction of the pack's, so no pcall outlives it.
#include "lua/guards/packs.h"
#include "lua/guards/stall.h"
#include "lua/guards/stopwatch.h"
#include "lua/hooks.h"
#include "lua/tracer.h"
#include "lua/values.h"
#include "platform/clock.h"

#include <luajit.h>

#define PROGRESS_PERIOD 0.2

enum {
    SCRIPT_MEGABYTES = 512, // for all packs together
    FRAMES_TRACED = 64,
};

typedef enum { CALL_PLAIN, CALL_FOR_PACK, CALL_LOADING } CallKind;

static bool is_started;
static bool is_seeking_owner; // the function that was entered is no pack's, so far
static bool was_stopped;      // the innermost call
static int progress_callback = LUA_NOREF;

static void check_memory(lua_State *L) {
    stopwatch_pause();
    lua_gc(L, LUA_GCCOLLECT, 0);
    stopwatch_resume();
    packs_drop_collected(L);
    Account most = account_holding_most();
    if (accounts.total > accounts.limit)
        pack_stop(L, most, true,
                  "%s is stopped: it holds %d MB, and all packs together may hold %d; is this a "
                  "leak?",
                  pack_id(most), (int)(accounts.held[most] >> 20), (int)(accounts.limit >> 20));
    // Packs that hold nearly all they may would otherwise cause one collection after another.
    int64_t next = accounts.total + accounts.limit / 16;
    accounts.alarm_at = next > accounts.limit ? next : accounts.limit;
}

static void report_progress(lua_State *L, double seconds) {
    static double last_report;
    if (progress_callback < 0 || clock_now() - last_report < PROGRESS_PERIOD) return;
    Account current = accounts.current;
    accounts.current = 0;
    stopwatch_pause();
    lua_rawgeti(L, LUA_REGISTRYINDEX, progress_callback);
    lua_pushnumber(L, seconds);
    lua_pushstring(L, current ? pack_id(current) : NULL);
    int status = lua_pcall(L, 2, 0, 0);
    stopwatch_resume();
    accounts.current = current;
    last_report = clock_now();
    if (status) lua_error(L);
}

static void on_interrupt(lua_State *L, lua_Debug *frame) {
    if (accounts.total > accounts.alarm_at) check_memory(L);
    StopwatchReading reading = stopwatch_read();
    if (reading.too_often_slow && !pack_stop_reason(reading.too_often_slow))
        pack_stop(L, reading.too_often_slow, false,
                  "%s is stopped: one call after another has stalled the game",
                  pack_id(reading.too_often_slow));
    const char *reason = pack_stop_reason(accounts.current);
    if (!reason && reading.stop_after == 0) {
        if (reading.loading >= PROGRESS_PERIOD) report_progress(L, reading.loading);
        if (reading.is_overdue) hooks_interrupt();
        return;
    }
    hooks_interrupt();
    // The engine's own code may finish what it has begun.
    lua_getinfo(L, "S", frame);
    if (is_engine_frame(frame)) return;
    was_stopped = true;
    if (reason)
        lua_pushstring(L, reason);
    else
        lua_pushfstring(L, "stopped after running for %f s; is this an endless loop?",
                        reading.stop_after);
    lua_error(L);
}

static void on_call(lua_State *L, lua_Debug *frame);

static void seek_owner(bool is_seeking) {
    if (is_seeking == is_seeking_owner) return;
    is_seeking_owner = is_seeking;
    hooks_set(HOOK_WATCHDOG, on_call, is_seeking ? LUA_MASKCALL : 0, 0);
}

static void switch_to(Account account) {
    accounts.current = account;
    if (pack_stop_reason(account)) hooks_interrupt();
}

static void on_call(lua_State *L, lua_Debug *frame) {
    lua_getinfo(L, "f", frame);
    Account owner = pack_of_function(L, -1);
    lua_pop(L, 1);
    if (!owner) return;
    stopwatch_set_account(owner);
    switch_to(owner);
    seek_owner(false);
}

// In C because a stack overflow leaves no room to run Lua.
static int trace(lua_State *L) {
    tracer_report_error(L);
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
    const char *reason = pack_stop_reason(accounts.current);
    lua_pushstring(L, reason ? reason
                             : "stack overflow: events, hooks or requires are nested too deeply");
    return lua_error(L);
}

static void complete_failure(lua_State *L, int status, Account owner) {
    if (status == LUA_ERRMEM) {
        lua_pop(L, 1);
        lua_pushfstring(L, "not enough memory: all packs together may hold %d MB",
                        (int)(accounts.limit >> 20));
    }
    // Lua skips the handler when memory or the stack has run out altogether.
    if (!lua_istable(L, -1)) {
        lua_newtable(L);
        lua_insert(L, -2);
        lua_setfield(L, -2, "error");
    }
    if (pack_stop_reason(owner)) set_string(L, "stopped", pack_id(owner));
}

// Upvalue 1 is `trace`, and upvalue 2 is the CallKind.
static int call(lua_State *L) {
    luaL_checkany(L, 1);
    CallKind kind = lua_tointeger(L, lua_upvalueindex(2));
    Account caller = accounts.current, owner = pack_of_function(L, 1);
    if (owner) accounts.current = owner;
    bool entered = stopwatch_enter(accounts.current, kind == CALL_LOADING);
    if (!entered || pack_stop_reason(accounts.current)) {
        lua_pushcfunction(L, refuse_call);
        lua_replace(L, 1);
    }
    lua_pushvalue(L, lua_upvalueindex(1));
    lua_insert(L, 1);
    seek_owner(is_started && !owner && kind == CALL_FOR_PACK);
    int status = lua_pcall(L, lua_gettop(L) - 2, LUA_MULTRET, 1);
    seek_owner(false);
    if (entered) stopwatch_leave(was_stopped);
    was_stopped = false;
    owner = accounts.current;
    accounts.current = 0;
    if (status) complete_failure(L, status, owner);
    switch_to(caller);
    lua_pushboolean(L, !status);
    lua_replace(L, 1);
    return lua_gettop(L);
}

static int restart_clock(lua_State *L) {
    (void)L;
    stopwatch_restart();
    return 0;
}

static int next_tick(lua_State *L) {
    (void)L;
    stopwatch_next_tick();
    return 0;
}

static int check_stack(lua_State *L) {
    check_c_stack(L);
    return 0;
}

static int admit(lua_State *L) {
    check_table(L, 1, "environment");
    if (!is_started) raise_error(L, "the watchdog has not been started");
    pack_admit(L, 1, check_string(L, 2, "id"));
    return 0;
}

static int adopt(lua_State *L) {
    check_table(L, 1, "adopted");
    check_table(L, 2, "environment");
    pack_adopt(L, 1, 2);
    return 0;
}

static int on_progress(lua_State *L) {
    if (!lua_isnoneornil(L, 1)) luaL_checktype(L, 1, LUA_TFUNCTION);
    lua_settop(L, 1);
    luaL_unref(L, LUA_REGISTRYINDEX, progress_callback);
    progress_callback = luaL_ref(L, LUA_REGISTRYINDEX);
    return 0;
}

static int note_stalls(lua_State *L) {
    stall_set_note(check_string(L, 1, "path"));
    return 0;
}

static int limit_memory(lua_State *L) {
    int megabytes = check_integer(L, 1, "megabytes", 1, SCRIPT_MEGABYTES);
    accounts.alarm_at = accounts.limit = (int64_t)megabytes << 20;
    return 0;
}

static int start(lua_State *L) {
    // A hook cannot stop compiled code, whose arithmetic also differs in the last bit.
    luaJIT_setmode(L, 0, LUAJIT_MODE_ENGINE | LUAJIT_MODE_FLUSH);
    luaJIT_setmode(L, 0, LUAJIT_MODE_ENGINE | LUAJIT_MODE_OFF);
    if (is_started) return 0;
    is_started = true;
    hooks_open(L, on_interrupt);
    accounts.alarm = hooks_interrupt;
    accounts.alarm_at = accounts.limit = (int64_t)SCRIPT_MEGABYTES << 20;
    Error error;
    if (!stopwatch_start(L, &error)) raise_error(L, "%s", error.message);
    return 0;
}

int open_native_watchdog(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"start", start},
                                         {"restart_clock", restart_clock},
                                         {"next_tick", next_tick},
                                         {"admit", admit},
                                         {"adopt", adopt},
                                         {"on_progress", on_progress},
                                         {"limit_memory", limit_memory},
                                         {"note_stalls", note_stalls},
                                         {"check_stack", check_stack},
                                         {0}};
    static const char *const CALLS[] = {
        [CALL_PLAIN] = "call", [CALL_FOR_PACK] = "enter", [CALL_LOADING] = "load"};
    luaL_newlib(L, FUNCTIONS);
    for (int kind = CALL_PLAIN; kind <= CALL_LOADING; kind++) {
        lua_pushcfunction(L, trace);
        lua_pushinteger(L, kind);
        lua_pushcclosure(L, call, 2);
        lua_setfield(L, -2, CALLS[kind]);
    }
    packs_open(L);
    lua_setfield(L, -2, "stops");
    return 1;
}
