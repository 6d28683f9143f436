#include "path/resolve.h"

#include "path/path.h"

// About two seconds of tests between edges, and enough more for each point that size alone passes.
enum { BASE_EFFORT = 400000000, EFFORT_PER_POINT = 100 };

void resolver_free(Resolver *resolver) {
    grid_tree_free(&resolver->tree);
    memory_free(resolver->leaders.at);
    memory_free(resolver->next.at);
    chains_free(&resolver->chains);
    snap_free(&resolver->snap);
    graph_free(&resolver->graph);
    outlines_free(&resolver->traced);
    memory_free(resolver->nesting.at);
    memory_free(resolver->holes.at);
}

void resolver_begin(Resolver *resolver) {
    resolver->chains.effort = BASE_EFFORT;
}

static uint32_t find_leader(uint32_t *leaders, uint32_t ring) {
    while (leaders[ring] != ring) ring = leaders[ring] = leaders[leaders[ring]];
    return ring;
}

static bool join_groups(void *context, const GridItem *first, const GridItem *second) {
    Resolver *resolver = context;
    uint32_t *leaders = resolver->leaders.at;
    uint32_t a = find_leader(leaders, first->id), b = find_leader(leaders, second->id);
    leaders[a > b ? a : b] = a > b ? b : a;
    return --resolver->chains.effort >= 0;
}

// Rings whose boxes never meet cannot affect each other, and small groups stay in the cache.
static bool find_groups(Resolver *resolver, const Outlines *rings, size_t first, size_t count) {
    LIST_RESIZE(resolver->leaders, count);
    LIST_RESIZE(resolver->next, count);
    uint32_t *leaders = resolver->leaders.at, *next = resolver->next.at;
    resolver->tree.items.count = 0;
    for (uint32_t i = 0; i < count; i++) {
        leaders[i] = i;
        next[i] = NO_INDEX;
        size_t points = rings->rings.at[first + i].count;
        if (points < 3) continue;
        resolver->chains.effort += EFFORT_PER_POINT * (int64_t)points;
        GridBox box = ring_box(outlines_ring(rings, first + i), points);
        LIST_PUSH(resolver->tree.items, (GridItem){box, i});
    }
    if (resolver->tree.items.count < 2) return true;
    grid_tree_build(&resolver->tree);
    if (!grid_tree_pairs(&resolver->tree, join_groups, resolver)) return false;
    for (uint32_t i = count; i-- > 0;) {
        uint32_t leader = find_leader(leaders, i);
        if (leader == i) continue;
        next[i] = next[leader];
        next[leader] = i;
    }
    return true;
}

static bool is_larger_hole(const void *context, uint32_t a, uint32_t b) {
    const TracedRing *rings = context;
    return rings[a].area < rings[b].area;
}

static void give_hole(Resolver *resolver, uint32_t hole, uint32_t outer) {
    TracedRing *nesting = resolver->nesting.at;
    nesting[hole].next = nesting[outer].next;
    nesting[outer].next = hole;
}

// With each ring weighted by the number of its shape, the winding at a hole's edge is the number
// of the shape round it. Only larger holes can enclose a hole, so those get their weight first.
static bool find_owners(Resolver *resolver) {
    const Outlines *traced = &resolver->traced;
    Chains *chains = &resolver->chains;
    chains_clear(chains);
    for (uint32_t i = 0; i < traced->rings.count; i++)
        chains_add_ring(chains, outlines_ring(traced, i), traced->rings.at[i].count,
                        resolver->nesting.at[i].area > 0 ? i : 0);
    chains_build(chains);
    sort_indices(resolver->holes.at, resolver->holes.count, resolver->nesting.at, is_larger_hole);
    for (size_t i = 0; i < resolver->holes.count && chains->effort >= 0; i++) {
        uint32_t hole = resolver->holes.at[i];
        const GridPoint *edge = outlines_ring(traced, hole);
        chains->rings.at[hole].weight = (int32_t)chains_winding(chains, edge[0], edge[1]);
        give_hole(resolver, hole, chains->rings.at[hole].weight);
    }
    return chains->effort >= 0;
}

static bool nest_rings(Resolver *resolver, Outlines *shapes) {
    const Outlines *traced = &resolver->traced;
    uint32_t count = traced->rings.count, outer = 0;
    LIST_RESIZE(resolver->nesting, count);
    TracedRing *nesting = resolver->nesting.at;
    resolver->holes.count = 0;
    for (uint32_t i = 0; i < count; i++) {
        int64_t area = ring_double_area(outlines_ring(traced, i), traced->rings.at[i].count);
        nesting[i] = (TracedRing){area, NO_INDEX};
        if (area > 0) outer = i;
        if (area < 0) LIST_PUSH(resolver->holes, i);
    }
    if (resolver->holes.count == 0 || resolver->holes.count == count - 1) {
        for (size_t i = 0; i < resolver->holes.count; i++)
            give_hole(resolver, resolver->holes.at[i], outer);
    } else if (!find_owners(resolver)) {
        return false;
    }
    for (uint32_t i = 0; i < count; i++)
        for (uint32_t ring = i; nesting[i].area > 0 && ring != NO_INDEX; ring = nesting[ring].next)
            outlines_add_ring(shapes, outlines_ring(traced, ring), traced->rings.at[ring].count,
                              ring != i);
    return true;
}

// Adds a lone ring as it is, if it is plainly simple.
static bool pass_through(const Outlines *rings, size_t ring, FillRule rule, Outlines *shapes) {
    const GridPoint *points = outlines_ring(rings, ring);
    int direction = ring_plain_direction(points, rings->rings.at[ring].count);
    if (direction == 0) return false;
    if (rule == FILL_TWICE || (rule == FILL_POSITIVE && direction < 0)) return true;
    outlines_add_ring(shapes, points, rings->rings.at[ring].count, false);
    if (direction < 0) outlines_reverse(shapes, shapes->rings.count - 1);
    return true;
}

static bool resolve_group(Resolver *resolver, const Outlines *rings, size_t first, uint32_t leader,
                          FillRule rule, Outlines *shapes) {
    const uint32_t *next = resolver->next.at;
    if (next[leader] == NO_INDEX && pass_through(rings, first + leader, rule, shapes)) return true;
    Chains *chains = &resolver->chains;
    chains_clear(chains);
    for (uint32_t i = leader; i != NO_INDEX; i = next[i])
        chains_add_ring(chains, outlines_ring(rings, first + i), rings->rings.at[first + i].count,
                        1);
    if (chains->rings.count == 0) return true;

    chains_build(chains);
    if (!snap_chains(&resolver->snap, chains)) return false;
    chains->effort -= 50 * (int64_t)resolver->snap.cuts.count;
    graph_build(&resolver->graph, &resolver->snap, chains);
    if (!graph_wind(&resolver->graph, chains)) return false;
    outlines_clear(&resolver->traced);
    graph_trace(&resolver->graph, rule, &resolver->traced);
    return nest_rings(resolver, shapes);
}

bool resolve_rings(Resolver *resolver, const Outlines *rings, size_t first, size_t end,
                   FillRule rule, Outlines *shapes, Error *error) {
    bool resolved = find_groups(resolver, rings, first, end - first);
    for (uint32_t i = 0; resolved && i < end - first; i++)
        if (resolver->leaders.at[i] == i)
            resolved = resolve_group(resolver, rings, first, i, rule, shapes);
    if (!resolved)
        return fail(error, "the shapes are too tangled: their edges cross or crowd each other past "
                           "the limit");
    if (shapes->points.count <= PATH_POINT_LIMIT) return true;
    return fail(error, "the result would pass the limit of %d points", PATH_POINT_LIMIT);
}
