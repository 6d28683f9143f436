// A square of billows that repeats without a seam.
#pragma once

#include <stdint.h>

enum { CLOUD_MAP_SIZE = 512 };

// RGBA: the slope along x and along z about a half, the height, and smooth noise. Free it with
// memory_free.
uint8_t *cloud_map_new(void);
