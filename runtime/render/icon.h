#pragma once

#include "base/error.h"

#include <stddef.h>
#include <stdint.h>

// Fits a PNG or JPEG into a square of RGBA pixels, the top row first. `name` is for the message.
bool icon_decode(const void *bytes, size_t size, const char *name, int side, uint8_t *rgba,
                 Error *error);
