// C code reports a failure by filling an Error and returning false or NULL. Bindings raise it.
#pragma once

#include <stdbool.h>

typedef struct {
    char message[1024];
} Error;

// Always false, so that a caller can `return fail(error, ...)`.
bool fail(Error *error, const char *format, ...) __attribute__((format(printf, 2, 3)));
