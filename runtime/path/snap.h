// Snap rounding. The grid cell round each point and each crossing is hot, and an edge that passes
// through a hot cell is bent through its centre. After that one pass no edges cross: they meet only
// at shared points, or coincide entirely.
#pragma once

#include "path/chains.h"

typedef struct {
    uint32_t junction;
    uint32_t next; // the edge's next cut, in no order
} Cut;

typedef struct {
    uint32_t junction;  // the one at this point, or NO_INDEX
    uint32_t first_cut; // of the edge that starts here, or NO_INDEX
} PointMarks;

typedef struct {
    PointList junctions; // where edges meet, other than one following another
    IndexList slots;     // a hash table of the junctions
    IndexList crossings; // the junctions that only a crossing made
    LIST(Cut) cuts;
    LIST(PointMarks) marks; // one for each point of the chains
} Snap;

void snap_free(Snap *snap);
// False if the effort runs out or the cuts pass their limit.
bool snap_chains(Snap *snap, Chains *chains);
uint32_t snap_junction(Snap *snap, GridPoint point); // finds or adds it
