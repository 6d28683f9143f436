// Messages about damaged assets, which wait here until the engine shows them.
#pragma once

#include "base/error.h"

// Dropped if the same message is waiting, or if too many are.
void problems_add(const Error *problem);
bool problems_take(Error *problem); // the oldest first
