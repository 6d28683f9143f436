// alula.native.watchdog: calls a pack's function, and stops it if it takes too much time or memory.
//
// A hook that was always set would slow every instruction, so a timer or the ledger sets it only
// once there is cause. It then raises at each instruction of the pack's, which no pcall outlives.
#include "lua/tenants.h"
#include "lua/values.h"
#include "platform/files.h"
#include "platform/pulse.h"

#include <luajit.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

#define BEAT_SECONDS 0.05

enum {
    SCRIPT_MEGABYTES = 512, // for all packs together
    BEATS_ALLOWED = 24,
    BEATS_TO_ABANDON = 100,
    DEEPEST_CALL = 200,
    FRAMES_TRACED = 64,
    // A caller is not charged for a callee that was stopped, but only this often, or it could loop
    // for ever by calling one endless function after another.
    REFUNDS_ALLOWED = 3,
    // Long calls put their pack in debt, and each tick forgives a little. That catches a pack with
    // many endless handlers, or one that is always just within its time.
    DEBT_ALLOWED = 34,
    FORGIVEN_EACH_TICK = 2,
};

// The signal handler reads these, so they cannot live in the VM.
static lua_State *vm;
static volatile sig_atomic_t beats, depth, debtor, is_collecting, is_arming;
static volatile sig_atomic_t started[DEEPEST_CALL], payers[DEEPEST_CALL];
static volatile sig_atomic_t is_seeking; // the function that was entered is no pack's, so far
static volatile int64_t forgiven;
static int64_t debts[LEDGER_ACCOUNTS]; // each is on top of what has been forgiven
static int stopped_depth, refunds;
static char stall_note[PATH_CAPACITY];

static bool overdue(void) {
    return depth > 0 && beats - started[0] >= BEATS_ALLOWED;
}

static bool is_engine(const lua_Debug *frame) {
    return strncmp(frame->source, "@alula/", strlen("@alula/")) == 0;
}

static void intervene(lua_State *L, lua_Debug *frame);

static void arm(void) {
    if (is_arming) return;
    is_arming = true;
    bool has_cause =
        overdue() || debtor || ledger.total > ledger.alarm_at || tenant_halted(ledger.payer);
    int mask = (has_cause ? LUA_MASKCOUNT : 0) | (is_seeking ? LUA_MASKCALL : 0);
    if (mask != lua_gethookmask(vm)) lua_sethook(vm, intervene, mask, 1);
    is_arming = false;
}

static void check_memory(lua_State *L) {
    is_collecting = true;
    lua_gc(L, LUA_GCCOLLECT, 0);
    is_collecting = false;
    Account heaviest = ledger_heaviest();
    if (ledger.total > ledger.limit)
        tenant_halt(L, heaviest, true,
                    "%s is stopped: it holds %d MB, and all packs together may hold %d; is this a "
                    "leak?",
                    tenant_id(heaviest), (int)(ledger.held[heaviest] >> 20),
                    (int)(ledger.limit >> 20));
    // Packs that hold nearly all they may would otherwise cause one collection after another.
    int64_t next = ledger.total + ledger.limit / 16;
    ledger.alarm_at = next > ledger.limit ? next : ledger.limit;
}

static void seek_owner(lua_State *L, lua_Debug *frame) {
    lua_getinfo(L, "f", frame);
    Account owner = tenant_of(L, -1);
    lua_pop(L, 1);
    if (!owner || !is_seeking) return;
    payers[depth - 1] = ledger.payer = owner;
    is_seeking = false;
    arm();
}

static void intervene(lua_State *L, lua_Debug *frame) {
    if (frame->event == LUA_HOOKCALL) {
        seek_owner(L, frame);
        return;
    }
    if (ledger.total > ledger.alarm_at) check_memory(L);
    if (debtor && !tenant_halted(debtor))
        tenant_halt(L, debtor, false, "%s is stopped: one call after another has stalled the game",
                    tenant_id(debtor));
    debtor = 0;
    arm();
    // A brief call made by the culprit may finish, and so may the engine's own code.
    const char *halted = tenant_halted(ledger.payer);
    if (!halted && !(overdue() && beats - started[depth - 1] >= BEATS_ALLOWED / 2)) return;
    lua_getinfo(L, "S", frame);
    if (is_engine(frame)) return;
    stopped_depth = depth;
    if (halted)
        lua_pushstring(L, halted);
    else
        lua_pushfstring(L, "stopped after running for %f s; is this an endless loop?",
                        BEATS_ALLOWED * BEAT_SECONDS);
    lua_error(L);
}

// No hook runs inside one long C call, such as a pattern that backtracks. The VM is at rest then,
// so its stack can be read.
static _Noreturn void abandon(void) {
    const char *id = tenant_id(ledger.payer);
    char place[512], words[1024];
    snprintf(place, sizeof place, *id ? "%s/pack.lua:1" : "alula%s", id);
    lua_Debug frame;
    for (int level = 0; lua_getstack(vm, level, &frame); level++) {
        if (!lua_getinfo(vm, "Sl", &frame) || frame.currentline <= 0 || is_engine(&frame)) continue;
        snprintf(place, sizeof place, "%s:%d", frame.source + 1, frame.currentline);
        break;
    }
    snprintf(words, sizeof words,
             "%s: stuck for %d s in one call that cannot be interrupted, such as a pattern that "
             "backtracks; %s ends the run here\n",
             place, (int)(BEATS_TO_ABANDON * BEAT_SECONDS), *id ? id : "that");
    pulse_end_process(words, *id && *stall_note ? stall_note : NULL, id);
}

static void add_to_debt(void) {
    int call = depth - 1;
    while (call >= 0 && beats - started[call] < 2) call--;
    if (call < 0 || !payers[call]) return;
    int64_t *debt = &debts[payers[call]];
    *debt = (*debt > forgiven ? *debt : forgiven) + 1;
    if (*debt - forgiven >= DEBT_ALLOWED) debtor = payers[call];
}

static void beat(void) {
    if (is_collecting || depth == 0) return;
    beats++;
    if (beats - started[depth - 1] >= BEATS_TO_ABANDON) abandon();
    add_to_debt();
    if (overdue() || debtor) arm();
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
    const char *halted = tenant_halted(ledger.payer);
    lua_pushstring(L, halted ? halted
                             : "stack overflow: events, hooks or requires are nested too deeply");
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

static void complete_failure(lua_State *L, int status, Account payer) {
    if (status == LUA_ERRMEM) {
        lua_pop(L, 1);
        lua_pushfstring(L, "not enough memory: all packs together may hold %d MB",
                        (int)(ledger.limit >> 20));
    }
    // Lua skips the handler when memory or the stack has run out altogether.
    if (!lua_istable(L, -1)) {
        lua_newtable(L);
        lua_insert(L, -2);
        lua_setfield(L, -2, "error");
    }
    if (tenant_halted(payer)) set_string(L, "halted", tenant_id(payer));
}

// Upvalue 1 is `trace`. Upvalue 2 says whether the function stands for a pack's.
static int call(lua_State *L) {
    luaL_checkany(L, 1);
    Account caller = ledger.payer, owner = tenant_of(L, 1);
    ledger.payer = owner ? owner : caller;
    bool entered = depth < DEEPEST_CALL, was_seeking = is_seeking;
    if (!entered || tenant_halted(ledger.payer)) {
        lua_pushcfunction(L, refuse_call);
        lua_replace(L, 1);
    }
    lua_pushvalue(L, lua_upvalueindex(1));
    lua_insert(L, 1);
    if (entered) {
        started[depth] = beats;
        payers[depth] = ledger.payer;
        depth++;
    }
    is_seeking = vm && !owner && lua_toboolean(L, lua_upvalueindex(2));
    if (is_seeking || was_seeking) arm();
    int status = lua_pcall(L, lua_gettop(L) - 2, LUA_MULTRET, 1);
    is_seeking = false;
    if (entered) leave_call();
    Account payer = ledger.payer;
    ledger.payer = 0;
    if (status) complete_failure(L, status, payer);
    ledger.payer = caller;
    if (vm) arm();
    lua_pushboolean(L, !status);
    lua_replace(L, 1);
    return lua_gettop(L);
}

static int renew(lua_State *L) {
    (void)L;
    for (int i = 0; i < depth; i++) started[i] = beats;
    refunds = 0;
    forgiven += DEBT_ALLOWED;
    return 0;
}

static int forgive(lua_State *L) {
    (void)L;
    forgiven += FORGIVEN_EACH_TICK;
    return 0;
}

static int check_stack(lua_State *L) {
    check_c_stack(L);
    return 0;
}

static int admit(lua_State *L) {
    check_table(L, 1, "environment");
    if (!vm) raise_error(L, "the watchdog has not been started");
    tenant_admit(L, 1, check_string(L, 2, "id"));
    return 0;
}

static int note_stalls(lua_State *L) {
    snprintf(stall_note, sizeof stall_note, "%s", check_string(L, 1, "path"));
    return 0;
}

static int limit_memory(lua_State *L) {
    int megabytes = check_integer(L, 1, "megabytes", 1, SCRIPT_MEGABYTES);
    ledger.alarm_at = ledger.limit = (int64_t)megabytes << 20;
    return 0;
}

static int start(lua_State *L) {
    // A hook cannot stop compiled code, whose arithmetic also differs in the last bit.
    luaJIT_setmode(L, 0, LUAJIT_MODE_ENGINE | LUAJIT_MODE_FLUSH);
    luaJIT_setmode(L, 0, LUAJIT_MODE_ENGINE | LUAJIT_MODE_OFF);
    if (vm) return 0;
    vm = L;
    ledger.alarm = arm;
    ledger.alarm_at = ledger.limit = (int64_t)SCRIPT_MEGABYTES << 20;
    Error error;
    if (!pulse_start(BEAT_SECONDS, beat, &error)) raise_error(L, "%s", error.message);
    return 0;
}

int open_native_watchdog(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"start", start},
                                         {"renew", renew},
                                         {"forgive", forgive},
                                         {"admit", admit},
                                         {"limit_memory", limit_memory},
                                         {"note_stalls", note_stalls},
                                         {"check_stack", check_stack},
                                         {0}};
    luaL_newlib(L, FUNCTIONS);
    for (int stands_for_pack = 0; stands_for_pack < 2; stands_for_pack++) {
        lua_pushcfunction(L, trace);
        lua_pushboolean(L, stands_for_pack);
        lua_pushcclosure(L, call, 2);
        lua_setfield(L, -2, stands_for_pack ? "enter" : "call");
    }
    push_halts(L);
    lua_setfield(L, -2, "halts");
    return 1;
}
