#include "base/problems.h"

#include <string.h>

enum { MOST_WAITING = 32 };

static Error waiting[PROBLEM_KINDS][MOST_WAITING];
static size_t counts[PROBLEM_KINDS];

void problems_add(ProblemKind kind, const Error *problem) {
    for (size_t i = 0; i < counts[kind]; i++)
        if (strcmp(waiting[kind][i].message, problem->message) == 0) return;
    if (counts[kind] < MOST_WAITING) waiting[kind][counts[kind]++] = *problem;
}

bool problems_take(ProblemKind kind, Error *problem) {
    if (!counts[kind]) return false;
    *problem = waiting[kind][0];
    memmove(waiting[kind], waiting[kind] + 1, --counts[kind] * sizeof *problem);
    return true;
}
