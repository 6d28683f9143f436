// Union, difference, intersection and offset of polygons. docs/outlines.md explains the method.
//
// Input may wind either way and cross itself: a ring covers what it winds round, and a shape is its
// outer ring less its holes. Results are valid: no edges cross, rings are simple, outer rings run
// counter-clockwise and holes clockwise. Each call replaces `result`, which must not be an input.
#pragma once

#include "base/error.h"
#include "path/outlines.h"

#define PATH_POINT_LIMIT 4000000 // in the input, the result and every stage between
#define PATH_CUT_LIMIT 3000000   // crossings, plus the cuts that they make in edges
#define PATH_FINEST_TOLERANCE 1e-4

// Scratch memory. Once it has grown to fit a job, the like of that job allocates nothing.
typedef struct PathWorkspace PathWorkspace;

PathWorkspace *path_workspace_new(void);
void path_workspace_free(PathWorkspace *workspace);

// Which winding numbers are inside.
typedef enum { FILL_NONZERO, FILL_ODD, FILL_POSITIVE, FILL_TWICE } FillRule;

typedef enum { JOIN_ROUND, JOIN_MITER, JOIN_BEVEL } JoinStyle;

typedef struct {
    double distance; // negative shrinks
    JoinStyle join;
    double tolerance;   // at least PATH_FINEST_TOLERANCE
    double fillet;      // radius of inside corners
    double miter_limit; // a miter is cut off this many times the distance from its corner
} OffsetStyle;

#define OFFSET_DEFAULTS ((OffsetStyle){.tolerance = 0.01, .miter_limit = 4})

bool path_union(PathWorkspace *workspace, const Outlines *shapes, Outlines *result, Error *error);
bool path_difference(PathWorkspace *workspace, const Outlines *a, const Outlines *b,
                     Outlines *result, Error *error);
bool path_intersection(PathWorkspace *workspace, const Outlines *a, const Outlines *b,
                       Outlines *result, Error *error);
bool path_offset(PathWorkspace *workspace, const Outlines *shapes, OffsetStyle style,
                 Outlines *result, Error *error);

// Adds to `shapes` what all the rings together wind round.
bool path_add_filled(PathWorkspace *workspace, const Outlines *rings, FillRule rule,
                     Outlines *shapes, Error *error);

// All that is within `distance`, which is above zero, of the shapes or the lines. The rings of
// `lines` are open at the end.
bool path_surround(PathWorkspace *workspace, const Outlines *shapes, const Outlines *lines,
                   double distance, double tolerance, Outlines *result, Error *error);
