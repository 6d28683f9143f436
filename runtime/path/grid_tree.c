#include "path/grid_tree.h"

enum { LEAF_SIZE = 8 };

void grid_tree_free(GridTree *tree) {
    memory_free(tree->items.at);
    memory_free(tree->nodes.at);
}

// Moves the items in the lower half of `centres` to the front, and counts them.
static uint32_t partition(GridItem *items, uint32_t count, GridBox centres) {
    bool by_x = centres.high.x - centres.low.x >= centres.high.y - centres.low.y;
    int32_t middle = by_x ? centres.low.x + (centres.high.x - centres.low.x) / 2
                          : centres.low.y + (centres.high.y - centres.low.y) / 2;
    uint32_t lower = 0;
    for (uint32_t i = 0; i < count; i++) {
        GridItem item = items[i];
        GridPoint centre = grid_box_centre(item.box);
        items[i] = items[lower];
        items[lower] = item;
        lower += (by_x ? centre.x : centre.y) <= middle;
    }
    return lower == count ? count / 2 : lower;
}

// Each level halves a side or the count, so the depth stays under 100.
static void build_node(GridTree *tree, uint32_t node, uint32_t first, uint32_t count) {
    GridItem *items = tree->items.at + first;
    GridBox box = GRID_BOX_EMPTY;
    if (count <= LEAF_SIZE) {
        for (uint32_t i = 0; i < count; i++) box = grid_box_join(box, items[i].box);
        tree->nodes.at[node] = (GridNode){box, first, count};
        return;
    }
    for (uint32_t i = 0; i < count; i++) box = grid_box_with(box, grid_box_centre(items[i].box));
    uint32_t lower = partition(items, count, box), child = tree->nodes.count;
    LIST_RESIZE(tree->nodes, child + 2);
    build_node(tree, child, first, lower);
    build_node(tree, child + 1, first + lower, count - lower);
    GridNode *nodes = tree->nodes.at;
    nodes[node] = (GridNode){grid_box_join(nodes[child].box, nodes[child + 1].box), child, 0};
}

void grid_tree_build(GridTree *tree) {
    LIST_RESIZE(tree->nodes, 1);
    build_node(tree, 0, 0, tree->items.count);
}

typedef struct {
    const GridTree *tree;
    GridPairVisitor *visit;
    void *context;
} PairSearch;

static bool pairs_of_leaves(const PairSearch *search, const GridNode *a, const GridNode *b) {
    const GridItem *items = search->tree->items.at;
    for (uint32_t i = a->first; i < a->first + a->count; i++) {
        if (!grid_boxes_meet(items[i].box, b->box)) continue;
        for (uint32_t j = a == b ? i + 1 : b->first; j < b->first + b->count; j++)
            if (grid_boxes_meet(items[i].box, items[j].box) &&
                !search->visit(search->context, &items[i], &items[j]))
                return false;
    }
    return true;
}

static int64_t girth(GridBox box) {
    return (int64_t)box.high.x - box.low.x + box.high.y - box.low.y;
}

static bool pairs_between(const PairSearch *search, const GridNode *a, const GridNode *b) {
    if (!grid_boxes_meet(a->box, b->box)) return true;
    if (a->count && b->count) return pairs_of_leaves(search, a, b);
    bool open_a = b->count || (!a->count && girth(a->box) > girth(b->box));
    const GridNode *children = search->tree->nodes.at + (open_a ? a : b)->first;
    const GridNode *other = open_a ? b : a;
    return pairs_between(search, children, other) && pairs_between(search, children + 1, other);
}

static bool pairs_within(const PairSearch *search, const GridNode *node) {
    if (node->count) return pairs_of_leaves(search, node, node);
    const GridNode *children = search->tree->nodes.at + node->first;
    return pairs_within(search, children) && pairs_within(search, children + 1) &&
           pairs_between(search, children, children + 1);
}

bool grid_tree_pairs(const GridTree *tree, GridPairVisitor *visit, void *context) {
    return pairs_within(&(PairSearch){tree, visit, context}, tree->nodes.at);
}

bool grid_tree_search(const GridTree *tree, GridBox box, GridItemVisitor *visit, void *context) {
    uint32_t pending[128];
    size_t count = 0;
    pending[count++] = 0;
    while (count) {
        const GridNode *node = &tree->nodes.at[pending[--count]];
        if (!grid_boxes_meet(node->box, box)) continue;
        if (!node->count) {
            pending[count++] = node->first;
            pending[count++] = node->first + 1;
        }
        for (uint32_t i = 0; i < node->count; i++) {
            const GridItem *item = &tree->items.at[node->first + i];
            if (grid_boxes_meet(item->box, box) && !visit(context, item)) return false;
        }
    }
    return true;
}
