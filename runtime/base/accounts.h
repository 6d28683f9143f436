// Counts how much memory each pack holds. Lua's heap and ours both charge each block to the account
// that was current when the block was made or last resized. Only the main thread may use them.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { ACCOUNT_LIMIT = 4096 };

typedef uint16_t Account; // 0 is the runtime's own

typedef struct {
    Account current;
    int64_t total, limit, alarm_at; // of the accounts that are counted
    void (*alarm)(void);            // called within an allocation, so it can only take note
    int64_t held[ACCOUNT_LIMIT];
    bool is_counted[ACCOUNT_LIMIT];
} Accounts;

extern Accounts accounts;

static inline void account_charge(Account account, int64_t bytes) {
    accounts.held[account] += bytes;
    if (!accounts.is_counted[account]) return;
    accounts.total += bytes;
    if (bytes > 0 && accounts.total > accounts.alarm_at) accounts.alarm();
}

void account_set_counted(Account account, bool is_counted); // set the alarm first
Account account_holding_most(void);                         // of those counted
