// A bounding-volume tree with four children to a node, so that one vector test covers them all.
// Its floats only ever overestimate; the exact tests at the leaves use doubles.
#pragma once

#include "physics/bounds.h"
#include "physics/lanes.h"

#include <stddef.h>

enum { TREE_DEPTH_LIMIT = 40 };

typedef struct {
    Lanes planes[6];      // the low x, y and z of each child, then the high
    int32_t child[LANES]; // a node's index, or ~item; 0, the root, marks an unused lane
    int32_t ahead[LANES]; // each child's own first child, or the item itself; only for prefetching
} TreeNode;               // exactly two lines of a cache

typedef struct {
    TreeNode *nodes;
    size_t count, capacity;
    const void *items; // the owner's array of them, so that a walk can fetch them early
    size_t item_size;
    int32_t *above; // the lane that holds each node, as node · LANES + lane; −1 for the root
    void *memory;   // that holds the nodes
} Tree;

typedef struct {
    Lanes low, high;
    int32_t item;
} TreeEntry;

TreeEntry tree_entry(Bounds bounds, int32_t item);

void tree_reserve(Tree *tree, size_t nodes);
// Reorders `entries`. Reuses the tree's memory.
void tree_build(Tree *tree, TreeEntry *entries, size_t count);
// Returns a copy of the `count` items in which neighbours in the tree lie side by side, and makes
// that the tree's array.
void *tree_sort_items(Tree *tree, const void *items, size_t count, size_t size);
void tree_free(Tree *tree);

// A tree that changes has `places`, which gives each item's lane as node · LANES + lane.
void tree_find_places(const Tree *tree, int32_t *places);
void tree_move(Tree *tree, int32_t place, TreeEntry entry);
void tree_remove(Tree *tree, int32_t place);
// False, with no change, when the tree is too deep or out of room: build it again.
bool tree_insert(Tree *tree, TreeEntry entry, int32_t *places);
