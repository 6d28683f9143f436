#include "path/outlines.h"

#include <string.h>

void outlines_free(Outlines *outlines) {
    memory_free(outlines->points.at);
    memory_free(outlines->rings.at);
    *outlines = (Outlines){0};
}

void outlines_clear(Outlines *outlines) {
    outlines->points.count = outlines->rings.count = 0;
}

void outlines_close_ring(Outlines *outlines, bool hole) {
    LIST_RESERVE(outlines->points, 1); // so that even an empty ring has an address
    uint32_t first = 0;
    if (outlines->rings.count)
        first = LIST_LAST(outlines->rings).first + LIST_LAST(outlines->rings).count;
    LIST_PUSH(outlines->rings, (OutlineRing){first, outlines->points.count - first, hole});
}

void outlines_add_ring(Outlines *outlines, const GridPoint *points, size_t count, bool hole) {
    size_t first = outlines->points.count;
    LIST_RESIZE(outlines->points, first + count);
    memcpy(outlines->points.at + first, points, count * sizeof *points);
    outlines_close_ring(outlines, hole);
}

void outlines_append(Outlines *outlines, const Outlines *more) {
    for (size_t i = 0; i < more->rings.count; i++)
        outlines_add_ring(outlines, outlines_ring(more, i), more->rings.at[i].count,
                          more->rings.at[i].hole);
}

void outlines_reverse(Outlines *outlines, size_t first) {
    for (size_t ring = first; ring < outlines->rings.count; ring++) {
        GridPoint *points = outlines->points.at + outlines->rings.at[ring].first;
        for (size_t low = 1, high = outlines->rings.at[ring].count; low + 1 < high; low++, high--) {
            GridPoint kept = points[low];
            points[low] = points[high - 1];
            points[high - 1] = kept;
        }
    }
}

size_t outlines_shape_end(const Outlines *outlines, size_t ring) {
    do ring++;
    while (ring < outlines->rings.count && outlines->rings.at[ring].hole);
    return ring;
}

GridBox ring_box(const GridPoint *points, size_t count) {
    GridBox box = GRID_BOX_EMPTY;
    for (size_t i = 0; i < count; i++) box = grid_box_with(box, points[i]);
    return box;
}

int64_t ring_double_area(const GridPoint *points, size_t count) {
    uint64_t sum = 0; // it may wrap on the way, but the total fits
    for (size_t i = 2; i < count; i++)
        sum += (uint64_t)grid_cross(points[0], points[i - 1], points[i]);
    return (int64_t)sum;
}

int ring_plain_direction(const GridPoint *points, size_t count) {
    if (count < 3) return 0;
    int64_t x = 0, y = 0;
    for (size_t i = 0; i < count; i++) x += points[i].x, y += points[i].y;
    GridPoint middle = {x / (int64_t)count, y / (int64_t)count};

    GridPoint a = points[count - 2], b = points[count - 1];
    int direction = grid_cross(middle, a, b) > 0 ? 1 : -1, laps = 0;
    for (size_t i = 0; i < count; a = b, b = points[i++]) {
        GridPoint c = points[i];
        if (grid_cross(middle, b, c) * direction <= 0 || grid_cross(a, b, c) == 0) return 0;
        laps += b.y < middle.y && c.y >= middle.y;
    }
    return laps == 1 ? direction : 0;
}
