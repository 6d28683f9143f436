// Draws a square grid of cells many times over. The shader finds a vertex's place from its index.
#pragma once

#include "base/list.h"
#include "render/gl/frame.h"

typedef struct {
    float numbers[4]; // attribute 0
} GridPatch;

typedef LIST(GridPatch) GridPatches;

// Zeroed, it is ready to draw.
typedef struct {
    GLuint vertex_array, buffers[2];
    int cells; // along a side
} PatchGrid;

// Draws the first `rows` of each patch. Its cells are split as a terrain's are.
void patch_grid_draw(PatchGrid *grid, Frame *frame, int cells, int rows,
                     const GridPatches *patches);
