#include "path/graph.h"

#include <stdlib.h>
#include <string.h>

void graph_free(Graph *graph) {
    memory_free(graph->points.at);
    memory_free(graph->arms.at);
    memory_free(graph->junctions.at);
    memory_free(graph->fans.at);
    memory_free(graph->starts.at);
    memory_free(graph->pending.at);
}

static void add_arm(Graph *graph, uint32_t junction, uint32_t point) {
    int32_t rise = arm_step(graph->arms.count);
    LIST_PUSH(graph->arms, (Arm){.junction = junction, .point = point, .rise = rise});
}

static void split_run(Graph *graph, uint32_t junction, uint32_t point) {
    add_arm(graph, junction, point);
    add_arm(graph, junction, point);
}

// A run that doubles back at once would lie on itself, so its tip becomes a junction too.
static void add_junction_point(Graph *graph, Snap *snap, uint32_t junction) {
    uint32_t count = graph->points.count;
    Arm open = LIST_LAST(graph->arms);
    if (open.junction == junction && open.point + 2 == count)
        split_run(graph, snap_junction(snap, LIST_LAST(graph->points)), count - 1);
    graph->points.at[graph->points.count++] = snap->junctions.at[junction];
    split_run(graph, junction, count);
}

typedef struct {
    const GridPoint *junctions;
    GridPoint from;
} CutOrder;

static int64_t steps_apart(GridPoint a, GridPoint b) {
    return llabs(a.x - b.x) + llabs(a.y - b.y);
}

static bool cut_before(const void *context, uint32_t a, uint32_t b) {
    const CutOrder *order = context;
    return steps_apart(order->from, order->junctions[a]) <
           steps_apart(order->from, order->junctions[b]);
}

static void add_cuts(Graph *graph, Snap *snap, uint32_t cut) {
    IndexList *along = &graph->pending;
    for (along->count = 0; cut != NO_INDEX; cut = snap->cuts.at[cut].next)
        LIST_PUSH(*along, snap->cuts.at[cut].junction);
    CutOrder order = {snap->junctions.at, LIST_LAST(graph->points)};
    sort_indices(along->at, along->count, &order, cut_before);
    for (size_t i = 0; i < along->count; i++)
        if (i == 0 || along->at[i] != along->at[i - 1])
            add_junction_point(graph, snap, along->at[i]);
}

static void add_ring(Graph *graph, Snap *snap, const GridPoint *points, ChainRing ring) {
    uint32_t start = snap_junction(snap, points[ring.first]);
    LIST_PUSH(graph->starts, start);
    add_arm(graph, start, graph->points.count);
    for (uint32_t i = ring.first; i < ring.end; i++) {
        PointMarks marks = snap->marks.at[i];
        if (marks.junction == NO_INDEX || i == ring.first)
            graph->points.at[graph->points.count++] = points[i];
        else
            add_junction_point(graph, snap, marks.junction);
        if (marks.first_cut != NO_INDEX) add_cuts(graph, snap, marks.first_cut);
    }
    add_junction_point(graph, snap, start);
    graph->arms.count--; // no run follows the last
}

static GridPoint arm_next_point(const Graph *graph, uint32_t arm) {
    return graph->points.at[graph->arms.at[arm].point + arm_step(arm)];
}

static bool points_north_or_west(GridPoint from, GridPoint to) {
    return to.y > from.y || (to.y == from.y && to.x < from.x);
}

// Coinciding arms go in the order of their runs, which is the same at both ends.
static bool arm_before(const void *context, uint32_t a, uint32_t b) {
    const Graph *graph = context;
    GridPoint from = graph->points.at[graph->arms.at[a].point];
    GridPoint to_a = arm_next_point(graph, a), to_b = arm_next_point(graph, b);
    bool b_is_late = points_north_or_west(from, to_b);
    if (points_north_or_west(from, to_a) != b_is_late) return b_is_late;
    int64_t side = grid_cross(from, to_a, to_b);
    return side ? side > 0 : a < b;
}

// Of arms that coincide, the first stays and takes the rise of them all.
static void order_fan(Graph *graph, Junction *junction) {
    uint32_t *fan = graph->fans.at + junction->first, kept = 0;
    sort_indices(fan, junction->count, graph, arm_before);
    for (uint32_t i = 0; i < junction->count; i++) {
        Arm *arm = &graph->arms.at[fan[i]];
        if (kept &&
            grid_equal(arm_next_point(graph, fan[i]), arm_next_point(graph, fan[kept - 1]))) {
            graph->arms.at[fan[kept - 1]].rise += arm->rise;
        } else {
            arm->place = junction->first + kept;
            fan[kept++] = fan[i];
        }
    }
    junction->count = kept;
}

static void build_fans(Graph *graph, size_t count) {
    LIST_RESIZE(graph->junctions, count);
    LIST_RESIZE(graph->fans, graph->arms.count);
    Junction *junctions = graph->junctions.at;
    memset(junctions, 0, count * sizeof *junctions);
    for (size_t arm = 0; arm < graph->arms.count; arm++)
        junctions[graph->arms.at[arm].junction].count++;
    for (uint32_t i = 0, first = 0; i < count; i++) {
        uint32_t arms = junctions[i].count;
        junctions[i] = (Junction){.first = first, .on_trail = NO_INDEX};
        first += arms;
    }
    for (uint32_t arm = 0; arm < graph->arms.count; arm++) {
        Junction *junction = &junctions[graph->arms.at[arm].junction];
        graph->fans.at[junction->first + junction->count++] = arm;
    }
    for (size_t i = 0; i < count; i++) order_fan(graph, &junctions[i]);
}

void graph_build(Graph *graph, Snap *snap, const Chains *chains) {
    graph->points.count = graph->arms.count = graph->starts.count = 0;
    LIST_RESERVE(graph->points, chains->points.count + snap->cuts.count);
    for (size_t ring = 0; ring < chains->rings.count; ring++)
        add_ring(graph, snap, chains->points.at, chains->rings.at[ring]);
    build_fans(graph, snap->junctions.count);
}

// Spreads winding numbers over all that is joined to `first`, from the one on its left.
static void flood(Graph *graph, uint32_t first) {
    Arm *arms = graph->arms.at;
    graph->junctions.at[arms[first].junction].wound = true;
    graph->pending.count = 0;
    LIST_PUSH(graph->pending, first);
    while (graph->pending.count) {
        const Arm *known = &arms[graph->pending.at[--graph->pending.count]];
        Junction junction = graph->junctions.at[known->junction];
        int32_t winding = known->winding;
        for (uint32_t i = 0, place = known->place; i < junction.count; i++) {
            if (++place == junction.first + junction.count) place = junction.first;
            uint32_t arm = graph->fans.at[place];
            Arm *twin = &arms[arm_twin(arm)];
            twin->winding = winding;
            arms[arm].winding = winding += arms[arm].rise;
            if (graph->junctions.at[twin->junction].wound) continue;
            graph->junctions.at[twin->junction].wound = true;
            LIST_PUSH(graph->pending, arm_twin(arm));
        }
    }
}

static GridPoint junction_point(const Graph *graph, uint32_t junction) {
    uint32_t arm = graph->fans.at[graph->junctions.at[junction].first];
    return graph->points.at[graph->arms.at[arm].point];
}

static bool further_west(const void *graph, uint32_t a, uint32_t b) {
    return junction_point(graph, a).x < junction_point(graph, b).x;
}

// Each connected part is met at its westmost point, where only other parts decide the winding.
// Snapping moves no edge across a point, so the unsnapped chains can tell it.
bool graph_wind(Graph *graph, Chains *chains) {
    sort_indices(graph->starts.at, graph->starts.count, graph, further_west);
    for (size_t i = 0; i < graph->starts.count && chains->effort >= 0; i++) {
        Junction start = graph->junctions.at[graph->starts.at[i]];
        if (start.wound) continue;
        GridPoint point = junction_point(graph, graph->starts.at[i]);
        uint32_t northmost = graph->fans.at[start.first + start.count - 1];
        graph->arms.at[northmost].winding = i ? (int32_t)chains_winding(chains, point, point) : 0;
        flood(graph, northmost);
    }
    return chains->effort >= 0;
}
