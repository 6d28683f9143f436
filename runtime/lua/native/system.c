// alula.native.system: the clock, folders, and facts about this build.
#include "base/maths.h"
#include "base/memory.h"
#include "base/spelling.h"
#include "lua/values.h"
#include "platform/clock.h"
#include "platform/files.h"
#include "platform/process.h"

static int now(lua_State *L) {
    lua_pushnumber(L, clock_now());
    return 1;
}

static int processor_time(lua_State *L) {
    lua_pushnumber(L, clock_thread_time());
    return 1;
}

static int sleep_for(lua_State *L) {
    clock_sleep(check_range(L, 1, "sleep: seconds", -NUMBER_LIMIT, 3600));
    return 0;
}

static int kind(lua_State *L) {
    static const char *const NAMES[] = {[FILE_REGULAR] = "file", [FILE_FOLDER] = "folder"};
    lua_pushstring(L, NAMES[files_kind(check_string(L, 1, "path"))]);
    return 1;
}

static int size(lua_State *L) {
    lua_pushnumber(L, files_size(check_string(L, 1, "path")));
    return 1;
}

static int stamp(lua_State *L) {
    lua_pushnumber(L, files_stamp(check_string(L, 1, "path")));
    return 1;
}

static int resolve(lua_State *L) {
    char path[PATH_CAPACITY];
    Error error;
    if (!files_resolve(check_string(L, 1, "path"), path, &error)) return push_failure(L, &error);
    lua_pushstring(L, path);
    return 1;
}

static int list(lua_State *L) {
    const char *folder = check_string(L, 1, "folder");
    Error error;
    lua_newtable(L);
    return files_list(folder, append_string, L, &error) ? 1 : push_failure(L, &error);
}

static int replace(lua_State *L) {
    const char *path = check_string(L, 1, "path"), *bytes = check_string(L, 2, "bytes");
    Error error;
    return push_outcome(L, files_replace(path, bytes, lua_objlen(L, 2), &error), &error);
}

static int rename_path(lua_State *L) {
    const char *from = check_string(L, 1, "from"), *to = check_string(L, 2, "to");
    Error error;
    return push_outcome(L, files_rename(from, to, &error), &error);
}

static int remove_path(lua_State *L) {
    Error error;
    return push_outcome(L, files_remove(check_string(L, 1, "path"), &error), &error);
}

static int make_executable(lua_State *L) {
    Error error;
    return push_outcome(L, files_make_executable(check_string(L, 1, "path"), &error), &error);
}

static int make_folder(lua_State *L) {
    Error error;
    return push_outcome(L, files_make_folder(check_string(L, 1, "path"), &error), &error);
}

static int distance(lua_State *L) {
    lua_pushinteger(L, spelling_distance(check_string(L, 1, "a"), check_string(L, 2, "b")));
    return 1;
}

static int log_base_2(lua_State *L) {
    lua_pushnumber(L, maths_log2(luaL_checknumber(L, 1)));
    return 1;
}

static int memory(lua_State *L) {
    MemoryCounts counts = memory_counts();
    lua_pushnumber(L, (double)counts.allocations);
    lua_pushnumber(L, (double)counts.blocks);
    lua_pushnumber(L, (double)counts.bytes);
    return 3;
}

int open_native_system(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"now", now},
                                         {"processor_time", processor_time},
                                         {"sleep", sleep_for},
                                         {"kind", kind},
                                         {"size", size},
                                         {"stamp", stamp},
                                         {"resolve", resolve},
                                         {"list", list},
                                         {"spelling_distance", distance},
                                         {"memory", memory},
                                         {"log2", log_base_2},
                                         {"replace", replace},
                                         {"rename", rename_path},
                                         {"remove", remove_path},
                                         {"make_executable", make_executable},
                                         {"make_folder", make_folder},
                                         {0}};
    luaL_newlib(L, FUNCTIONS);
    set_string(L, "version", ALULA_VERSION);
    set_string(L, "name", PROCESS_SYSTEM);
    char stock[PATH_CAPACITY], program[PATH_CAPACITY], data[PATH_CAPACITY];
    Error error;
    if (!files_stock_folder(stock, &error) || !files_program_folder(program, &error))
        raise_error(L, "%s", error.message);
    set_string(L, "stock", stock);
    set_string(L, "program_folder", program);
    files_data_folder(data);
    set_string(L, "data_folder", data);
    return 1;
}
