// Each triangle that the plane cuts gives a segment. The segments are joined end to end: into
// rings to be filled for a closed mesh, and into lines for a shell.
#include "physics/section/cutter.h"
#include "physics/tree_walk.h"

// A corner counts as above the plane only past this, so that faces lying in it fall on one side.
#define PLANE_LIFT 1.3247179e-7

// Up to this many triangles, cutting all of a mesh costs less than giving it a track on both sides.
enum { SMALL_MESH = 4096 };

#define WALKED (NO_INDEX - 1) // in place of a mate

typedef struct {
    Cutter *cutter;
    const Collider *collider;
    Window window; // in the collider's frame
    bool solid;
} MeshCut;

// Always from below to above, so that both triangles at an edge find the same point.
static Flat cut_edge(const Window *window, Vec3 below, Vec3 above) {
    below = window_parts(window, vec3_sub(below, window->origin));
    above = window_parts(window, vec3_sub(above, window->origin));
    Vec3 point = vec3_lerp(below, above, (PLANE_LIFT - below.z) / (above.z - below.z));
    return (Flat){point.x, point.y};
}

// Narrows the part of a segment, from 0 to 1, to where one coordinate is within ±limit.
static void clip_axis(double from, double to, double limit, double *enter, double *leave) {
    if (fabs(from) <= limit && fabs(to) <= limit) return;
    double low = (-limit - from) / (to - from), high = (limit - from) / (to - from);
    *enter = from == to ? 1 : maximum(*enter, minimum(low, high));
    *leave = minimum(*leave, maximum(low, high));
}

static bool clip_segment(Flat *from, Flat *to, double limit) {
    double enter = 0, leave = 1;
    Flat a = *from, b = *to;
    clip_axis(a.x, b.x, limit, &enter, &leave);
    clip_axis(a.y, b.y, limit, &enter, &leave);
    if (enter > 0) *from = (Flat){lerp(a.x, b.x, enter), lerp(a.y, b.y, enter)};
    if (leave < 1) *to = (Flat){lerp(a.x, b.x, leave), lerp(a.y, b.y, leave)};
    return enter < leave;
}

// On the grid, but with no limit on size, so that ends that nearly meet do meet.
static Flat rounded(Flat point) {
    return (Flat){grid_metres(floor(point.x * GRID_PER_METRE + 0.5)),
                  grid_metres(floor(point.y * GRID_PER_METRE + 0.5))};
}

static bool same_place(Flat a, Flat b) {
    return a.x == b.x && a.y == b.y;
}

static void cut_triangle(const MeshCut *cut, size_t index) {
    const Window *window = &cut->window;
    Triangle triangle = mesh_triangle(cut->collider->mesh, index, cut->collider->placement.scale);
    const Vec3 corners[] = {triangle.a, triangle.b, triangle.c};
    bool above[3];
    for (int i = 0; i < 3; i++)
        above[i] = vec3_dot(vec3_sub(corners[i], window->origin), window->normal) > PLANE_LIFT;
    if (above[0] == above[1] && above[1] == above[2]) return;

    Flat from = {0}, to = {0};
    for (int i = 0, before = 2; i < 3; before = i++) {
        if (above[before] && !above[i]) from = cut_edge(window, corners[i], corners[before]);
        if (!above[before] && above[i]) to = cut_edge(window, corners[before], corners[i]);
    }
    if (!cut->solid && !clip_segment(&from, &to, window->radius)) return;
    if (same_place(rounded(from), rounded(to))) return;
    LIST_PUSH(cut->cutter->ends, rounded(from));
    LIST_PUSH(cut->cutter->ends, rounded(to));
}

static void cut_nearby_triangles(const MeshCut *cut) {
    Vec3 scale = cut->collider->placement.scale;
    PointWalk walk;
    point_walk_start(&walk, &cut->collider->mesh->tree, vec3_div(cut->window.origin, scale), scale);
    for (int32_t item; point_walk_next(&walk, cut->window.radius * sqrt(2), &item);) {
        const MeshLeaf *leaf = &cut->collider->mesh->leaves[item];
        for (uint32_t i = 0; i < leaf->count; i++) cut_triangle(cut, leaf->first + i);
    }
}

// By place; and in one place, starts before stops.
static bool end_before(const void *context, uint32_t a, uint32_t b) {
    const Flat *ends = context;
    if (ends[a].x != ends[b].x) return ends[a].x < ends[b].x;
    return ends[a].y != ends[b].y ? ends[a].y < ends[b].y : a % 2 < b % 2;
}

// Pairs the ends in each place from the outside in, so that a stop gets a start where it can.
static void find_mates(Cutter *cutter) {
    size_t count = cutter->ends.count;
    LIST_RESIZE(cutter->order, count);
    LIST_RESIZE(cutter->mates, count);
    uint32_t *order = cutter->order.at;
    const Flat *ends = cutter->ends.at;
    for (uint32_t i = 0; i < count; i++) order[i] = i;
    sort_indices(order, count, ends, end_before);
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && same_place(ends[order[first]], ends[order[end]])) end++;
        for (size_t i = first, opposite = end - 1; i < end; i++, opposite--)
            cutter->mates.at[order[i]] = i == opposite ? NO_INDEX : order[opposite];
    }
}

// The two triangles of a flat face give one edge.
static void extend_ring(FlatList *ring, Flat point) {
    if (ring->count >= 2) {
        Flat a = ring->at[ring->count - 2], b = LIST_LAST(*ring);
        double x = point.x - a.x, y = point.y - a.y, squared = x * x + y * y;
        double off = (b.x - a.x) * y - (b.y - a.y) * x, along = (b.x - a.x) * x + (b.y - a.y) * y;
        if (along > 0 && along < squared && off * off <= squared * pow(grid_metres(1.5), 2))
            ring->count--;
    }
    LIST_PUSH(*ring, point);
}

// A loop ends with its first point again, and may have begun half-way along an edge.
static void close_ring(FlatList *ring) {
    extend_ring(ring, ring->at[1]);
    ring->count--;
    ring->at[0] = ring->at[--ring->count];
}

static void follow_from(const MeshCut *cut, uint32_t end) {
    Cutter *cutter = cut->cutter;
    uint32_t *mates = cutter->mates.at;
    cutter->ring.count = 0;
    LIST_PUSH(cutter->ring, cutter->ends.at[end]);
    while (end != NO_INDEX && mates[end] != WALKED) {
        uint32_t far = end ^ 1, next = mates[far];
        extend_ring(&cutter->ring, cutter->ends.at[far]);
        mates[end] = mates[far] = WALKED;
        end = next;
    }
    if (cut->solid) {
        if (end != NO_INDEX) close_ring(&cutter->ring);
        finish_ring(cutter, &cutter->loops);
        return;
    }
    for (size_t i = 0; i < cutter->ring.count; i++)
        outlines_add_point(&cutter->slice->lines, cutter->ring.at[i].x, cutter->ring.at[i].y);
    outlines_close_ring(&cutter->slice->lines, false);
}

// Loose starts first, then loose stops, then loops: each line is whole, and keeps its direction.
static void follow_all(const MeshCut *cut) {
    const IndexList *mates = &cut->cutter->mates;
    for (uint32_t first = 0; first < 2; first++)
        for (uint32_t end = first; end < mates->count; end += 2)
            if (mates->at[end] == NO_INDEX) follow_from(cut, end);
    for (uint32_t end = 0; end < mates->count; end += 2)
        if (mates->at[end] != WALKED) follow_from(cut, end);
}

bool cut_mesh(Cutter *cutter, const Collider *collider, Error *error) {
    const Mesh *mesh = collider->mesh;
    MeshCut cut = {cutter, collider, window_in(&cutter->window, &collider->placement),
                   .solid = mesh->closure != MESH_OPEN &&
                            (!cutter->nearby_only || mesh->triangle_count <= SMALL_MESH)};
    cutter->ends.count = 0;
    if (cut.solid)
        for (size_t i = 0; i < mesh->triangle_count; i++) cut_triangle(&cut, i);
    else
        cut_nearby_triangles(&cut);
    find_mates(cutter);
    outlines_clear(&cutter->loops);
    follow_all(&cut);
    FillRule rule = mesh->closure == MESH_ORIENTED ? FILL_NONZERO : FILL_ODD;
    return path_add_filled(cutter->workspace, &cutter->loops, rule, &cutter->slice->shapes, error);
}
