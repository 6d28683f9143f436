#include "path/spline.h"

#define SAME_POINT 1e-6 // metres

enum { NEWTON_STEPS = 3, NARROWING_STEPS = 40 };

static Vec3 position_at(const SplineSegment *segment, double t) {
    const Vec3 *c = segment->terms;
    return vec3_along(c[0], vec3_along(c[1], vec3_along(c[2], c[3], t), t), t);
}

static Vec3 derivative_at(const SplineSegment *segment, double t) {
    const Vec3 *c = segment->terms;
    return vec3_along(c[1], vec3_along(vec3_scale(c[2], 2), c[3], 3 * t), t);
}

// By Gauss's rule of three points, which is accurate over one piece.
static double length_between(const SplineSegment *segment, double from, double to) {
    double middle = (from + to) / 2, half = (to - from) / 2, side = half * sqrt(0.6);
    double outer = vec3_length(derivative_at(segment, middle - side)) +
                   vec3_length(derivative_at(segment, middle + side));
    return half * (5 * outer + 8 * vec3_length(derivative_at(segment, middle))) / 9;
}

static double piece_start(int piece) {
    return (double)piece / SPLINE_PIECES;
}

static double length_before(const SplineSegment *segment, int piece) {
    return piece ? segment->reach[piece - 1] : 0;
}

// The derivative at `at` of the parabola through three points, spaced by the roots of their gaps.
static Vec3 slope_at(Vec3 before, Vec3 at, Vec3 after) {
    double in = sqrt(vec3_distance(before, at)), out = sqrt(vec3_distance(at, after));
    return vec3_lerp(vec3_scale(vec3_sub(at, before), 1 / in),
                     vec3_scale(vec3_sub(after, at), 1 / out), in / (in + out));
}

static SplineSegment make_segment(Vec3 before, Vec3 from, Vec3 to, Vec3 after, double start) {
    double span = sqrt(vec3_distance(from, to));
    Vec3 leaving = vec3_scale(slope_at(before, from, to), span), chord = vec3_sub(to, from);
    Vec3 arriving = vec3_scale(slope_at(from, to, after), span);
    Vec3 cubic = vec3_along(vec3_add(leaving, arriving), chord, -2);
    SplineSegment segment = {{from, leaving, vec3_sub(vec3_sub(chord, leaving), cubic), cubic},
                             .start = start};
    for (int i = 0; i < SPLINE_PIECES; i++)
        segment.reach[i] = length_before(&segment, i) +
                           length_between(&segment, piece_start(i), piece_start(i + 1));
    return segment;
}

static size_t drop_repeats(Vec3 *points, size_t count, bool closed) {
    size_t kept = 0;
    for (size_t i = 0; i < count; i++)
        if (!kept || vec3_distance(points[i], points[kept - 1]) > SAME_POINT)
            points[kept++] = points[i];
    while (closed && kept > 1 && vec3_distance(points[0], points[kept - 1]) <= SAME_POINT) kept--;
    return kept;
}

bool spline_build(Spline *spline, SplineSegment *segments, Vec3 *points, size_t count, bool closed,
                  Error *error) {
    count = drop_repeats(points, count, closed);
    if (count < (closed ? 3 : 2))
        return fail(error, "it needs at least %s different points", closed ? "three" : "two");
    *spline = (Spline){segments, closed ? count : count - 1, .closed = closed};
    for (size_t i = 0; i < spline->count; i++) {
        Vec3 from = points[i], to = points[(i + 1) % count];
        // Past an open end, the points are taken to go straight on.
        Vec3 before = closed || i > 0 ? points[(i + count - 1) % count] : vec3_lerp(to, from, 2);
        Vec3 after = closed || i + 2 < count ? points[(i + 2) % count] : vec3_lerp(from, to, 2);
        segments[i] = make_segment(before, from, to, after, spline->length);
        spline->length += spline_segment_length(&segments[i]);
    }
    Hash hash = {closed};
    hash_bytes(&hash, points, count * sizeof *points);
    spline->digest = hash.value;
    return true;
}

static double spline_wrap(const Spline *spline, double distance) {
    if (spline->closed) distance -= floor(distance / spline->length) * spline->length;
    return clamp(distance, 0, spline->length);
}

static const SplineSegment *segment_at(const Spline *spline, double distance) {
    size_t low = 0, high = spline->count;
    while (high - low > 1) {
        size_t middle = (low + high) / 2;
        *(spline->segments[middle].start <= distance ? &low : &high) = middle;
    }
    return &spline->segments[low];
}

SplinePlace spline_at(const Spline *spline, double distance) {
    distance = spline_wrap(spline, distance);
    const SplineSegment *segment = segment_at(spline, distance);
    distance -= segment->start;
    int piece = 0;
    while (piece < SPLINE_PIECES - 1 && segment->reach[piece] < distance) piece++;
    double from = piece_start(piece), to = piece_start(piece + 1);
    double before = length_before(segment, piece), wanted = distance - before;
    double t = lerp(from, to, wanted / (segment->reach[piece] - before));
    for (int i = 0; i < NEWTON_STEPS; i++) {
        double speed = maximum(vec3_length(derivative_at(segment, t)), 1e-12);
        t = clamp(t + (wanted - length_between(segment, from, t)) / speed, from, to);
    }
    Vec3 chord = vec3_unit_or(vec3_sub(position_at(segment, 1), segment->terms[0]), vec3(0, 0, -1));
    return (SplinePlace){position_at(segment, t), vec3_unit_or(derivative_at(segment, t), chord)};
}

// The t within a piece that is nearest to the point. A piece is short enough to have only one.
static double nearest_in_piece(const SplineSegment *segment, int piece, Vec3 point) {
    double low = piece_start(piece), high = piece_start(piece + 1);
    for (int i = 0; i < NARROWING_STEPS; i++) {
        double t = (low + high) / 2;
        Vec3 toward = vec3_sub(point, position_at(segment, t));
        *(vec3_dot(toward, derivative_at(segment, t)) > 0 ? &low : &high) = t;
    }
    return low;
}

// No part of a curve is further from its start than it is long, so most need no search.
SplineNearest spline_nearest(const Spline *spline, Vec3 point) {
    const SplineSegment *end = spline->segments + spline->count;
    SplineNearest best = {0, INFINITY};
    for (const SplineSegment *segment = spline->segments; segment < end; segment++) {
        double gap = vec3_distance(point, segment->terms[0]);
        if (gap < best.gap) best = (SplineNearest){segment->start, gap};
    }
    for (const SplineSegment *segment = spline->segments; segment < end; segment++) {
        if (vec3_distance(point, segment->terms[0]) - spline_segment_length(segment) > best.gap)
            continue;
        for (int piece = 0; piece < SPLINE_PIECES; piece++) {
            double from = piece_start(piece), before = length_before(segment, piece);
            double length = segment->reach[piece] - before;
            if (vec3_distance(point, position_at(segment, from)) - length > best.gap) continue;
            double t = nearest_in_piece(segment, piece, point);
            double gap = vec3_distance(point, position_at(segment, t));
            if (gap >= best.gap) continue;
            best = (SplineNearest){segment->start + before + length_between(segment, from, t), gap};
        }
    }
    return best;
}
