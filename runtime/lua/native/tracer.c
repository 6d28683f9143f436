// alula.native.tracer: tells the debugger of the lines that packs run, and of their errors.
#include "lua/tracer.h"

#include "lua/guards/stall.h"
#include "lua/guards/stopwatch.h"
#include "lua/hooks.h"
#include "lua/values.h"

#include <stdio.h>
#include <string.h>

// A line hook makes Lua several times as slow, and the guards must not blame the pack for that.
#define CLOCK_RATE_WHILE_TRACING 0.3

enum { DEEPEST = 1024, LAST_LINE = 1 << 22 };

typedef enum { TRACE_NOTHING, TRACE_MARKED, TRACE_ALL } Tracing;

typedef struct {
    uint32_t epoch, count; // how often it has run since the counts were last reset
    bool is_marked;
} Line;

// A function that has begun and, as far as its lines have shown, not yet returned.
typedef struct {
    lua_State *thread;
    const char *source;
    int offset; // of its frame in the thread's stack
    int defined_at, line;
    int depth; // counting only the packs' functions
    double number;
} Call;

static Tracing tracing;
static bool is_in_debugger;
static uint32_t epoch = 1;
static Call calls[DEEPEST];
static int call_count;
static double last_call_number;

// The debugger runs on a thread of its own, which has room even when a pack's stack is full. The
// bottom of that thread's stack holds these.
static lua_State *side;
enum { ON_LINE = 1, ON_ERROR, MAIN_THREAD };

static int files; // in the registry: each file's lines, by its name

static Line *lines_of(lua_State *L, const char *file, int last) {
    lua_rawgeti(L, LUA_REGISTRYINDEX, files);
    lua_getfield(L, -1, file);
    Line *lines = lua_touserdata(L, -1);
    size_t size = lua_objlen(L, -1), needed = (last + 1) * sizeof(Line);
    if (size < needed) {
        Line *more = memset(lua_newuserdata(L, 2 * needed), 0, 2 * needed);
        if (lines) memcpy(more, lines, size);
        lines = more;
        lua_setfield(L, -3, file);
    }
    lua_pop(L, 2);
    return lines;
}

// The arguments are on the side thread. The thread that has stopped and the main one go before
// them.
static void call_debugger(lua_State *L, int callback, int arguments) {
    lua_pushvalue(side, callback);
    lua_pushthread(L);
    lua_xmove(L, side, 1);
    lua_pushvalue(side, MAIN_THREAD);
    for (int i = 0; i < 3; i++) lua_insert(side, -arguments - 3);
    is_in_debugger = true;
    if (lua_pcall(side, arguments + 2, 0, 0)) {
        fprintf(stderr, "alula: the debugger failed: %s\n", lua_tostring(side, -1));
        lua_pop(side, 1);
    }
    is_in_debugger = false;
}

// Brings `calls` up to date. LuaJIT reports a line again when a call returns to the middle of it.
static bool find_call(lua_State *L, const lua_Debug *frame, bool is_packs) {
    int offset = frame->i_ci & 0xffff, count = call_count, earlier = call_count;
    while (count > 0 && calls[count - 1].thread != L) count--;
    if (count == 0) count = call_count; // a coroutine has been resumed
    while (count > 0 && calls[count - 1].thread == L && calls[count - 1].offset > offset) count--;
    // Tail calls share an offset.
    for (int i = count - 1; i >= 0 && calls[i].thread == L && calls[i].offset == offset; i--) {
        if (calls[i].source != frame->source || calls[i].defined_at != frame->linedefined) continue;
        bool has_returned = i + 1 < earlier && calls[i].line == frame->currentline;
        calls[i].line = frame->currentline;
        call_count = i + 1;
        return has_returned;
    }
    if (count == DEEPEST) count--;
    int depth = (count ? calls[count - 1].depth : 0) + is_packs;
    calls[count] = (Call){L,     frame->source,     offset, frame->linedefined, frame->currentline,
                          depth, ++last_call_number};
    call_count = count + 1;
    return false;
}

static void on_line(lua_State *L, lua_Debug *frame) {
    if (is_in_debugger) return;
    lua_getinfo(L, "S", frame);
    bool is_packs = frame->source[0] == '@' && !is_engine_frame(frame);
    bool is_resumed = find_call(L, frame, is_packs);
    if (!is_packs || frame->currentline < 1 || frame->currentline > LAST_LINE) return;

    Account account = accounts.current;
    accounts.current = 0;
    Line *line = &lines_of(L, frame->source + 1, frame->currentline)[frame->currentline];
    line->count = line->epoch == epoch ? line->count + 1 : 1;
    line->epoch = epoch;
    if (tracing == TRACE_ALL || line->is_marked) {
        lua_pushstring(side, frame->source + 1);
        lua_pushinteger(side, frame->currentline);
        lua_pushnumber(side, line->count);
        lua_pushinteger(side, calls[call_count - 1].depth);
        lua_pushnumber(side, calls[call_count - 1].number);
        lua_pushboolean(side, is_resumed);
        call_debugger(L, ON_LINE, 6);
    }
    accounts.current = account;
}

void tracer_report_error(lua_State *L) {
    if (!side || is_in_debugger) return;
    Account account = accounts.current;
    accounts.current = 0;
    lua_pushvalue(L, 1);
    lua_xmove(L, side, 1);
    call_debugger(L, ON_ERROR, 1);
    accounts.current = account;
}

static int attach(lua_State *L) {
    luaL_checktype(L, ON_LINE, LUA_TFUNCTION);
    luaL_checktype(L, ON_ERROR, LUA_TFUNCTION);
    lua_settop(L, ON_ERROR);
    side = lua_newthread(L);
    lua_setfield(L, LUA_REGISTRYINDEX, "alula.tracer");
    lua_newtable(L);
    files = luaL_ref(L, LUA_REGISTRYINDEX);
    lua_pushthread(L);
    lua_xmove(L, side, MAIN_THREAD);
    return 0;
}

static int trace(lua_State *L) {
    static const char *const NAMES[] = {"nothing", "marked", "all", NULL};
    Tracing wanted = check_choice(L, 1, "what to trace", NAMES);
    if (!side) raise_error(L, "no debugger is attached");
    if (!wanted != !tracing) {
        call_count = 0;
        hooks_set(HOOK_DEBUGGER, on_line, wanted ? LUA_MASKLINE : 0, 0);
        stopwatch_set_rate(wanted ? CLOCK_RATE_WHILE_TRACING : 1);
    }
    tracing = wanted;
    return 0;
}

static int mark(lua_State *L) {
    const char *file = check_string(L, 1, "file");
    int line = check_integer(L, 2, "line", 1, LAST_LINE);
    if (!side) raise_error(L, "no debugger is attached");
    bool is_marked = check_boolean(L, 3, "is_marked");
    lines_of(L, file, line)[line].is_marked = is_marked;
    return 0;
}

static int reset_counts(lua_State *L) {
    (void)L;
    epoch++;
    return 0;
}

static int hold_clock(lua_State *L) {
    if (check_boolean(L, 1, "is_held"))
        stopwatch_pause();
    else
        stopwatch_resume();
    stopwatch_restart();
    return 0;
}

int open_native_tracer(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"attach", attach},
                                         {"trace", trace},
                                         {"mark", mark},
                                         {"reset_counts", reset_counts},
                                         {"hold_clock", hold_clock},
                                         {0}};
    luaL_newlib(L, FUNCTIONS);
    return 1;
}
