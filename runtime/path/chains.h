// Rings cut into short chains that run one way in x and one way in y. Such a chain cannot cross
// itself and its ends give its box, so a tree of chains is far cheaper than a tree of edges.
#pragma once

#include "path/grid_tree.h"
#include "path/outlines.h"

enum { LONGEST_CHAIN = 16 }; // in edges

typedef struct {
    uint32_t first, end; // its edges; edge i runs from point i to point i + 1
    uint32_t ring;
} Chain;

typedef struct {
    uint32_t first, end; // its edges
    int32_t weight;      // what winding once round a point adds to chains_winding
} ChainRing;

typedef struct {
    PointList points; // each ring starts at its least x, and ends with its first point again
    LIST(ChainRing) rings;
    LIST(Chain) chains;
    GridTree tree;
    int64_t effort; // tests left; whoever searches spends it, and gives up below zero
} Chains;

void chains_free(Chains *chains);
void chains_clear(Chains *chains);
// Skips repeated points, and the ring itself if that leaves fewer than three.
void chains_add_ring(Chains *chains, const GridPoint *points, size_t count, int32_t weight);
void chains_build(Chains *chains); // needs at least one ring

// The weighted winding number just left of the point half-way between `a` and `b`.
int64_t chains_winding(Chains *chains, GridPoint a, GridPoint b);
