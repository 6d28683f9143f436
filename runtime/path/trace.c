// Walks the borders between the filled and the empty faces of a graph.
#include "path/graph.h"

static bool is_filled(FillRule rule, int32_t winding) {
    if (rule == FILL_ODD) return winding % 2 != 0;
    return rule == FILL_NONZERO ? winding != 0 : winding >= (rule == FILL_TWICE ? 2 : 1);
}

static void mark_borders(Graph *graph, FillRule rule) {
    for (size_t i = 0; i < graph->junctions.count; i++) {
        Junction *junction = &graph->junctions.at[i];
        for (uint32_t j = 0; j < junction->count; j++) {
            Arm *arm = &graph->arms.at[graph->fans.at[junction->first + j]];
            arm->border =
                is_filled(rule, arm->winding) && !is_filled(rule, arm->winding - arm->rise);
            junction->borders += arm->border;
        }
    }
}

// The sharpest left turn keeps to one face, so shapes that only touch stay apart.
static uint32_t next_border(const Graph *graph, uint32_t arm) {
    const Arm *back = &graph->arms.at[arm_twin(arm)];
    Junction junction = graph->junctions.at[back->junction];
    for (uint32_t place = back->place;;) {
        place = (place == junction.first ? place + junction.count : place) - 1;
        if (graph->arms.at[graph->fans.at[place]].border) return graph->fans.at[place];
    }
}

// Points with no bend are left out, except where another ring touches.
static void add_loop(Graph *graph, const uint32_t *loop, size_t count, Outlines *rings) {
    const GridPoint *points = graph->points.at;
    uint32_t closing = arm_twin(loop[count - 1]);
    GridPoint before = points[graph->arms.at[closing].point + arm_step(closing)];
    for (size_t i = 0; i < count; i++) {
        const Arm *arm = &graph->arms.at[loop[i]];
        Junction *junction = &graph->junctions.at[arm->junction];
        junction->on_trail = NO_INDEX;
        int step = arm_step(loop[i]);
        const GridPoint *end = points + graph->arms.at[arm_twin(loop[i])].point;
        bool touched = junction->borders > 1;
        for (const GridPoint *point = points + arm->point; point != end; point += step) {
            if (touched || grid_cross(before, *point, point[step]))
                LIST_PUSH(rings->points, *point);
            before = *point;
            touched = false;
        }
    }
    outlines_close_ring(rings, false);
}

// A face's border may touch itself. Each time that it does, the loop since then is a ring.
static void trace_face(Graph *graph, uint32_t arm, Outlines *rings) {
    IndexList *trail = &graph->pending;
    uint32_t first = arm;
    trail->count = 0;
    do {
        graph->junctions.at[graph->arms.at[arm].junction].on_trail = trail->count;
        LIST_PUSH(*trail, arm);
        uint32_t since = graph->junctions.at[graph->arms.at[arm_twin(arm)].junction].on_trail;
        if (since != NO_INDEX) {
            add_loop(graph, trail->at + since, trail->count - since, rings);
            trail->count = since;
        }
        arm = next_border(graph, arm);
        graph->arms.at[arm].border = false;
    } while (arm != first);
}

void graph_trace(Graph *graph, FillRule rule, Outlines *rings) {
    mark_borders(graph, rule);
    for (uint32_t arm = 0; arm < graph->arms.count; arm++)
        if (graph->arms.at[arm].border) trace_face(graph, arm, rings);
}
