// Messages about damaged assets, which wait here until the engine shows them.
#pragma once

#include "base/error.h"

typedef enum { PROBLEM_SEEN, PROBLEM_HEARD, PROBLEM_KINDS } ProblemKind;

// Dropped if the same message is waiting, or if too many are.
void problems_add(ProblemKind kind, const Error *problem);
bool problems_take(ProblemKind kind, Error *problem); // the oldest first
