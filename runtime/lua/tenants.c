#include "lua/tenants.h"

#include "lua/values.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

// No global has this key, and no pack can reach its environment as a table.
enum { ACCOUNT_SLOT = 1 };

static struct { char id[48], reason[208]; } tenants[LEDGER_ACCOUNTS];

void tenant_admit(lua_State *L, int environment, const char *id) {
    int account = 1;
    while (*tenants[account].id && strcmp(tenants[account].id, id) != 0)
        if (++account == LEDGER_ACCOUNTS)
            raise_error(L, "a run can have at most %d packs", LEDGER_ACCOUNTS - 1);
    snprintf(tenants[account].id, sizeof tenants->id, "%s", id);
    *tenants[account].reason = '\0';
    ledger_count(account, true);
    lua_pushinteger(L, account);
    lua_rawseti(L, environment, ACCOUNT_SLOT);
}

Account tenant_of(lua_State *L, int function) {
    if (!lua_isfunction(L, function)) return 0;
    lua_getfenv(L, function);
    lua_rawgeti(L, -1, ACCOUNT_SLOT);
    Account account = (size_t)lua_tointeger(L, -1) % LEDGER_ACCOUNTS;
    lua_pop(L, 2);
    return account;
}

const char *tenant_id(Account account) {
    return tenants[account].id;
}

const char *tenant_halted(Account account) {
    return *tenants[account].reason ? tenants[account].reason : NULL;
}

void push_halts(lua_State *L) {
    luaL_newmetatable(L, "alula.halts");
}

void tenant_halt(lua_State *L, Account account, bool leaked, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(tenants[account].reason, sizeof tenants->reason, format, arguments);
    va_end(arguments);
    ledger_count(account, false);

    // Its own account may be refused even this much.
    Account payer = ledger.payer;
    ledger.payer = 0;
    push_halts(L);
    lua_newtable(L);
    set_string(L, "id", tenants[account].id);
    set_string(L, "reason", tenants[account].reason);
    set_boolean(L, "leaked", leaked);
    append_to_list(L);
    lua_pop(L, 1);
    ledger.payer = payer;
}
