#include "base/ledger.h"

_Thread_local Ledger ledger;

void ledger_count(Account account, bool is_counted) {
    ledger.total += (is_counted - ledger.is_counted[account]) * ledger.held[account];
    ledger.is_counted[account] = is_counted;
}

Account ledger_heaviest(void) {
    Account heaviest = 0;
    for (int i = 1; i < LEDGER_ACCOUNTS; i++)
        if (ledger.is_counted[i] && (!heaviest || ledger.held[i] > ledger.held[heaviest]))
            heaviest = i;
    return heaviest;
}
