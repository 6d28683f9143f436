#include "render/problems.h"

#include "base/memory.h"

#include <string.h>

static Error waiting[32];
static size_t count;

void problems_add(const Error *problem) {
    for (size_t i = 0; i < count; i++)
        if (strcmp(waiting[i].message, problem->message) == 0) return;
    if (count < COUNT_OF(waiting)) waiting[count++] = *problem;
}

bool problems_take(Error *problem) {
    if (!count) return false;
    *problem = waiting[0];
    memmove(waiting, waiting + 1, --count * sizeof *waiting);
    return true;
}
