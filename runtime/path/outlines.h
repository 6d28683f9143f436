// A list of shapes, each an outer ring followed by its holes.
#pragma once

#include "base/list.h"
#include "path/grid.h"

typedef LIST(GridPoint) PointList;

typedef struct {
    uint32_t first, count; // among the points; the first point is not repeated
    bool hole;
} OutlineRing;

// Zeroed, it is empty.
typedef struct {
    PointList points;
    LIST(OutlineRing) rings;
} Outlines;

void outlines_free(Outlines *outlines);
void outlines_clear(Outlines *outlines);

// In metres, within GRID_EXTENT.
static inline void outlines_add_point(Outlines *outlines, double x, double y) {
    LIST_PUSH(outlines->points, grid_point(x, y));
}

// Makes a ring of the points added since the last one.
void outlines_close_ring(Outlines *outlines, bool hole);
void outlines_add_ring(Outlines *outlines, const GridPoint *points, size_t count, bool hole);
void outlines_append(Outlines *outlines, const Outlines *more);
// Turns round every ring from `first` on.
void outlines_reverse(Outlines *outlines, size_t first);

static inline const GridPoint *outlines_ring(const Outlines *outlines, size_t ring) {
    return outlines->points.at + outlines->rings.at[ring].first;
}

// The ring after the last hole of the shape that starts at `ring`.
size_t outlines_shape_end(const Outlines *outlines, size_t ring);

GridBox ring_box(const GridPoint *points, size_t count);
// Twice the area in square grid steps, and negative if clockwise. The ring must be simple.
int64_t ring_double_area(const GridPoint *points, size_t count);
// A quick proof that a ring is simple: 1 or −1, by its direction, if it circles its own middle
// once, never turning back and with a bend at every point. Otherwise 0.
int ring_plain_direction(const GridPoint *points, size_t count);
