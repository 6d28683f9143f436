#include "physics/terrain_query.h"

// Boxes are grown by this, so that rounding hides no touch.
#define SLACK 1e-6

static bool holds(const Terrain *terrain, Vec3 point) {
    return !terrain->has_holes && terrain_covers(terrain, point.x, point.z) &&
           point.y > terrain_base(terrain) && point.y < terrain_height(terrain, point.x, point.z);
}

// What is above the terrain meets its surface before any wall, so only the rest needs these.
static void visit_walls_facing(const Terrain *terrain, Vec3 point, Bounds within,
                               const TriangleVisitor *visitor) {
    if (terrain->has_holes || !bounds_overlap(within, terrain_bounds(terrain))) return;
    double size = terrain->layout.size, base = terrain_base(terrain);
    const bool is_beyond[SIDE_COUNT] = {0 > point.x, point.x > size, 0 > point.z, point.z > size};
    for (RectSide side = 0; side < SIDE_COUNT; side++)
        if (is_beyond[side])
            terrain_visit_wall(terrain, terrain_cells_under(terrain, within), side, false, visitor);
    if (point.y > base) return;
    visitor->visit(visitor->context, &(Triangle){{0, base, 0}, {size, base, 0}, {0, base, size}});
    visitor->visit(visitor->context,
                   &(Triangle){{size, base, 0}, {size, base, size}, {0, base, size}});
}

typedef struct {
    Vec3 point, place;
    double least;
    bool found;
    Triangle triangle;
} Search;

static bool may_be_nearer(void *context, Bounds bounds) {
    const Search *search = context;
    return bounds_gap(bounds, search->point) <= search->least;
}

static void try_nearer(void *context, const Triangle *triangle) {
    Search *search = context;
    Vec3 place = triangle_nearest(triangle, search->point);
    double distance = vec3_distance(place, search->point);
    if (distance > search->least || (search->found && distance == search->least)) return;
    *search = (Search){search->point, place, distance, true, *triangle};
}

SurfacePoint terrain_nearest(const Terrain *terrain, Vec3 point, double reach) {
    bool inside = holds(terrain, point);
    Search search = {point, .least = inside ? INFINITY : reach};
    TriangleVisitor visitor = {may_be_nearer, try_nearer, &search};
    terrain_visit_surface(terrain, terrain_all_cells(terrain), point, &visitor);
    Vec3 around = vec3_scale(vec3(1, 1, 1), minimum(search.least, 1e9));
    visit_walls_facing(terrain, point, bounds_around(point, around), &visitor);
    if (!search.found) return (SurfacePoint){point, {0, 1, 0}, INFINITY};
    if (search.least < TOUCH_DEPTH)
        return (SurfacePoint){search.place,
                              vec3_unit_or(triangle_normal(&search.triangle), vec3(0, 1, 0)), 0};
    double distance = inside ? -search.least : search.least;
    return (SurfacePoint){search.place, vec3_scale(vec3_sub(point, search.place), 1 / distance),
                          distance};
}

typedef struct {
    const Cast *cast;
    const Terrain *terrain;
    Vec3 inverse; // of the direction
    double reach, limit, first, per_metre;
    int nearest_quarter;
    CellRect cells;
    Triangle touched;
} Sweep;

typedef struct {
    double enter, leave;
} Span;

static inline Span narrow(Span span, double low, double high, double from, double inverse) {
    double a = (low - from) * inverse, b = (high - from) * inverse;
    return (Span){maximum(span.enter, minimum(a, b)), minimum(span.leave, maximum(a, b))};
}

// The part of the sweep in which the sphere may touch the box.
static inline Span span_in(const Sweep *sweep, Bounds box) {
    Vec3 from = sweep->cast->from;
    double reach = sweep->reach;
    Span span = {0, sweep->limit};
    span = narrow(span, box.low.y - reach, box.high.y + reach, from.y, sweep->inverse.y);
    span = narrow(span, box.low.x - reach, box.high.x + reach, from.x, sweep->inverse.x);
    return narrow(span, box.low.z - reach, box.high.z + reach, from.z, sweep->inverse.z);
}

static inline Bounds swept_bounds(const Sweep *sweep, Span span) {
    Vec3 a = cast_at(sweep->cast, span.enter), reach = {sweep->reach, sweep->reach, sweep->reach};
    Bounds bounds = bounds_include((Bounds){a, a}, cast_at(sweep->cast, span.leave));
    return (Bounds){vec3_sub(bounds.low, reach), vec3_add(bounds.high, reach)};
}

static inline CellRect cells_within(const Sweep *sweep, Bounds bounds, CellRect limits) {
    return (CellRect){(int)clamp(bounds.low.x * sweep->per_metre, limits.left, limits.right),
                      (int)clamp(bounds.low.z * sweep->per_metre, limits.top, limits.bottom),
                      (int)clamp(bounds.high.x * sweep->per_metre, limits.left, limits.right),
                      (int)clamp(bounds.high.z * sweep->per_metre, limits.top, limits.bottom)};
}

static void try_triangle(void *context, const Triangle *triangle) {
    Sweep *sweep = context;
    double distance = cast_triangle(sweep->cast, triangle, sweep->limit);
    if (distance > sweep->limit || distance == sweep->first) return;
    sweep->limit = sweep->first = distance;
    sweep->touched = *triangle;
}

static inline void sweep_cell(Sweep *sweep, int column, int row, const Bounds *swept) {
    const TerrainTile *tile = terrain_tile_of(sweep->terrain, column, row);
    const float *at = &tile->heights[tile_offset(column, row)], *next = at + TILE_SIDE;
    double high = maximum(maximum(at[0], at[1]), maximum(next[0], next[1]));
    if (high < swept->low.y || (sweep->terrain->has_holes && tile_has_hole(tile, column, row)))
        return;
    double low = minimum(minimum(at[0], at[1]), minimum(next[0], next[1]));
    Triangle pair[2];
    cell_triangles(sweep->terrain, at, column, row, pair);
    Span span =
        span_in(sweep, (Bounds){{pair[0].a.x, low, pair[0].a.z}, {pair[1].c.x, high, pair[1].c.z}});
    if (span.enter > span.leave) return;
    try_triangle(sweep, &pair[0]);
    try_triangle(sweep, &pair[1]);
}

// From near to far, so that an early touch rules out the rest.
static void sweep_cells(Sweep *sweep, CellRect cells, const Bounds *swept) {
    bool leftward = sweep->nearest_quarter & 1, upward = sweep->nearest_quarter & 2;
    for (int z = 0; z <= cells.bottom - cells.top; z++)
        for (int x = 0; x <= cells.right - cells.left; x++)
            sweep_cell(sweep, leftward ? cells.right - x : cells.left + x,
                       upward ? cells.bottom - z : cells.top + z, swept);
}

static void sweep_block(Sweep *sweep, int level, int x, int z) {
    const CellRect *all = &sweep->cells;
    if (x < all->left >> level || x > all->right >> level || z < all->top >> level ||
        z > all->bottom >> level)
        return;
    Span span = span_in(sweep, terrain_block_bounds(sweep->terrain, level, x, z));
    if (span.enter > span.leave) return;
    if (level <= FINEST_BLOCK_LEVEL) {
        CellRect block = {x << level, z << level, clamp_index(((x + 1) << level) - 1, all->right),
                          clamp_index(((z + 1) << level) - 1, all->bottom)};
        Bounds swept = swept_bounds(sweep, span);
        sweep_cells(sweep, cells_within(sweep, swept, block), &swept);
        return;
    }
    for (int i = 0; i < 4; i++) {
        int quarter = i ^ sweep->nearest_quarter;
        sweep_block(sweep, level - 1, 2 * x + (quarter & 1), 2 * z + (quarter >> 1));
    }
}

// On a large terrain a sweep mostly waits for memory, so it asks for all of its rows at once.
__attribute__((always_inline)) static inline void prefetch_cells(const Terrain *terrain,
                                                                 CellRect cells) {
    for (int row = cells.top; row <= cells.bottom; row++) {
        const TerrainTile *tile = terrain_tile_of(terrain, cells.left, row);
        const float *first = &tile->heights[tile_offset(cells.left, row)];
        __builtin_prefetch(first);
        __builtin_prefetch(first + TILE_SIDE);
        __builtin_prefetch(&tile->ranges[tile_range_index(
            FINEST_BLOCK_LEVEL, cells.left >> FINEST_BLOCK_LEVEL, row >> FINEST_BLOCK_LEVEL)]);
    }
}

static void sweep_surface(Sweep *sweep, const Bounds *swept) {
    CellRect cells = sweep->cells;
    int width = cells.right - cells.left, depth = cells.bottom - cells.top;
    if ((width + 1) * (depth + 1) <= 9) {
        sweep_cells(sweep, cells, swept);
        return;
    }
    // The finest level at which two blocks each way hold the sweep.
    int level = FINEST_BLOCK_LEVEL;
    while ((width | depth) >> level) level++;
    int left = cells.left >> level, top = cells.top >> level;
    for (int i = 0; i < 4; i++) {
        int quarter = i ^ sweep->nearest_quarter;
        sweep_block(sweep, level, left + (quarter & 1), top + (quarter >> 1));
    }
}

static double inverse_of(double value) {
    return 1 / (fabs(value) > 1e-200 ? value : 1e-200);
}

double cast_terrain(const Cast *cast, const Terrain *terrain, double limit, SurfacePoint *surface) {
    Vec3 toward = cast->direction;
    Sweep sweep = {cast,
                   terrain,
                   {inverse_of(toward.x), inverse_of(toward.y), inverse_of(toward.z)},
                   cast->radius + SLACK,
                   limit,
                   INFINITY,
                   1 / terrain->spacing,
                   .nearest_quarter = (toward.x < 0) | (toward.z < 0) << 1};
    Bounds swept = swept_bounds(&sweep, (Span){0, limit});
    sweep.cells = cells_within(&sweep, swept, terrain_all_cells(terrain));
    if (sweep.cells.bottom - sweep.cells.top < 8) prefetch_cells(terrain, sweep.cells);
    // A ray that starts on the surface is judged by where it is going.
    if (holds(terrain, cast_at(cast, cast->radius > 0 ? 0 : SURE_DISTANCE))) return 0;
    sweep_surface(&sweep, &swept);
    if (!terrain_covers(terrain, cast->from.x, cast->from.z) ||
        cast->from.y <= terrain_base(terrain)) {
        Span span = span_in(&sweep, terrain_bounds(terrain));
        if (span.enter <= span.leave)
            visit_walls_facing(terrain, cast->from, swept_bounds(&sweep, span),
                               &(TriangleVisitor){NULL, try_triangle, &sweep});
    }
    if (sweep.first < INFINITY) *surface = triangle_touch(cast, &sweep.touched, sweep.first);
    return sweep.first;
}
