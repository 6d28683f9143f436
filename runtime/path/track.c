#include "path/track.h"

#include "base/scalar.h"

enum { EDGES_PER_BOX = 8 };

#define SHORTEST_EDGE 1e-9
// The tangent turns within this many metres of a corner of one radian, and nearer a sharper one.
// That spans the whole edges of a polygon that stands for a curve, yet leaves a box's sides true.
#define CORNER_REACH 0.25

static size_t leaf_count(size_t edges) {
    size_t leaves = 1;
    while (leaves * EDGES_PER_BOX < edges) leaves *= 2;
    return leaves;
}

size_t track_memory_size(size_t points) {
    return (points + 1) * sizeof(TrackPoint) + 2 * leaf_count(points) * sizeof(TrackBox);
}

void track_use_memory(Track *track, void *memory, size_t points) {
    void *after_points = (TrackPoint *)memory + points + 1;
    *track = (Track){{memory, 0, points + 1}, {after_points, 0, 2 * leaf_count(points)}};
}

void track_free(Track *track) {
    memory_free(track->points.at);
    memory_free(track->boxes.at);
    *track = (Track){0};
}

void track_clear(Track *track) {
    track->points.count = 0;
}

void track_add_point(Track *track, double x, double y) {
    double s = 0;
    if (track->points.count) {
        TrackPoint last = LIST_LAST(track->points);
        s = last.s + sqrt((x - last.x) * (x - last.x) + (y - last.y) * (y - last.y));
        if (s - last.s < SHORTEST_EDGE) return;
    }
    LIST_PUSH(track->points, (TrackPoint){x, y, s});
}

static size_t edge_count(const Track *track) {
    return track->points.count - 1;
}

static TrackBox join_boxes(TrackBox a, TrackBox b) {
    return (TrackBox){minimum(a.low_x, b.low_x), minimum(a.low_y, b.low_y),
                      maximum(a.high_x, b.high_x), maximum(a.high_y, b.high_y)};
}

bool track_close(Track *track) {
    if (track->points.count < 2) return false;
    track_add_point(track, track->points.at[0].x, track->points.at[0].y);
    size_t leaves = leaf_count(edge_count(track));
    LIST_RESIZE(track->boxes, 2 * leaves);
    TrackBox *boxes = track->boxes.at;
    for (size_t leaf = 0; leaf < leaves; leaf++) {
        TrackBox box = {INFINITY, INFINITY, -INFINITY, -INFINITY};
        size_t first = leaf * EDGES_PER_BOX;
        for (size_t i = first; i <= first + EDGES_PER_BOX && i < track->points.count; i++) {
            TrackPoint point = track->points.at[i];
            box = join_boxes(box, (TrackBox){point.x, point.y, point.x, point.y});
        }
        boxes[leaves + leaf] = box;
    }
    for (size_t i = leaves - 1; i > 0; i--) boxes[i] = join_boxes(boxes[2 * i], boxes[2 * i + 1]);
    return true;
}

double track_length(const Track *track) {
    return LIST_LAST(track->points).s;
}

static const TrackPoint *edge_at(const Track *track, double s) {
    size_t low = 0, high = edge_count(track);
    while (high - low > 1) {
        size_t middle = (low + high) / 2;
        *(track->points.at[middle].s <= s ? &low : &high) = middle;
    }
    return &track->points.at[low];
}

// The part of the turn from edge `in` to edge `out` that is made further than `away` from them.
static double turn_beyond(const TrackPoint *in, const TrackPoint *out, double away) {
    double reach = minimum(in[1].s - in[0].s, out[1].s - out[0].s) / 2;
    if (away >= reach) return 0;
    double in_x = in[1].x - in[0].x, in_y = in[1].y - in[0].y;
    double out_x = out[1].x - out[0].x, out_y = out[1].y - out[0].y;
    double turn = maths_atan2(in_x * out_y - in_y * out_x, in_x * out_x + in_y * out_y);
    if (reach * fabs(turn) > CORNER_REACH) reach = CORNER_REACH / fabs(turn);
    return turn / 2 * maximum(1 - away / reach, 0);
}

TrackPlace track_at(const Track *track, double s) {
    s = fmod(s, track_length(track));
    if (s < 0) s += track_length(track);
    const TrackPoint *first = track->points.at, *last = first + edge_count(track) - 1;
    const TrackPoint *edge = edge_at(track, s);
    double turn = turn_beyond(edge, edge == last ? first : edge + 1, edge[1].s - s) -
                  turn_beyond(edge == first ? last : edge - 1, edge, s - edge[0].s);

    double x = edge[1].x - edge[0].x, y = edge[1].y - edge[0].y;
    double part = (s - edge[0].s) / (edge[1].s - edge[0].s), length = sqrt(x * x + y * y);
    double cosine = maths_cos(turn) / length, sine = maths_sin(turn) / length;
    return (TrackPlace){edge[0].x + x * part, edge[0].y + y * part, x * cosine - y * sine,
                        x * sine + y * cosine};
}

typedef struct {
    const Track *track;
    double x, y, along_x, along_y;
    double s, least; // the best so far, and its squared distance
} Search;

static double box_gap(const Search *search, size_t node) {
    TrackBox box = search->track->boxes.at[node];
    double x = maximum(maximum(box.low_x - search->x, search->x - box.high_x), 0);
    double y = maximum(maximum(box.low_y - search->y, search->y - box.high_y), 0);
    return x * x + y * y;
}

static void try_edge(Search *search, const TrackPoint *edge) {
    double dx = edge[1].x - edge[0].x, dy = edge[1].y - edge[0].y;
    if (dx * search->along_x + dy * search->along_y < 0) return;
    double x = search->x - edge[0].x, y = search->y - edge[0].y;
    double part = clamp((x * dx + y * dy) / (dx * dx + dy * dy), 0, 1);
    x -= dx * part;
    y -= dy * part;
    if (x * x + y * y >= search->least) return;
    search->least = x * x + y * y;
    search->s = lerp(edge[0].s, edge[1].s, part);
}

static void search_node(Search *search, size_t node) {
    const Track *track = search->track;
    size_t leaves = track->boxes.count / 2;
    if (node >= leaves) {
        size_t first = (node - leaves) * EDGES_PER_BOX;
        for (size_t i = first; i < first + EDGES_PER_BOX && i < edge_count(track); i++)
            try_edge(search, &track->points.at[i]);
        return;
    }
    double gaps[] = {box_gap(search, 2 * node), box_gap(search, 2 * node + 1)};
    size_t nearer = gaps[1] < gaps[0];
    if (gaps[nearer] < search->least) search_node(search, 2 * node + nearer);
    if (gaps[!nearer] < search->least) search_node(search, 2 * node + !nearer);
}

TrackNearest track_nearest_along(const Track *track, double x, double y, double along_x,
                                 double along_y) {
    Search search = {track, x, y, along_x, along_y, 0, INFINITY};
    search_node(&search, 1);
    return (TrackNearest){search.s < track_length(track) ? search.s : 0, sqrt(search.least)};
}

TrackNearest track_nearest(const Track *track, double x, double y) {
    return track_nearest_along(track, x, y, 0, 0);
}
