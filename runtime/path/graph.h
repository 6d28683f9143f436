// Snapped rings as a plane graph, whose edges are whole runs of points from junction to junction.
#pragma once

#include "path/path.h"
#include "path/snap.h"

// A run, leaving one of its ends. Arm 2n follows run n the way its ring does, and 2n + 1 goes back.
typedef struct {
    uint32_t junction; // that it leaves
    uint32_t point;    // where it starts among the graph's points
    uint32_t place;    // among `fans`
    int32_t rise;      // of the winding number from its right to its left
    int32_t winding;   // on its left
    bool border;       // filled on its left only, and not yet traced
} Arm;

typedef struct {
    uint32_t first, count; // its arms among `fans`, counter-clockwise from the west
    uint32_t borders;      // how many of them are borders
    uint32_t on_trail;     // where the trail left it, or NO_INDEX
    bool wound;
} Junction;

typedef struct {
    PointList points;
    LIST(Arm) arms;
    LIST(Junction) junctions;
    IndexList fans;
    IndexList starts;  // the junction at each ring's least x
    IndexList pending; // scratch
} Graph;

static inline uint32_t arm_twin(uint32_t arm) {
    return arm ^ 1;
}

static inline int arm_step(uint32_t arm) {
    return arm & 1 ? -1 : 1;
}

void graph_free(Graph *graph);
void graph_build(Graph *graph, Snap *snap, const Chains *chains);
// Finds the winding numbers beside every arm. False if the effort runs out.
bool graph_wind(Graph *graph, Chains *chains);
// Adds the borders of the filled faces to `rings`: all simple, with the filled side on the left.
void graph_trace(Graph *graph, FillRule rule, Outlines *rings);
