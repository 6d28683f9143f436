// Moves each edge of a ring sideways and joins the ends. Lengths here are in grid steps.
#include "base/scalar.h"
#include "path/workspace.h"

// Shares of the tolerance. Both err away from the input, so an offset never falls short.
#define ARC_SHARE 0.75
#define THINNING_SHARE 0.2

typedef struct {
    double x, y; // a unit vector
    double length;
} Edge;

typedef struct {
    Outlines *curves;
    OffsetStyle style;
    int side;          // 1 to the right of the ring, which grows it; or −1
    double reach;      // the distance, without its sign
    double widest_arc; // the turn that one point may stand for
    double widest_cos;
} Pen;

static double distance_squared(GridPoint a, GridPoint b) {
    double x = b.x - a.x, y = b.y - a.y;
    return x * x + y * y;
}

// How far the offset could move if the dent at `b` were filled: by its depth, or by how far a
// circle can sink between its rims.
static double filling_error(const Pen *pen, GridPoint a, KeptPoint b, KeptPoint c, double depth) {
    double span = distance_squared(a, c.point);
    double sinking = span < pen->reach * pen->reach ? span / (7 * pen->reach) : INFINITY;
    if (grid_onward(a, b.point, c.point) <= 0) return sinking;
    return minimum(sinking, maximum(b.error, c.error) + depth / sqrt(span));
}

// Fills dents too small to show in the offset, each of which would cost a loop of crossings. Bumps
// always stay: losing one could turn a needle inside out.
static void thin_ring(const Pen *pen, const GridPoint *ring, size_t count, KeptList *kept) {
    double allowed = pen->style.tolerance * GRID_PER_METRE * THINNING_SHARE;
    LIST_RESERVE(*kept, count + 1);
    KeptPoint *points = kept->at;
    size_t top = 0;
    for (size_t i = 0; i <= count; i++) {
        KeptPoint next = {ring[i < count ? i : 0], 0};
        for (; top >= 2 && pen->style.join == JOIN_ROUND; top--) {
            GridPoint a = points[top - 2].point;
            int64_t bend = grid_cross(a, points[top - 1].point, next.point) * pen->side;
            if (bend > 0 || (bend == 0 && grid_onward(a, points[top - 1].point, next.point) < 0))
                break;
            double error = filling_error(pen, a, points[top - 1], next, (double)-bend);
            if (error > allowed) break;
            next.error = error;
        }
        points[top++] = next;
    }
    kept->count = top - 1; // the first point follows the last again
}

static Edge edge_between(GridPoint a, GridPoint b) {
    double length = sqrt(distance_squared(a, b)), scale = 1 / length;
    return (Edge){(b.x - a.x) * scale, (b.y - a.y) * scale, length};
}

// The point one reach to the side of `corner` and `ahead` reaches on, facing along `edge`.
static void add_beside(const Pen *pen, GridPoint corner, Edge edge, double ahead) {
    double x = (edge.y * pen->side + edge.x * ahead) * pen->reach;
    double y = (edge.y * ahead - edge.x * pen->side) * pen->reach;
    LIST_PUSH(pen->curves->points, (GridPoint){grid_round(corner.x + x), grid_round(corner.y + y)});
}

// Its edges touch the true arc, so it needs one point fewer than chords would.
static void add_arc(const Pen *pen, GridPoint corner, Edge edge, double angle) {
    int steps = (int)(angle / pen->widest_arc) + 1;
    double half = maths_tan(angle / steps / 2), scale = 1 / (1 + half * half);
    double cosine = (1 - half * half) * scale, sine = 2 * half * scale * pen->side;
    for (int i = 0; i < steps; i++) {
        add_beside(pen, corner, edge, half);
        edge = (Edge){edge.x * cosine - edge.y * sine, edge.x * sine + edge.y * cosine, 0};
    }
}

static void join_outside(const Pen *pen, GridPoint corner, Edge in, Edge out, double sine,
                         double cosine) {
    JoinStyle join = pen->style.join;
    double limit = pen->style.miter_limit;
    if (join == JOIN_ROUND ? cosine >= pen->widest_cos
                           : join == JOIN_MITER && (1 + cosine) * limit * limit >= 2) {
        add_beside(pen, corner, in, sine / (1 + cosine));
    } else if (join == JOIN_ROUND) {
        add_arc(pen, corner, in, maths_atan2(sine, cosine));
    } else {
        double half = maths_atan2(sine, cosine) / 2;
        double ahead =
            join == JOIN_MITER && half > 0 ? (limit - maths_cos(half)) / maths_sin(half) : 0;
        add_beside(pen, corner, in, ahead);
        add_beside(pen, corner, out, -ahead);
    }
}

// Where both edges have length to spare, they are trimmed to meet. Otherwise they make a loop for
// the winding rule to remove. Only beside round joins is a straight link sure to lie inside the
// result; beside others it must go by way of the corner.
static void join_inside(const Pen *pen, GridPoint corner, Edge in, Edge out, double sine,
                        double cosine) {
    if (cosine > -0.99 && 2 * pen->reach * sine <= minimum(in.length, out.length) * (1 + cosine)) {
        add_beside(pen, corner, in, -sine / (1 + cosine));
        return;
    }
    add_beside(pen, corner, in, 0);
    if (pen->style.join != JOIN_ROUND) LIST_PUSH(pen->curves->points, corner);
    add_beside(pen, corner, out, 0);
}

// Such a ring has no room for a circle of the reach, and its curve would come back inside out.
static bool is_swallowed(const Pen *pen, const KeptList *ring) {
    GridBox box = GRID_BOX_EMPTY;
    for (size_t i = 0; i < ring->count; i++) box = grid_box_with(box, ring->at[i].point);
    return ring->count < 3 ||
           grid_min(box.high.x - box.low.x, box.high.y - box.low.y) <= 2 * pen->reach;
}

bool add_offset_curve(Outlines *curves, const GridPoint *ring, size_t count, bool hole,
                      OffsetStyle style, KeptList *kept) {
    double distance = fabs(style.distance);
    double half_cos = maximum(distance / (distance + style.tolerance * ARC_SHARE), 0.7);
    Pen pen = {curves,
               style,
               style.distance > 0 ? 1 : -1,
               distance * GRID_PER_METRE,
               2 * maths_acos(half_cos),
               2 * half_cos * half_cos - 1};
    thin_ring(&pen, ring, count, kept);
    if (hole == (pen.side > 0) && is_swallowed(&pen, kept)) return true;

    GridPoint before = LIST_LAST(*kept).point;
    Edge in = edge_between(before, kept->at[0].point);
    for (size_t i = 0; i < kept->count; i++) {
        GridPoint corner = kept->at[i].point, after = kept->at[i + 1].point;
        Edge out = edge_between(corner, after);
        double sine = fabs(in.x * out.y - in.y * out.x), cosine = in.x * out.x + in.y * out.y;
        if (grid_cross(before, corner, after) * pen.side >= 0)
            join_outside(&pen, corner, in, out, sine, cosine);
        else
            join_inside(&pen, corner, in, out, sine, cosine);
        if (curves->points.count > PATH_POINT_LIMIT) return false;
        before = corner;
        in = out;
    }
    outlines_close_ring(curves, hole);
    return true;
}
