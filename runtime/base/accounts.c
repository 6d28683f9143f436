#include "base/accounts.h"

Accounts accounts;

void account_set_counted(Account account, bool is_counted) {
    accounts.total += (is_counted - accounts.is_counted[account]) * accounts.held[account];
    accounts.is_counted[account] = is_counted;
}

Account account_holding_most(void) {
    Account most = 0;
    for (int i = 1; i < ACCOUNT_LIMIT; i++)
        if (accounts.is_counted[i] && (!most || accounts.held[i] > accounts.held[most])) most = i;
    return most;
}
