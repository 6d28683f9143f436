#include "lua/guards/packs.h"

#include "lua/values.h"

#include <stdarg.h>
#include <stdio.h>

static struct { char id[48], stop_reason[208]; } packs[ACCOUNT_LIMIT];

// References in the registry. The first is a weak table from environments to accounts and back.
static int environments, stops;

void packs_open(lua_State *L) {
    lua_newtable(L);
    lua_newtable(L);
    set_string(L, "__mode", "kv");
    lua_setmetatable(L, -2);
    environments = luaL_ref(L, LUA_REGISTRYINDEX);
    lua_newtable(L);
    lua_pushvalue(L, -1);
    stops = luaL_ref(L, LUA_REGISTRYINDEX);
}

void push_pack_environment(lua_State *L, Account account) {
    lua_rawgeti(L, LUA_REGISTRYINDEX, environments);
    lua_rawgeti(L, -1, account);
    lua_remove(L, -2);
}

static bool is_in_use(lua_State *L, Account account) {
    push_pack_environment(L, account);
    bool found = !lua_isnil(L, -1);
    lua_pop(L, 1);
    return found;
}

// Pops the environment.
static Account account_of_environment(lua_State *L) {
    lua_rawgeti(L, LUA_REGISTRYINDEX, environments);
    lua_insert(L, -2);
    lua_rawget(L, -2);
    Account account = lua_tointeger(L, -1);
    lua_pop(L, 2);
    return account;
}

// Accounts are reused in rotation, so that the last owner's blocks have long been freed.
static Account find_free_account(lua_State *L) {
    static Account latest;
    for (int tries = 0; tries < 2 * ACCOUNT_LIMIT; tries++) {
        if (tries == ACCOUNT_LIMIT) lua_gc(L, LUA_GCCOLLECT, 0);
        latest = latest % (ACCOUNT_LIMIT - 1) + 1;
        if (!is_in_use(L, latest)) return latest;
    }
    raise_error(L, "a run can have at most %d packs", ACCOUNT_LIMIT - 1);
}

void pack_admit(lua_State *L, int environment, const char *id) {
    lua_pushvalue(L, environment);
    Account account = account_of_environment(L);
    if (!account) {
        account = find_free_account(L);
        lua_rawgeti(L, LUA_REGISTRYINDEX, environments);
        lua_pushvalue(L, environment);
        lua_rawseti(L, -2, account);
        lua_pushvalue(L, environment);
        lua_pushinteger(L, account);
        lua_rawset(L, -3);
        lua_pop(L, 1);
    }
    snprintf(packs[account].id, sizeof packs->id, "%s", id);
    *packs[account].stop_reason = '\0';
    account_set_counted(account, true);
}

void pack_adopt(lua_State *L, int adopted, int environment) {
    lua_pushvalue(L, environment);
    Account account = account_of_environment(L);
    lua_rawgeti(L, LUA_REGISTRYINDEX, environments);
    lua_pushvalue(L, adopted);
    lua_pushinteger(L, account);
    lua_rawset(L, -3);
    lua_pop(L, 1);
}

void packs_drop_collected(lua_State *L) {
    for (int account = 1; account < ACCOUNT_LIMIT; account++)
        if (accounts.is_counted[account] && !is_in_use(L, account))
            account_set_counted(account, false);
}

Account pack_of_function(lua_State *L, int function) {
    if (!lua_isfunction(L, function)) return 0;
    lua_getfenv(L, function);
    return account_of_environment(L);
}

const char *pack_id(Account account) {
    return packs[account].id;
}

const char *pack_stop_reason(Account account) {
    return *packs[account].stop_reason ? packs[account].stop_reason : NULL;
}

void pack_stop(lua_State *L, Account account, bool leaked, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(packs[account].stop_reason, sizeof packs->stop_reason, format, arguments);
    va_end(arguments);
    account_set_counted(account, false);

    // The pack may be out of memory, so the runtime's own account pays for this table.
    Account current = accounts.current;
    accounts.current = 0;
    lua_rawgeti(L, LUA_REGISTRYINDEX, stops);
    lua_newtable(L);
    set_string(L, "id", packs[account].id);
    set_string(L, "reason", packs[account].stop_reason);
    set_boolean(L, "leaked", leaked);
    push_pack_environment(L, account);
    lua_setfield(L, -2, "environment");
    append_to_list(L);
    lua_pop(L, 1);
    accounts.current = current;
}
