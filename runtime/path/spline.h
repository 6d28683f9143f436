// A smooth curve through points in space, addressed by the distance along it. It is a centripetal
// Catmull-Rom spline, which makes no loop or cusp however unevenly the points are spaced.
#pragma once

#include "base/error.h"
#include "base/hash.h"

enum { SPLINE_POINT_LIMIT = 10000, SPLINE_PIECES = 16 };

// The cubic from one point to the next, as t goes from 0 to 1.
typedef struct {
    Vec3 terms[4];               // of 1, t, t² and t³
    double start;                // the distance along the whole spline
    double reach[SPLINE_PIECES]; // the length up to the end of each equal piece of t
} SplineSegment;

static inline double spline_segment_length(const SplineSegment *segment) {
    return segment->reach[SPLINE_PIECES - 1];
}

typedef struct {
    SplineSegment *segments;
    size_t count;
    double length;
    bool closed;
    uint64_t digest;
} Spline;

typedef struct {
    Vec3 position, direction;
} SplinePlace;

typedef struct {
    double distance, gap; // along the spline, and from the point to there
} SplineNearest;

// `segments` is the caller's memory, with room for one for each point. Repeated points are dropped,
// which changes `points`.
bool spline_build(Spline *spline, SplineSegment *segments, Vec3 *points, size_t count, bool closed,
                  Error *error);

// The distance wraps round a closed spline, and stops at the ends of an open one.
SplinePlace spline_at(const Spline *spline, double distance);
SplineNearest spline_nearest(const Spline *spline, Vec3 point);
