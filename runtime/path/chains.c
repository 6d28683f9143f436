#include "path/chains.h"

void chains_free(Chains *chains) {
    memory_free(chains->points.at);
    memory_free(chains->rings.at);
    memory_free(chains->chains.at);
    grid_tree_free(&chains->tree);
}

void chains_clear(Chains *chains) {
    chains->points.count = chains->rings.count = 0;
    chains->chains.count = chains->tree.items.count = 0;
}

void chains_add_ring(Chains *chains, const GridPoint *points, size_t count, int32_t weight) {
    if (count < 3) return;
    size_t start = 0, first = chains->points.count, last = first;
    for (size_t i = 1; i < count; i++)
        if (points[i].x < points[start].x) start = i;

    LIST_RESERVE(chains->points, first + count + 1);
    GridPoint *copy = chains->points.at;
    copy[first] = points[start];
    for (size_t i = start + 1; i <= start + count; i++) {
        GridPoint point = points[i < count ? i : i - count];
        if (!grid_equal(point, copy[last])) copy[++last] = point;
    }
    if (last - first < 3) return;
    chains->points.count = last + 1;
    LIST_PUSH(chains->rings, (ChainRing){first, last, weight});
}

static uint32_t chain_end(const GridPoint *points, uint32_t first, uint32_t ring_end) {
    enum { EAST = 1, NORTH = 2, WEST = EAST << 2, SOUTH = NORTH << 2 };
    uint32_t end = first,
             limit = ring_end - first > LONGEST_CHAIN ? first + LONGEST_CHAIN : ring_end;
    for (unsigned ways = 0; end < limit; end++) {
        GridPoint a = points[end], b = points[end + 1];
        ways |= (b.x > a.x) * EAST | (b.y > a.y) * NORTH | (b.x < a.x) * WEST | (b.y < a.y) * SOUTH;
        if (ways & ways >> 2) break;
    }
    return end;
}

void chains_build(Chains *chains) {
    const GridPoint *points = chains->points.at;
    for (uint32_t ring = 0; ring < chains->rings.count; ring++) {
        ChainRing edges = chains->rings.at[ring];
        for (uint32_t first = edges.first, end; first < edges.end; first = end) {
            end = chain_end(points, first, edges.end);
            GridBox box = grid_box_of(points[first], points[end]);
            LIST_PUSH(chains->tree.items, (GridItem){box, chains->chains.count});
            LIST_PUSH(chains->chains, (Chain){first, end, ring});
        }
    }
    grid_tree_build(&chains->tree);
}

typedef struct {
    Chains *chains;
    GridPoint a, b;
    int64_t winding;
} Ray;

static bool is_above(const Ray *ray, GridPoint point) {
    return 2 * (int64_t)point.y > (int64_t)ray->a.y + ray->b.y;
}

static bool cross_chain(void *context, const GridItem *item) {
    Ray *ray = context;
    Chain chain = ray->chains->chains.at[item->id];
    const GridPoint *edge = ray->chains->points.at + chain.first;
    bool falls = is_above(ray, *edge);
    ray->chains->effort -= 4;
    if (falls == is_above(ray, ray->chains->points.at[chain.end])) return true;

    while (is_above(ray, edge[1]) == falls) edge++;
    int64_t side = grid_cross(edge[0], edge[1], ray->a) + grid_cross(edge[0], edge[1], ray->b);
    int32_t weight = ray->chains->rings.at[chain.ring].weight;
    if (falls ? side > 0 : side < 0) ray->winding += falls ? weight : -weight;
    return true;
}

int64_t chains_winding(Chains *chains, GridPoint a, GridPoint b) {
    Ray ray = {chains, a, b, 0};
    GridPoint middle = grid_box_centre(grid_box_of(a, b));
    GridBox leftward = {{INT32_MIN, middle.y - 1}, {middle.x + 1, middle.y + 1}};
    grid_tree_search(&chains->tree, leftward, cross_chain, &ray);
    return ray.winding;
}
