#pragma once

#include "model/model.h"

// Afterwards every index is in range, every number is usable and every limit is kept.
bool model_check(const Model *model, Error *error);

bool model_check_limit(size_t count, size_t limit, const char *what, Error *error);
