#include "physics/tree.h"

#include "base/memory.h"

#include <string.h>

// Below this depth ranges are simply halved, so no input can pass TREE_DEPTH_LIMIT.
enum { BINS = 16, FEW = LANES * LANES * LANES, BALANCED_DEPTH = 20 };

typedef struct {
    Lanes low, high;
} Box;

typedef struct {
    TreeEntry *first;
    size_t count;
} Range;

static const Box NO_BOX = {{1e30f, 1e30f, 1e30f, 0}, {-1e30f, -1e30f, -1e30f, 0}};

static Box unite(Box a, Box b) {
    return (Box){lanes_min(a.low, b.low), lanes_max(a.high, b.high)};
}

static Box entry_box(const TreeEntry *entry) {
    return (Box){entry->low, entry->high};
}

static float half_area(Box box) {
    Lanes size = lanes_max(box.high - box.low, lanes_of(0));
    return size[0] * size[1] + size[1] * size[2] + size[2] * size[0];
}

static Box lane_box(const TreeNode *node, int lane) {
    const Lanes *planes = node->planes;
    return (Box){{planes[0][lane], planes[1][lane], planes[2][lane], 0},
                 {planes[3][lane], planes[4][lane], planes[5][lane], 0}};
}

static Box node_box(const TreeNode *node) {
    Box box = NO_BOX;
    for (int lane = 0; lane < LANES; lane++) box = unite(box, lane_box(node, lane));
    return box;
}

static void set_lane(Tree *tree, int32_t place, Box box, int32_t child) {
    TreeNode *node = &tree->nodes[place / LANES];
    int lane = place % LANES;
    for (int axis = 0; axis < 3; axis++) {
        node->planes[axis][lane] = box.low[axis];
        node->planes[axis + 3][lane] = box.high[axis];
    }
    node->child[lane] = child;
    node->ahead[lane] = child > 0 ? tree->nodes[child].child[0] : child;
}

void tree_reserve(Tree *tree, size_t nodes) {
    if (nodes <= tree->capacity) return;
    tree->capacity = nodes;
    tree->above = memory_resize(tree->above, nodes, sizeof *tree->above);
    char *memory = memory_resize(NULL, nodes + 1, sizeof(TreeNode));
    TreeNode *aligned = (TreeNode *)(memory + -(uintptr_t)memory % sizeof(TreeNode));
    if (tree->count) memcpy(aligned, tree->nodes, tree->count * sizeof(TreeNode));
    memory_free(tree->memory);
    tree->memory = memory;
    tree->nodes = aligned;
}

static int32_t add_node(Tree *tree, int32_t above) {
    if (tree->count == tree->capacity) tree_reserve(tree, tree->count + tree->count / 2 + 1);
    int32_t index = (int32_t)tree->count++;
    tree->above[index] = above;
    for (int lane = 0; lane < LANES; lane++) set_lane(tree, index * LANES + lane, NO_BOX, 0);
    return index;
}

TreeEntry tree_entry(Bounds bounds, int32_t item) {
    Lanes low = {(float)bounds.low.x, (float)bounds.low.y, (float)bounds.low.z, 0};
    Lanes high = {(float)bounds.high.x, (float)bounds.high.y, (float)bounds.high.z, 0};
    Lanes rounding = lanes_max(-low, high) * 2e-7f;
    return (TreeEntry){low - rounding, high + rounding, item};
}

typedef struct {
    int axis;
    float start, scale;
} Binning;

// Twice the centre, which serves as well for comparing.
static float centre_of(const TreeEntry *entry, int axis) {
    return entry->low[axis] + entry->high[axis];
}

static int bin_of(Binning binning, const TreeEntry *entry) {
    return (int)((centre_of(entry, binning.axis) - binning.start) * binning.scale);
}

// Along the axis where the centres spread furthest. False if they all coincide.
static bool choose_binning(Range range, Binning *binning) {
    Box centres = NO_BOX;
    for (size_t i = 0; i < range.count; i++) {
        Lanes centre = range.first[i].low + range.first[i].high;
        centres = unite(centres, (Box){centre, centre});
    }
    Lanes spread = centres.high - centres.low;
    int axis = spread[1] > spread[0];
    if (spread[2] > spread[axis]) axis = 2;
    if (spread[axis] < 1e-9f) return false;
    *binning = (Binning){axis, centres.low[axis], (BINS - 0.01f) / spread[axis]};
    return true;
}

// The first bin of the second part, by the surface area heuristic.
static int cheapest_cut(Range range, Binning binning) {
    Box boxes[BINS], before = NO_BOX, after = NO_BOX;
    size_t counts[BINS] = {0}, count_before = 0, count_after = 0;
    float cost_after[BINS], least = INFINITY;
    for (int bin = 0; bin < BINS; bin++) boxes[bin] = NO_BOX;
    for (size_t i = 0; i < range.count; i++) {
        int bin = bin_of(binning, &range.first[i]);
        boxes[bin] = unite(boxes[bin], entry_box(&range.first[i]));
        counts[bin]++;
    }
    for (int bin = BINS - 1; bin > 0; bin--) {
        after = unite(after, boxes[bin]);
        count_after += counts[bin];
        cost_after[bin] = half_area(after) * (float)count_after;
    }
    int best = 1;
    for (int bin = 1; bin < BINS; bin++) {
        before = unite(before, boxes[bin - 1]);
        count_before += counts[bin - 1];
        float cost = half_area(before) * (float)count_before + cost_after[bin];
        if (cost >= least) continue;
        least = cost;
        best = bin;
    }
    return best;
}

// A few entries are cut so that the first part fills whole nodes, which keeps the tree small.
static size_t split_few(Range range, int axis) {
    for (size_t i = 1; i < range.count; i++) {
        TreeEntry entry = range.first[i], *at = &range.first[i];
        for (; at > range.first && centre_of(at - 1, axis) > centre_of(&entry, axis); at--)
            *at = at[-1];
        *at = entry;
    }
    size_t unit = range.count > LANES * LANES ? LANES * LANES : LANES;
    return (range.count + unit) / (2 * unit) * unit;
}

// Reorders the range into two parts, neither empty, and returns the size of the first.
static size_t split(Range range, int depth) {
    Binning binning;
    if (range.count <= LANES || depth > BALANCED_DEPTH || !choose_binning(range, &binning))
        return range.count / 2;
    if (range.count <= FEW) return split_few(range, binning.axis);
    int cut = cheapest_cut(range, binning);
    size_t kept = 0;
    for (size_t i = 0; i < range.count; i++) {
        TreeEntry entry = range.first[i];
        if (bin_of(binning, &entry) >= cut) continue;
        range.first[i] = range.first[kept];
        range.first[kept++] = entry;
    }
    return kept;
}

static void build_node(Tree *tree, int32_t index, Range range, int depth) {
    Range parts[LANES] = {range};
    int used = range.count > 0;
    for (; used < LANES && (size_t)used < range.count; used++) {
        Range *largest = parts;
        for (int i = 1; i < used; i++)
            if (parts[i].count > largest->count) largest = &parts[i];
        size_t kept = split(*largest, depth);
        parts[used] = (Range){largest->first + kept, largest->count - kept};
        largest->count = kept;
    }
    // Siblings are fetched together, so they are made together.
    int32_t child = (int32_t)tree->count;
    for (int lane = 0; lane < used; lane++)
        if (parts[lane].count > 1) add_node(tree, index * LANES + lane);
    for (int lane = 0; lane < used; lane++) {
        int32_t place = index * LANES + lane;
        if (parts[lane].count == 1) {
            set_lane(tree, place, entry_box(parts[lane].first), ~parts[lane].first->item);
        } else {
            build_node(tree, child, parts[lane], depth + 1);
            set_lane(tree, place, node_box(&tree->nodes[child]), child);
            child++;
        }
    }
}

void tree_build(Tree *tree, TreeEntry *entries, size_t count) {
    tree->count = 0;
    tree_reserve(tree, count / 2); // enough for most; a full tree needs a third
    build_node(tree, add_node(tree, -1), (Range){entries, count}, 0);
}

// Backward, so that children have their new numbers before their parents look ahead to them.
void *tree_sort_items(Tree *tree, const void *items, size_t count, size_t size) {
    char *sorted = memory_resize(NULL, count, size);
    for (int32_t place = (int32_t)tree->count * LANES; place-- > 0;) {
        const TreeNode *node = &tree->nodes[place / LANES];
        int32_t child = node->child[place % LANES];
        if (child < 0) {
            memcpy(sorted + --count * size, (const char *)items + (size_t)~child * size, size);
            child = ~(int32_t)count;
        }
        set_lane(tree, place, lane_box(node, place % LANES), child);
    }
    tree->items = sorted;
    tree->item_size = size;
    return sorted;
}

void tree_free(Tree *tree) {
    memory_free(tree->memory);
    memory_free(tree->above);
    *tree = (Tree){0};
}

void tree_find_places(const Tree *tree, int32_t *places) {
    for (int32_t place = 0; place < (int32_t)tree->count * LANES; place++) {
        int32_t child = tree->nodes[place / LANES].child[place % LANES];
        if (child < 0) places[~child] = place;
    }
}

static void refit(Tree *tree, int32_t place, Box box, int32_t child) {
    while (place >= 0) {
        set_lane(tree, place, box, child);
        child = place / LANES;
        box = node_box(&tree->nodes[child]);
        place = tree->above[child];
    }
}

void tree_move(Tree *tree, int32_t place, TreeEntry entry) {
    refit(tree, place, entry_box(&entry), ~entry.item);
}

void tree_remove(Tree *tree, int32_t place) {
    refit(tree, place, NO_BOX, 0);
}

static int least_growing_lane(const TreeNode *node, Box box) {
    int best = 0;
    float least = INFINITY;
    for (int lane = 0; lane < LANES; lane++) {
        Box held = lane_box(node, lane);
        float growth = half_area(unite(held, box)) - half_area(held);
        if (growth >= least) continue;
        least = growth;
        best = lane;
    }
    return best;
}

bool tree_insert(Tree *tree, TreeEntry entry, int32_t *places) {
    int32_t place, child = 0;
    int depth = 0;
    do {
        int lane = least_growing_lane(&tree->nodes[child], entry_box(&entry));
        place = child * LANES + lane;
        child = tree->nodes[child].child[lane];
        depth++;
    } while (child > 0);

    if (child < 0) {
        if (depth >= TREE_DEPTH_LIMIT || tree->count == tree->capacity) return false;
        Box held = lane_box(&tree->nodes[place / LANES], place % LANES);
        places[~child] = add_node(tree, place) * LANES;
        set_lane(tree, places[~child], held, child);
        place = places[~child] + 1;
    }
    places[entry.item] = place;
    tree_move(tree, place, entry);
    return true;
}
