// Turns rings that cross in any way into valid shapes: the parts where their winding number is
// filled. Every operation of the module ends here.
#pragma once

#include "base/error.h"
#include "path/graph.h"

typedef struct {
    int64_t area;  // doubled, and negative for a hole
    uint32_t next; // the next hole of the same shape, or NO_INDEX
} TracedRing;

typedef struct {
    GridTree tree;
    IndexList leaders; // each ring's way to the first of its group
    IndexList next;    // the next ring of its group, or NO_INDEX
    Chains chains;
    Snap snap;
    Graph graph;
    Outlines traced;
    LIST(TracedRing) nesting;
    IndexList holes;
} Resolver;

void resolver_free(Resolver *resolver);
// Sets how much work the calls that follow may do between them.
void resolver_begin(Resolver *resolver);
// Adds to `shapes`. It takes the rings from `first` up to `end`, and ignores which are holes.
bool resolve_rings(Resolver *resolver, const Outlines *rings, size_t first, size_t end,
                   FillRule rule, Outlines *shapes, Error *error);
