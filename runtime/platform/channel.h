// Standard input and output as a private line to the program that started this one.
#pragma once

#include "base/error.h"

#include <stddef.h>

enum { CHANNEL_CAPACITY = 1 << 16 };

bool channel_open(Error *error);

// Takes what has arrived, waiting up to `seconds` for anything. Gives -1 once the input has ended.
int channel_read(char bytes[CHANNEL_CAPACITY], double seconds);

bool channel_write(const char *bytes, size_t size);
