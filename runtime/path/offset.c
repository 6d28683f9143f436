#include "base/scalar.h"
#include "path/workspace.h"

#include <stdlib.h>

static bool check_reach(const Outlines *shapes, OffsetStyle style, Error *error) {
    if (shapes->points.count == 0) return true;
    GridBox box = ring_box(shapes->points.at, shapes->points.count);
    int32_t extent = grid_max(grid_max(-box.low.x, box.high.x), grid_max(-box.low.y, box.high.y));
    double corners = style.join == JOIN_MITER ? maths_hypot(style.miter_limit, 1) : 1.5;
    if (grid_metres(extent) + fabs(style.distance) * corners <= GRID_EXTENT) return true;
    return fail(error, "the result could reach past the limit of %g m from the origin",
                GRID_EXTENT);
}

// Each of `shapes` must be valid.
static bool add_curves(PathWorkspace *workspace, const Outlines *shapes, OffsetStyle style,
                       Error *error) {
    if (!check_reach(shapes, style, error)) return false;
    for (size_t i = 0; i < shapes->rings.count; i++) {
        OutlineRing ring = shapes->rings.at[i];
        if (!add_offset_curve(&workspace->curves, outlines_ring(shapes, i), ring.count, ring.hole,
                              style, &workspace->kept))
            return fail(error, "at a tolerance of %g the result would pass the limit of %d points",
                        style.tolerance, PATH_POINT_LIMIT);
    }
    return true;
}

static bool fill_curves(PathWorkspace *workspace, Outlines *result, Error *error) {
    const Outlines *curves = &workspace->curves;
    outlines_clear(result);
    return resolve_rings(&workspace->resolver, curves, 0, curves->rings.count, FILL_POSITIVE,
                         result, error);
}

// Rounding leaves these where two curves nearly coincide.
static bool is_sliver(const GridPoint *ring, size_t count) {
    int64_t area = llabs(ring_double_area(ring, count)), length = 0;
    for (size_t i = 0, before = count - 1; i < count; before = i++)
        length += llabs(ring[i].x - ring[before].x) + llabs(ring[i].y - ring[before].y);
    return area <= 2 * length;
}

static bool drop_slivers(PathWorkspace *workspace, Outlines *shapes, Error *error) {
    size_t count = shapes->rings.count, kept = 0;
    while (kept < count && !is_sliver(outlines_ring(shapes, kept), shapes->rings.at[kept].count))
        kept++;
    if (kept == count) return true;

    Outlines *rest = &workspace->curves;
    outlines_clear(rest);
    for (size_t i = 0; i < count; i++)
        if (!is_sliver(outlines_ring(shapes, i), shapes->rings.at[i].count))
            outlines_add_ring(rest, outlines_ring(shapes, i), shapes->rings.at[i].count, false);
    return fill_curves(workspace, shapes, error);
}

// `result` may be `shapes`.
static bool offset_once(PathWorkspace *workspace, const Outlines *shapes, OffsetStyle style,
                        Outlines *result, Error *error) {
    outlines_clear(&workspace->curves);
    return add_curves(workspace, shapes, style, error) && fill_curves(workspace, result, error);
}

static OffsetStyle rounded(OffsetStyle style, double distance) {
    style.join = JOIN_ROUND;
    style.distance = distance;
    return style;
}

// Growing with round joins is the same before uniting as after, so it needs to unite only once.
static bool grow(PathWorkspace *workspace, const Outlines *shapes, OffsetStyle style,
                 Outlines *result, Error *error) {
    style.distance += style.fillet;
    return make_each_valid(workspace, shapes, error) &&
           offset_once(workspace, &workspace->valid, style, result, error);
}

static bool unite_then_offset(PathWorkspace *workspace, const Outlines *shapes, OffsetStyle style,
                              Outlines *result, Error *error) {
    if (!add_union(workspace, shapes, result, error)) return false;
    if (style.distance != 0 && !offset_once(workspace, result, style, result, error)) return false;
    return style.fillet == 0 ||
           offset_once(workspace, result, rounded(style, style.fillet), result, error);
}

// A fillet is made by growing too far and shrinking back.
bool path_offset(PathWorkspace *workspace, const Outlines *shapes, OffsetStyle style,
                 Outlines *result, Error *error) {
    resolver_begin(&workspace->resolver);
    outlines_clear(result);
    bool grows = style.join == JOIN_ROUND && style.distance > 0;
    if (!(grows ? grow : unite_then_offset)(workspace, shapes, style, result, error)) return false;
    if (style.fillet > 0 &&
        !offset_once(workspace, result, rounded(style, -style.fillet), result, error))
        return false;
    return drop_slivers(workspace, result, error);
}

// A line goes out and comes back, as a ring with no area.
static void add_line(Outlines *rings, const GridPoint *points, size_t count) {
    size_t first = rings->points.count;
    for (size_t i = 0; i < count; i++)
        if (i == 0 || !grid_equal(points[i], points[i - 1])) LIST_PUSH(rings->points, points[i]);
    if (rings->points.count < first + 2) {
        rings->points.count = first;
        return;
    }
    for (size_t i = rings->points.count - 2; i > first; i--)
        LIST_PUSH(rings->points, rings->points.at[i]);
    outlines_close_ring(rings, false);
}

bool path_surround(PathWorkspace *workspace, const Outlines *shapes, const Outlines *lines,
                   double distance, double tolerance, Outlines *result, Error *error) {
    resolver_begin(&workspace->resolver);
    if (!make_each_valid(workspace, shapes, error)) return false;
    for (size_t i = 0; i < lines->rings.count; i++)
        add_line(&workspace->valid, outlines_ring(lines, i), lines->rings.at[i].count);
    OffsetStyle style = {.distance = distance, .tolerance = tolerance};
    return offset_once(workspace, &workspace->valid, style, result, error) &&
           drop_slivers(workspace, result, error);
}
