#include "base/scalar.h"
#include "path/track.h"

// In grid steps. Rounding has spoilt the direction of a shorter edge, so it is joined to the next.
enum { SHORTEST_EDGE = 128 };

typedef struct {
    double x, y;
} Direction;

static int64_t squared_length(GridPoint from, GridPoint to) {
    return -grid_onward(from, to, from);
}

static Direction direction_of(GridPoint from, GridPoint to) {
    double x = to.x - from.x, y = to.y - from.y, length = sqrt(x * x + y * y);
    return (Direction){x / length, y / length};
}

// Beside a very short edge, a point can land behind the last one. It is left out.
static void add_beside(Track *track, GridPoint corner, Direction way, double inset) {
    double x = grid_metres(corner.x) - way.y * inset, y = grid_metres(corner.y) + way.x * inset;
    const TrackPoint *last = track->points.count ? &LIST_LAST(track->points) : NULL;
    if (!last || (x - last->x) * way.x + (y - last->y) * way.y > 0) track_add_point(track, x, y);
}

static void add_corner(Track *track, GridPoint corner, Direction in, Direction out, double inset,
                       double widest_arc) {
    double sine = in.x * out.y - in.y * out.x, cosine = in.x * out.x + in.y * out.y;
    if (cosine > 0 && sine > -widest_arc / 2) {
        Direction miter = {(in.x + out.x) / (1 + cosine), (in.y + out.y) / (1 + cosine)};
        add_beside(track, corner, miter, inset);
        return;
    }
    double turn = maths_atan2(sine, cosine);
    int steps = (int)(fabs(turn) / widest_arc) + 1;
    sine = maths_sin(turn / steps);
    cosine = maths_cos(turn / steps);
    for (int i = 0; i <= steps; i++) {
        add_beside(track, corner, in, inset);
        in = (Direction){in.x * cosine - in.y * sine, in.x * sine + in.y * cosine};
    }
}

// The track starts half-way along this edge, where no point can fall behind another.
static size_t longest_edge(const GridPoint *ring, size_t count) {
    size_t longest = 0;
    int64_t most = 0;
    for (size_t i = 0, before = count - 1; i < count; before = i++) {
        int64_t squared = squared_length(ring[before], ring[i]);
        if (squared <= most) continue;
        most = squared;
        longest = before;
    }
    return longest;
}

bool track_inside_ring(Track *track, const GridPoint *ring, size_t count, double inset,
                       double tolerance) {
    double widest_arc = 2 * maths_acos(maximum(1 - tolerance / inset, 0.9));
    size_t at = longest_edge(ring, count), next = (at + 1) % count;
    Direction first = direction_of(ring[at], ring[next]), in = first;
    track_clear(track);
    add_beside(track, grid_box_centre(grid_box_of(ring[at], ring[next])), in, inset);
    GridPoint corner = ring[next];
    for (size_t i = 1; i <= count; i++) {
        GridPoint onward = ring[(next + i) % count];
        if (i < count && squared_length(corner, onward) < SHORTEST_EDGE * SHORTEST_EDGE) continue;
        Direction out = i < count ? direction_of(corner, onward) : first;
        add_corner(track, corner, in, out, inset, widest_arc);
        corner = onward;
        in = out;
    }
    return track_close(track);
}
