// Who holds how much memory. Lua's heap and ours both charge each block to the account that was
// paying when it was made or last resized.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { LEDGER_ACCOUNTS = 1024 };

typedef uint16_t Account; // 0 is the runtime's own

typedef struct {
    Account payer;
    int64_t total, limit, alarm_at; // of the accounts that are counted
    void (*alarm)(void);            // called within an allocation, so it can only take note
    int64_t held[LEDGER_ACCOUNTS];
    bool is_counted[LEDGER_ACCOUNTS];
} Ledger;

extern _Thread_local Ledger ledger;

static inline void ledger_charge(Account account, int64_t bytes) {
    ledger.held[account] += bytes;
    if (!ledger.is_counted[account]) return;
    ledger.total += bytes;
    if (bytes > 0 && ledger.total > ledger.alarm_at) ledger.alarm();
}

void ledger_count(Account account, bool is_counted); // set the alarm first
Account ledger_heaviest(void);                       // of those counted
