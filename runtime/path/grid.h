// Outlines lie on an integer grid, so that every question of side or order has an exact answer.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// A power of two, so that grid points are exact in metres too.
#define GRID_PER_METRE 65536.0
// Metres from the origin. Inside it, twice the cross product of any three points fits 64 bits.
#define GRID_EXTENT 16383.0

typedef struct {
    int32_t x, y;
} GridPoint;

typedef struct {
    GridPoint low, high;
} GridBox;

#define GRID_BOX_EMPTY ((GridBox){{INT32_MAX, INT32_MAX}, {INT32_MIN, INT32_MIN}})

// Halves round up, as crossings do. The shift makes the cast round down without calling floor.
static inline int32_t grid_round(double steps) {
    return (int32_t)((int64_t)(steps + (0x1p31 + 0.5)) - ((int64_t)1 << 31));
}

static inline GridPoint grid_point(double x, double y) {
    return (GridPoint){grid_round(x * GRID_PER_METRE), grid_round(y * GRID_PER_METRE)};
}

static inline double grid_metres(double steps) {
    return steps / GRID_PER_METRE;
}

static inline bool grid_equal(GridPoint a, GridPoint b) {
    return a.x == b.x && a.y == b.y;
}

// Positive where `c` is to the left of the line from `a` to `b`.
static inline int64_t grid_cross(GridPoint a, GridPoint b, GridPoint c) {
    return (int64_t)(b.x - a.x) * (c.y - a.y) - (int64_t)(b.y - a.y) * (c.x - a.x);
}

// Positive where the way from `a` through `b` to `c` turns by less than a right angle.
static inline int64_t grid_onward(GridPoint a, GridPoint b, GridPoint c) {
    return (int64_t)(b.x - a.x) * (c.x - b.x) + (int64_t)(b.y - a.y) * (c.y - b.y);
}

static inline int32_t grid_min(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static inline int32_t grid_max(int32_t a, int32_t b) {
    return a > b ? a : b;
}

static inline GridBox grid_box_join(GridBox a, GridBox b) {
    return (GridBox){{grid_min(a.low.x, b.low.x), grid_min(a.low.y, b.low.y)},
                     {grid_max(a.high.x, b.high.x), grid_max(a.high.y, b.high.y)}};
}

static inline GridBox grid_box_with(GridBox box, GridPoint point) {
    return grid_box_join(box, (GridBox){point, point});
}

static inline GridBox grid_box_of(GridPoint a, GridPoint b) {
    return grid_box_with((GridBox){a, a}, b);
}

static inline GridPoint grid_box_centre(GridBox box) {
    return (GridPoint){(box.low.x + box.high.x) / 2, (box.low.y + box.high.y) / 2};
}

// Touching counts. Without short cuts, since the outcome is too even to predict.
static inline bool grid_boxes_meet(GridBox a, GridBox b) {
    return (a.low.x <= b.high.x) & (b.low.x <= a.high.x) & (a.low.y <= b.high.y) &
           (b.low.y <= a.high.y);
}
