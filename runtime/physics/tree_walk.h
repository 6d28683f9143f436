// Visits a tree's items from near to far. The caller shrinks its limit as it finds better answers,
// and whatever lies beyond is never opened.
#pragma once

#include "physics/tree.h"

typedef struct {
    int32_t child;
    float key; // how far off it is
} PendingChild;

typedef struct {
    const Tree *tree;
    int count;
    PendingChild stack[TREE_DEPTH_LIMIT * (LANES - 1) + LANES];
} Pending;

static inline void pending_start(Pending *pending, const Tree *tree) {
    pending->tree = tree;
    pending->stack[0] = (PendingChild){0, 0};
    pending->count = 1;
}

static inline bool pending_pop(Pending *pending, float limit, int32_t *child) {
    while (pending->count) {
        PendingChild top = pending->stack[--pending->count];
        *child = top.child;
        if (top.key <= limit) return true;
    }
    return false;
}

// Returns the nearest of the `chosen` children, at least one, and stacks the others in order.
static inline int32_t pending_descend(Pending *pending, const TreeNode *node, unsigned chosen,
                                      Lanes keys) {
    int lane = __builtin_ctz(chosen), base = pending->count;
    PendingChild nearest = {node->child[lane], keys[lane]};
    while (chosen &= chosen - 1) {
        lane = __builtin_ctz(chosen);
        PendingChild other = {node->child[lane], keys[lane]};
        int at = pending->count++;
        if (other.key < nearest.key) {
            pending->stack[at] = nearest;
            nearest = other;
            continue;
        }
        for (; at > base && pending->stack[at - 1].key < other.key; at--)
            pending->stack[at] = pending->stack[at - 1];
        pending->stack[at] = other;
    }
    return nearest.child;
}

// More than floats can lose on coordinates of this size.
static inline double float_slack(double magnitude) {
    return 1e-5 + 1e-6 * magnitude;
}

// The items that a moving box may touch.
typedef struct {
    Lanes entry_origin[3], exit_origin[3], inverse[3];
    int entry_plane[3], exit_plane[3];
    Pending pending;
} LineWalk;

static inline void line_walk_axis(LineWalk *walk, int axis, double from, double direction,
                                  double half) {
    bool backward = signbit(direction);
    half = copysign(half, direction);
    walk->entry_plane[axis] = axis + 3 * backward;
    walk->exit_plane[axis] = axis + 3 * !backward;
    walk->entry_origin[axis] = lanes_of(from + half);
    walk->exit_origin[axis] = lanes_of(from - half);
    walk->inverse[axis] = 1 / lanes_of(direction + copysign(1e-18, direction));
}

// The box has the half extents `half` and is at `from + direction · t`, for t up to `length`.
static inline void line_walk_start(LineWalk *walk, const Tree *tree, Vec3 from, Vec3 direction,
                                   double length, Vec3 half) {
    double slack = float_slack(
        vec3_largest(vec3_along(vec3_add(vec3_abs(from), half), vec3_abs(direction), length)));
    line_walk_axis(walk, 0, from.x, direction.x, half.x + slack);
    line_walk_axis(walk, 1, from.y, direction.y, half.y + slack);
    line_walk_axis(walk, 2, from.z, direction.z, half.z + slack);
    pending_start(&walk->pending, tree);
}

static inline unsigned line_walk_test(const LineWalk *walk, const TreeNode *node, Lanes limit,
                                      Lanes *entry) {
    Lanes enters[3], exits[3];
    for (int axis = 0; axis < 3; axis++) {
        enters[axis] = (node->planes[walk->entry_plane[axis]] - walk->entry_origin[axis]) *
                       walk->inverse[axis];
        exits[axis] =
            (node->planes[walk->exit_plane[axis]] - walk->exit_origin[axis]) * walk->inverse[axis];
    }
    *entry = lanes_max(lanes_max(enters[0], enters[1]), lanes_max(enters[2], lanes_of(0)));
    return lanes_at_most(*entry,
                         lanes_min(lanes_min(exits[0], exits[1]), lanes_min(exits[2], limit)));
}

// On a large mesh a walk spends most of its time waiting for memory, so it fetches two levels
// ahead. Unless this is inlined early, GCC takes it for a function with no effect and drops it.
__attribute__((always_inline)) static inline void
prefetch_grandchildren(const Tree *tree, const TreeNode *node, unsigned chosen) {
    for (; chosen; chosen &= chosen - 1) {
        int32_t first = node->ahead[__builtin_ctz(chosen)];
        uintptr_t start = first < 0 ? (uintptr_t)tree->items + (size_t)~first * tree->item_size
                                    : (uintptr_t)&tree->nodes[first];
#pragma GCC unroll 8
        for (size_t offset = 0; offset < LANES * sizeof *node; offset += 64)
            __builtin_prefetch((const void *)(start + offset)); // NOLINT(*-no-int-to-ptr)
    }
}

static inline bool line_walk_next(LineWalk *walk, double limit, int32_t *item) {
    Lanes limits = lanes_of(limit), keys;
    for (int32_t child; pending_pop(&walk->pending, limits[0], &child);) {
        while (child >= 0) {
            const TreeNode *node = &walk->pending.tree->nodes[child];
            unsigned chosen = line_walk_test(walk, node, limits, &keys);
            if (!chosen) break;
            prefetch_grandchildren(walk->pending.tree, node, chosen);
            child = pending_descend(&walk->pending, node, chosen, keys);
        }
        *item = ~child;
        if (child < 0) return true;
    }
    return false;
}

// The items that may lie near a point.
typedef struct {
    Lanes low[3], high[3], scale[3];
    Pending pending;
} PointWalk;

// `point` is in the tree's own units, and `scale` turns those into metres.
static inline void point_walk_start(PointWalk *walk, const Tree *tree, Vec3 point, Vec3 scale) {
    double slack = float_slack(vec3_largest(vec3_abs(point)));
    const double at[] = {point.x, point.y, point.z}, factors[] = {scale.x, scale.y, scale.z};
    for (int axis = 0; axis < 3; axis++) {
        walk->low[axis] = lanes_of(at[axis] - slack);
        walk->high[axis] = lanes_of(at[axis] + slack);
        walk->scale[axis] = lanes_of(factors[axis]);
    }
    pending_start(&walk->pending, tree);
}

static inline Lanes point_walk_squared_gaps(const PointWalk *walk, const TreeNode *node) {
    Lanes sum = lanes_of(0);
    for (int axis = 0; axis < 3; axis++) {
        Lanes gap = lanes_max(node->planes[axis] - walk->high[axis],
                              walk->low[axis] - node->planes[axis + 3]);
        gap = lanes_max(gap, lanes_of(0)) * walk->scale[axis];
        sum += gap * gap;
    }
    return sum;
}

static inline bool point_walk_next(PointWalk *walk, double reach, int32_t *item) {
    Lanes limits = lanes_of(minimum(reach * reach * 1.00001, 1e30));
    for (int32_t child; pending_pop(&walk->pending, limits[0], &child);) {
        while (child >= 0) {
            const TreeNode *node = &walk->pending.tree->nodes[child];
            Lanes keys = point_walk_squared_gaps(walk, node);
            unsigned chosen = lanes_at_most(keys, limits);
            if (!chosen) break;
            child = pending_descend(&walk->pending, node, chosen, keys);
        }
        *item = ~child;
        if (child < 0) return true;
    }
    return false;
}

// The items that a plane may cut, in no particular order.
typedef struct {
    Lanes normal[3], least, most;
    int back_plane[3], front_plane[3];
    Pending pending;
} PlaneWalk;

// The plane holds the points p where normal · p = offset. `size` bounds the tree's coordinates.
static inline void plane_walk_start(PlaneWalk *walk, const Tree *tree, Vec3 normal, double offset,
                                    Vec3 size) {
    const double parts[] = {normal.x, normal.y, normal.z};
    for (int axis = 0; axis < 3; axis++) {
        walk->normal[axis] = lanes_of(parts[axis]);
        walk->back_plane[axis] = axis + 3 * (parts[axis] < 0);
        walk->front_plane[axis] = axis + 3 * (parts[axis] >= 0);
    }
    double slack = float_slack(vec3_dot(vec3_abs(normal), size));
    walk->least = lanes_of(offset - slack);
    walk->most = lanes_of(offset + slack);
    pending_start(&walk->pending, tree);
}

static inline bool plane_walk_next(PlaneWalk *walk, int32_t *item) {
    Pending *pending = &walk->pending;
    for (int32_t child; pending_pop(pending, 0, &child);) {
        *item = ~child;
        if (child < 0) return true;
        const TreeNode *node = &pending->tree->nodes[child];
        Lanes back = lanes_of(0), front = lanes_of(0);
        for (int axis = 0; axis < 3; axis++) {
            back += node->planes[walk->back_plane[axis]] * walk->normal[axis];
            front += node->planes[walk->front_plane[axis]] * walk->normal[axis];
        }
        unsigned cut = lanes_at_most(back, walk->most) & lanes_at_most(walk->least, front);
        for (; cut; cut &= cut - 1)
            pending->stack[pending->count++] = (PendingChild){node->child[__builtin_ctz(cut)], 0};
    }
    return false;
}
