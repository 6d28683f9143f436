#pragma once

#include <stddef.h>

typedef struct {
    size_t draw_calls, triangles; // in the last frame
    size_t gl_errors;             // ever
    int width, height;            // of the last frame; 0 before the first
} RenderStats;
