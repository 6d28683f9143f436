// A closed line, addressed by the distance along it.
#pragma once

#include "base/list.h"
#include "path/grid.h"

typedef struct {
    double x, y;
    double s; // the distance along the track
} TrackPoint;

typedef struct {
    double low_x, low_y, high_x, high_y;
} TrackBox;

// Zeroed, it is empty.
typedef struct {
    LIST(TrackPoint) points; // once closed, the first is repeated at the end
    LIST(TrackBox) boxes;    // a binary heap over stretches of edges
} Track;

typedef struct {
    double x, y;
    double tangent_x, tangent_y;
} TrackPlace;

typedef struct {
    double s, distance;
} TrackNearest;

// A track can live in its owner's memory instead of the heap. It must then never be freed, or be
// given more than `points`.
size_t track_memory_size(size_t points);
void track_use_memory(Track *track, void *memory, size_t points);

void track_free(Track *track);
void track_clear(Track *track);
void track_add_point(Track *track, double x, double y); // skips a repeat
bool track_close(Track *track);                         // false if it has no length

// Makes the track a ring's own line moved `inset` to its left, with an arc at each right turn. The
// ring must have been grown by more than `inset`, with round joins. Shrinking it would trim the
// arcs where they overlap, and leave cusps; this keeps them whole, so the track may cross itself.
bool track_inside_ring(Track *track, const GridPoint *ring, size_t count, double inset,
                       double tolerance);

double track_length(const Track *track);
// `s` wraps round. The tangent is a unit vector, and turns smoothly through each corner.
TrackPlace track_at(const Track *track, double s);
TrackNearest track_nearest(const Track *track, double x, double y);
// The same among the parts that do not run against a direction. With none, the distance is
// infinite.
TrackNearest track_nearest_along(const Track *track, double x, double y, double along_x,
                                 double along_y);
