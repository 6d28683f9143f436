// A tree of boxes, built afresh for each job.
#pragma once

#include "base/list.h"
#include "path/grid.h"

typedef struct {
    GridBox box;
    uint32_t id;
} GridItem;

typedef struct {
    GridBox box;
    uint32_t first, count; // a leaf's items; with a count of 0, the first of two children
} GridNode;

typedef struct {
    LIST(GridItem) items; // fill these, then build; that reorders them
    LIST(GridNode) nodes;
} GridTree;

// A search stops when its visitor returns false, and then returns false itself.
typedef bool GridPairVisitor(void *context, const GridItem *a, const GridItem *b);
typedef bool GridItemVisitor(void *context, const GridItem *item);

void grid_tree_free(GridTree *tree);
void grid_tree_build(GridTree *tree); // needs at least one item
bool grid_tree_pairs(const GridTree *tree, GridPairVisitor *visit, void *context);
bool grid_tree_search(const GridTree *tree, GridBox box, GridItemVisitor *visit, void *context);
