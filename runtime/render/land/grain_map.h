// A square of fine detail for ground and water, which repeats without a seam.
#pragma once

#include <stdint.h>

enum { GRAIN_MAP_SIZE = 256 };

// RGBA: the slope of smooth noise along x and along z, about a half; that noise; and a pattern of
// flat cells. Free it with memory_free.
uint8_t *grain_map_new(void);
