#include "path/snap.h"

#include "base/hash.h"
#include "path/path.h"

#include <stdlib.h>

__extension__ typedef __int128 Wide;

typedef struct {
    Snap *snap;
    Chains *chains;
    uint32_t junction; // the crossing whose edges are being sought
} Search;

void snap_free(Snap *snap) {
    memory_free(snap->junctions.at);
    memory_free(snap->slots.at);
    memory_free(snap->crossings.at);
    memory_free(snap->cuts.at);
    memory_free(snap->marks.at);
}

static uint32_t *find_slot(const Snap *snap, GridPoint point) {
    size_t at = hash_mix((uint64_t)(uint32_t)point.x << 32 | (uint32_t)point.y);
    for (;; at++) {
        uint32_t *slot = &snap->slots.at[at & (snap->slots.count - 1)];
        if (*slot == NO_INDEX || grid_equal(snap->junctions.at[*slot], point)) return slot;
    }
}

static void resize_slots(Snap *snap, size_t count) {
    LIST_RESIZE(snap->slots, count);
    memset(snap->slots.at, 0xff, count * sizeof *snap->slots.at);
    for (uint32_t i = 0; i < snap->junctions.count; i++)
        *find_slot(snap, snap->junctions.at[i]) = i;
}

uint32_t snap_junction(Snap *snap, GridPoint point) {
    if (snap->junctions.count * 2 >= snap->slots.count) resize_slots(snap, snap->slots.count * 4);
    uint32_t *slot = find_slot(snap, point);
    if (*slot == NO_INDEX) {
        *slot = snap->junctions.count;
        LIST_PUSH(snap->junctions, point);
    }
    return *slot;
}

// A cell holds its lower and left borders, so of its corners only the lower left one.
// `side` is grid_cross(a, b, centre).
static bool passes_cell(GridPoint a, GridPoint b, GridPoint centre, int64_t side) {
    int64_t dx = b.x - a.x, dy = b.y - a.y;
    if (2 * llabs(side) >= llabs(dx) + llabs(dy) && 2 * side != dx - dy) return false;
    return grid_boxes_meet(grid_box_of(a, b), (GridBox){centre, centre});
}

// Makes an edge go through a junction whose cell it passes. Its far end is left to the next edge.
static void bend_edge(const Search *search, uint32_t edge, uint32_t junction) {
    Snap *snap = search->snap;
    const GridPoint *ends = search->chains->points.at + edge;
    PointMarks *marks = &snap->marks.at[edge];
    if (grid_equal(ends[0], snap->junctions.at[junction])) {
        marks->junction = junction;
    } else if (!grid_equal(ends[1], snap->junctions.at[junction])) {
        LIST_PUSH(snap->cuts, (Cut){junction, marks->first_cut});
        marks->first_cut = snap->cuts.count - 1;
    }
}

static void bend_to_point(const Search *search, uint32_t edge, uint32_t point, int64_t side) {
    const GridPoint *points = search->chains->points.at;
    if (!passes_cell(points[edge], points[edge + 1], points[point], side)) return;
    if (grid_equal(points[point], points[edge + 1])) return;
    uint32_t junction = snap_junction(search->snap, points[point]);
    search->snap->marks.at[point].junction = junction;
    bend_edge(search, edge, junction);
}

// from + (to − from) · part / whole, to the nearest step, with halves rounding up.
static int32_t round_between(int32_t from, int32_t to, int64_t part, int64_t whole) {
    Wide top = (Wide)(to - from) * part * 2 + whole, bottom = (Wide)whole * 2;
    Wide quotient = top / bottom;
    return from + (int32_t)(quotient - (quotient * bottom > top));
}

static bool opposite(int64_t a, int64_t b) {
    return (a < 0 && b > 0) || (a > 0 && b < 0);
}

static void meet_edges(const Search *search, uint32_t first, uint32_t second) {
    const GridPoint *a = search->chains->points.at + first, *b = search->chains->points.at + second;
    int64_t a_start = grid_cross(b[0], b[1], a[0]), b_start = grid_cross(a[0], a[1], b[0]);
    bend_to_point(search, first, second, b_start);
    bend_to_point(search, second, first, a_start);

    int64_t a_end = grid_cross(b[0], b[1], a[1]);
    if (!opposite(a_start, a_end) || !opposite(b_start, grid_cross(a[0], a[1], b[1]))) return;
    int64_t part = llabs(a_start), whole = part + llabs(a_end);
    GridPoint crossing = {round_between(a[0].x, a[1].x, part, whole),
                          round_between(a[0].y, a[1].y, part, whole)};
    size_t known = search->snap->junctions.count;
    if (snap_junction(search->snap, crossing) == known) LIST_PUSH(search->snap->crossings, known);
    search->chains->effort -= 8;
}

static bool within_limits(const Search *search) {
    return search->chains->effort >= 0 &&
           search->snap->cuts.count + search->snap->crossings.count <= PATH_CUT_LIMIT;
}

// The edges of a chain that meet a box. They follow one another, since the chain runs one way.
typedef struct {
    GridBox boxes[LONGEST_CHAIN];
    uint32_t first, count;
} Stretch;

static inline void find_stretch(const GridPoint *points, Chain chain, GridBox within,
                                Stretch *stretch) {
    stretch->count = 0;
    for (uint32_t i = chain.first; i < chain.end; i++) {
        GridBox box = grid_box_of(points[i], points[i + 1]);
        if (grid_boxes_meet(box, within)) {
            stretch->first = i - stretch->count;
            stretch->boxes[stretch->count++] = box;
        } else if (stretch->count) {
            break;
        }
    }
}

static bool meet_chains(void *context, const GridItem *first, const GridItem *second) {
    const Search *search = context;
    Chains *chains = search->chains;
    const GridPoint *points = chains->points.at;
    Chain first_chain = chains->chains.at[first->id], second_chain = chains->chains.at[second->id];
    Stretch a, b;
    find_stretch(points, first_chain, second->box, &a);
    chains->effort -= first_chain.end - first_chain.first;
    if (!a.count) return within_limits(search);
    find_stretch(points, second_chain, grid_box_of(points[a.first], points[a.first + a.count]), &b);
    chains->effort -= a.count * (2 + b.count) + second_chain.end - second_chain.first;
    for (uint32_t i = 0; i < a.count; i++)
        for (uint32_t j = 0; j < b.count; j++)
            if (grid_boxes_meet(a.boxes[i], b.boxes[j]))
                meet_edges(search, a.first + i, b.first + j);
    return within_limits(search);
}

static bool bend_to_crossing(void *context, const GridItem *item) {
    const Search *search = context;
    const GridPoint *points = search->chains->points.at;
    GridPoint centre = search->snap->junctions.at[search->junction];
    Chain chain = search->chains->chains.at[item->id];
    search->chains->effort -= 1 + chain.end - chain.first;
    for (uint32_t i = chain.first; i < chain.end; i++) {
        GridPoint a = points[i], b = points[i + 1];
        if (passes_cell(a, b, centre, grid_cross(a, b, centre)))
            bend_edge(search, i, search->junction);
    }
    return within_limits(search);
}

bool snap_chains(Snap *snap, Chains *chains) {
    snap->junctions.count = snap->crossings.count = snap->cuts.count = 0;
    resize_slots(snap, 64);
    LIST_RESIZE(snap->marks, chains->points.count);
    memset(snap->marks.at, 0xff, snap->marks.count * sizeof *snap->marks.at);

    Search search = {.snap = snap, .chains = chains};
    if (!grid_tree_pairs(&chains->tree, meet_chains, &search)) return false;
    for (size_t i = 0; i < snap->crossings.count; i++) {
        search.junction = snap->crossings.at[i];
        GridPoint centre = snap->junctions.at[search.junction];
        if (!grid_tree_search(&chains->tree, (GridBox){centre, centre}, bend_to_crossing, &search))
            return false;
    }
    return true;
}
