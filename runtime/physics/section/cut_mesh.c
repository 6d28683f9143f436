// Each triangle that the plane cuts gives a segment. The segments are joined end to end: into
// rings to be filled for a closed mesh, and into lines for a shell.
#include "physics/section/cutter.h"
#include "physics/terrain_triangles.h"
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

static void cut_corners(void *context, const Triangle *triangle) {
    const MeshCut *cut = context;
    const Window *window = &cut->window;
    const Vec3 corners[] = {triangle->a, triangle->b, triangle->c};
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

static void cut_triangle(MeshCut *cut, size_t index) {
    Triangle triangle = mesh_triangle(cut->collider->mesh, index, cut->collider->placement.scale);
    cut_corners(cut, &triangle);
}

static void cut_leaf(MeshCut *cut, int32_t item) {
    const MeshLeaf *leaf = &cut->collider->mesh->leaves[item];
    for (uint32_t i = 0; i < leaf->count; i++) cut_triangle(cut, leaf->first + i);
}

static void cut_all_triangles(MeshCut *cut) {
    const CollisionMesh *mesh = cut->collider->mesh;
    Vec3 scale = cut->collider->placement.scale, normal = cut->window.normal;
    PlaneWalk walk;
    plane_walk_start(&walk, &mesh->tree, vec3_mul(normal, scale),
                     vec3_dot(normal, cut->window.origin), vec3_div(cut->collider->half, scale));
    for (int32_t item; plane_walk_next(&walk, &item);) cut_leaf(cut, item);
    for (size_t i = 0; i < mesh->slivers.count; i++) cut_triangle(cut, mesh->slivers.at[i]);
}

static void cut_nearby_triangles(MeshCut *cut) {
    Vec3 scale = cut->collider->placement.scale;
    PointWalk walk;
    point_walk_start(&walk, &cut->collider->mesh->tree, vec3_div(cut->window.origin, scale), scale);
    for (int32_t item; point_walk_next(&walk, cut->window.radius * sqrt(2), &item);)
        cut_leaf(cut, item);
}

static size_t hash_place(Flat place) {
    uint64_t x = (uint64_t)(int64_t)(place.x * GRID_PER_METRE);
    return hash_mix(x << 32 ^ (uint64_t)(int64_t)(place.y * GRID_PER_METRE));
}

static Place *find_place(Cutter *cutter, uint32_t end) {
    const Flat *ends = cutter->ends.at;
    for (size_t at = hash_place(ends[end]);; at++) {
        Place *place = &cutter->places.at[at & (cutter->places.count - 1)];
        if (place->named_by == NO_INDEX) place->named_by = end;
        if (same_place(ends[place->named_by], ends[end])) return place;
    }
}

// Mates `end` with the latest that waits in its place. False if none does.
static bool take_mate(uint32_t *mates, Place *place, uint32_t end) {
    uint32_t other = place->waiting;
    if (other == NO_INDEX) return false;
    place->waiting = mates[other];
    mates[other] = end;
    mates[end] = other;
    return true;
}

// A stop gets a start where it can, and what is left in a place pairs off. While an end waits, its
// mate is the one that waited before it.
static void find_mates(Cutter *cutter) {
    size_t count = cutter->ends.count, slots = 8;
    while (slots < 2 * count) slots *= 2;
    LIST_RESIZE(cutter->places, slots);
    LIST_RESIZE(cutter->mates, count);
    memset(cutter->places.at, 0xff, slots * sizeof(Place));
    uint32_t *mates = cutter->mates.at;
    for (uint32_t start = 0; start < count; start += 2) {
        Place *place = find_place(cutter, start);
        mates[start] = place->waiting;
        place->waiting = start;
    }
    for (uint32_t stop = 1; stop < count; stop += 2) {
        Place *place = find_place(cutter, stop);
        if (take_mate(mates, place, stop)) continue;
        mates[stop] = NO_INDEX;
        place->waiting = stop;
    }
    for (Place *place = cutter->places.at; place < cutter->places.at + slots; place++) {
        while (place->waiting != NO_INDEX) {
            uint32_t start = place->waiting;
            place->waiting = mates[start];
            take_mate(mates, place, start);
        }
    }
}

// The two triangles of a flat face give one edge.
static void extend_ring(FlatList *ring, Flat point) {
    if (ring->count >= 2) {
        Flat a = ring->at[ring->count - 2], b = LIST_LAST(*ring);
        double x = point.x - a.x, y = point.y - a.y, squared = x * x + y * y;
        double off = (b.x - a.x) * y - (b.y - a.y) * x, along = (b.x - a.x) * x + (b.y - a.y) * y;
        double slack = grid_metres(1.5);
        if (along > 0 && along < squared && off * off <= squared * (slack * slack)) ring->count--;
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

static bool join_segments(const MeshCut *cut, FillRule rule, Error *error) {
    Cutter *cutter = cut->cutter;
    find_mates(cutter);
    outlines_clear(&cutter->loops);
    follow_all(cut);
    return path_add_filled(cutter->workspace, &cutter->loops, rule, &cutter->slice->shapes, error);
}

bool cut_mesh(Cutter *cutter, const Collider *collider, Error *error) {
    const CollisionMesh *mesh = collider->mesh;
    MeshCut cut = {cutter, collider, window_in(&cutter->window, &collider->placement),
                   .solid = mesh->closure != MESH_OPEN &&
                            (!cutter->nearby_only || mesh->triangle_count <= SMALL_MESH)};
    cutter->ends.count = 0;
    (cut.solid ? cut_all_triangles : cut_nearby_triangles)(&cut);
    return join_segments(&cut, mesh->closure == MESH_ORIENTED ? FILL_NONZERO : FILL_ODD, error);
}

static bool meets_plane(void *context, Bounds bounds) {
    const Window *window = &((const MeshCut *)context)->window;
    Vec3 centre = bounds_centre(bounds);
    return fabs(vec3_dot(vec3_sub(centre, window->origin), window->normal)) <=
           vec3_dot(vec3_sub(bounds.high, centre), vec3_abs(window->normal)) + TOUCH_DEPTH;
}

// For a solid, the cells under the window are closed with walls and a base of their own.
bool cut_terrain(Cutter *cutter, const Collider *collider, Error *error) {
    const Terrain *terrain = collider->terrain;
    MeshCut cut = {cutter, collider, cutter->window, !terrain->has_holes && !cutter->nearby_only};
    Window *window = &cut.window;
    window->origin = vec3_sub(window->origin, collider_land_corner(collider));
    Vec3 reach = vec3_add(vec3_abs(window->x_axis), vec3_abs(window->y_axis));
    reach = vec3_along(vec3(1, 1, 1), reach, window->radius);
    CellRect cells = terrain_cells_under(terrain, bounds_around(window->origin, reach));
    TriangleVisitor visitor = {meets_plane, cut_corners, &cut};
    cutter->ends.count = 0;
    terrain_visit_surface(terrain, cells, window->origin, &visitor);
    int last = terrain->cells - 1;
    const bool is_edge[SIDE_COUNT] = {cells.left == 0, cells.right == last, cells.top == 0,
                                      cells.bottom == last};
    for (RectSide side = 0; side < SIDE_COUNT && !terrain->has_holes; side++)
        if (cut.solid || is_edge[side])
            terrain_visit_wall(terrain, cells, side, cut.solid, &visitor);
    return join_segments(&cut, FILL_NONZERO, error);
}
