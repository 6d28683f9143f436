// What the files of this folder share.
#pragma once

#include "path/path.h"
#include "path/resolve.h"

typedef struct {
    GridPoint point;
    double error; // how far thinning has moved the edge that ends here
} KeptPoint;

typedef LIST(KeptPoint) KeptList;

struct PathWorkspace {
    Resolver resolver;
    Outlines parts;  // the rings of one shape
    Outlines valid;  // shapes that are each valid, but may overlap
    Outlines curves; // rings on their way to the last resolve of a stage
    KeptList kept;
};

// Replaces `workspace->valid`.
bool make_each_valid(PathWorkspace *workspace, const Outlines *shapes, Error *error);
// Adds the union of `shapes` to `result`.
bool add_union(PathWorkspace *workspace, const Outlines *shapes, Outlines *result, Error *error);

// Adds a ring that winds positively round what the offset of this simple ring covers, or nothing
// where the offset swallows it. False if the points pass their limit.
bool add_offset_curve(Outlines *curves, const GridPoint *ring, size_t count, bool hole,
                      OffsetStyle style, KeptList *kept);
