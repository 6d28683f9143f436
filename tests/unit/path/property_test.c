// Seeded cases of every operation. `path_property_test SEEDS [FIRST_SEED [PROPERTY]]` runs more.
#include "unit/unit.h"

#include "base/hash.h"
#include "oracle.h"
#include "random_shapes.h"

#include <stdlib.h>

// Each stage moves an edge by under one grid step, and an operation has at most four.
#define SNAPPING grid_metres(4)

enum { SAMPLES = 40 };

static uint64_t cases_each = 1000, first_seed, compared;

typedef struct {
    uint64_t seed;
    ShapeSource source;
    PathWorkspace *workspace;
    Outlines a, b, result;
    OffsetStyle style;
    Error error;
} Case;

static void require(const Case *c, bool holds, const char *what) {
    if (holds) return;
    print_outlines("a", &c->a);
    print_outlines("b", &c->b);
    print_outlines("result", &c->result);
    fail_msg("seed %llu (distance %.17g, tolerance %.17g, fillet %.17g): %s\n",
             (unsigned long long)c->seed, c->style.distance, c->style.tolerance, c->style.fillet,
             what);
}

static void require_valid(const Case *c, bool done) {
    require(c, done, c->error.message);
    const char *fault = outlines_fault(&c->result);
    require(c, !fault, fault);
}

// In floating point GEOS is quick, but now and then loses a whole face. It has the last word on a
// grid far finer than ours.
static void require_like_geos(const Case *c, GeosOverlay *operation) {
    double allowed = grid_metres(outlines_perimeter(&c->a) + outlines_perimeter(&c->b));
    const double grids[] = {0, grid_metres(1.0 / 256)};
    bool agrees = false;
    for (const double *grid = grids; !agrees && grid < grids + COUNT_OF(grids); grid++) {
        GEOSGeometry *expected = geos_combine(operation, geos_of_input(&c->a, *grid),
                                              geos_of_input(&c->b, *grid), *grid);
        agrees = geos_area_apart(geos_of_result(&c->result), expected, *grid) <= allowed;
    }
    require(c, agrees, "GEOS disagrees");
    compared++;
}

static double between(Case *c, double low, double high) {
    return random_between(&c->source.stream, low, high);
}

static void sample(Case *c, double margin, double *x, double *y) {
    *x = c->source.x + between(c, -margin, c->source.size + margin);
    *y = c->source.y + between(c, -margin, c->source.size + margin);
}

static void run_cases(void (*check)(Case *)) {
    Case c = {.workspace = path_workspace_new()};
    for (c.seed = first_seed; c.seed < first_seed + cases_each; c.seed++) {
        c.source = shape_source(c.seed, c.seed % SHAPES_KINDS);
        c.style = OFFSET_DEFAULTS;
        random_shapes(&c.source, &c.a);
        outlines_clear(&c.b);
        check(&c);
    }
    outlines_free(&c.a);
    outlines_free(&c.b);
    outlines_free(&c.result);
    path_workspace_free(c.workspace);
}

// `kept` has a bit for each of: in neither, in `a` only, in `b` only, in both.
static void require_combination(Case *c, unsigned kept, GeosOverlay *peer) {
    for (int i = 0; i < SAMPLES; i++) {
        double x, y;
        sample(c, 0, &x, &y);
        bool wanted = kept >> (input_covers(&c->a, x, y) + 2 * input_covers(&c->b, x, y)) & 1;
        if (input_covers(&c->result, x, y) == wanted) continue;
        require(c,
                minimum(distance_to_edges(&c->a, x, y), distance_to_edges(&c->b, x, y)) < SNAPPING,
                "a point is on the wrong side");
    }
    if (c->source.kind < SHAPES_SIMPLE_END) require_like_geos(c, peer);
}

static void check_union(Case *c) {
    require_valid(c, path_union(c->workspace, &c->a, &c->result, &c->error));
    require_combination(c, 0xe, GEOSUnionPrec);
}

static void check_difference(Case *c) {
    random_shapes(&c->source, &c->b);
    require_valid(c, path_difference(c->workspace, &c->a, &c->b, &c->result, &c->error));
    require_combination(c, 0x2, GEOSDifferencePrec);
}

static void check_intersection(Case *c) {
    random_shapes(&c->source, &c->b);
    require_valid(c, path_intersection(c->workspace, &c->a, &c->b, &c->result, &c->error));
    require_combination(c, 0x8, GEOSIntersectionPrec);
}

// Half the distances are multiples of the lattice, so that grown edges coincide. Leaves the union
// in `b`.
static void offset_at_random(Case *c) {
    double distance = between(c, -1.5, 3);
    c->style.distance = between(c, 0, 1) < 0.5 ? distance : ceil(distance / 0.375) * 0.375;
    c->style.tolerance = 0.003 * pow(30, between(c, 0, 1));
    require(c, path_union(c->workspace, &c->a, &c->b, &c->error), c->error.message);
    require_valid(c, path_offset(c->workspace, &c->a, c->style, &c->result, &c->error));
}

// Snapping may close a crack or lose a needle, which an offset then magnifies.
static bool has_hairlines(const Case *c) {
    return c->source.kind == SHAPES_NEAR_MISS || c->source.kind == SHAPES_TINY ||
           c->source.kind >= SHAPES_SIMPLE_END;
}

// From the exact offset of the united shapes; negative inside it.
static double offset_error(const Case *c, const Outlines *united, double x, double y) {
    double distance = distance_to_edges(united, x, y);
    return (input_covers(united, x, y) ? -distance : distance) - c->style.distance;
}

static void require_edges_at_distance(Case *c) {
    const Outlines *result = &c->result;
    for (size_t ring = 0; ring < result->rings.count; ring++) {
        const GridPoint *points = outlines_ring(result, ring);
        for (size_t count = result->rings.at[ring].count, i = 0; i < count; i++) {
            double part = i % 2 ? between(c, 0, 1) : 0;
            double x = grid_metres(lerp(points[i].x, points[(i + 1) % count].x, part));
            double y = grid_metres(lerp(points[i].y, points[(i + 1) % count].y, part));
            require(c, fabs(offset_error(c, &c->b, x, y)) <= c->style.tolerance,
                    "an edge is at the wrong distance");
        }
    }
}

// Unites `b` until snapping changes it no further, which leaves no doubt what hairlines it has.
static void settle(Case *c) {
    for (int calm = 0; calm < 2;) {
        require(c, path_union(c->workspace, &c->b, &c->result, &c->error), c->error.message);
        bool same = c->b.points.count == c->result.points.count &&
                    fabs(outlines_perimeter(&c->b) - outlines_perimeter(&c->result)) < 1e-9;
        calm = same ? calm + 1 : 0;
        Outlines spare = c->b;
        c->b = c->result;
        c->result = spare;
    }
}

static void check_round_offset(Case *c) {
    offset_at_random(c);
    if (has_hairlines(c)) {
        settle(c);
        require_valid(c, path_offset(c->workspace, &c->b, c->style, &c->result, &c->error));
    }
    require_edges_at_distance(c);
    for (int i = 0; i < SAMPLES; i++) {
        double x, y;
        sample(c, 3, &x, &y);
        double error = offset_error(c, &c->b, x, y);
        require(c,
                input_covers(&c->result, x, y) == (error < 0) || fabs(error) <= c->style.tolerance,
                "a point is on the wrong side");
    }
}

// GEOS thins its input by a hundredth of the distance, so it is no finer than that.
static void require_like_buffer(const Case *c, GEOSGeometry *expected) {
    double length = 0;
    GEOSLength(expected, &length);
    double slack = c->style.tolerance + 0.01 * (fabs(c->style.distance) + 2 * c->style.fillet);
    double allowed = slack * (length + outlines_perimeter(&c->result)) + 1e-3;
    require(c, geos_area_apart(geos_of_result(&c->result), expected, 0) <= allowed,
            "GEOS disagrees");
    compared++;
}

static void check_corners(Case *c) {
    c->style.join = (JoinStyle)between(c, 0, 3);
    offset_at_random(c);
    bool boxy = c->source.kind == SHAPES_BOXES || c->source.kind == SHAPES_NESTED;
    if (c->style.join == JOIN_ROUND ? has_hairlines(c) : !boxy) return;
    if (c->style.distance > 0 && c->style.join != JOIN_BEVEL)
        require_like_buffer(c,
                            geos_buffer(geos_of_input(&c->a, 0), c->style.distance, c->style.join));
}

// A filleted outline holds the plain one, and adds only what a circle of that radius cannot reach.
static void check_fillet(Case *c) {
    c->style.fillet = between(c, 0.05, 2);
    offset_at_random(c);
    if (has_hairlines(c)) return;
    double slack = 2 * c->style.tolerance;
    for (int i = 0; i < SAMPLES; i++) {
        double x, y;
        sample(c, 3, &x, &y);
        double error = offset_error(c, &c->b, x, y);
        bool covered = input_covers(&c->result, x, y);
        require(c, covered || error > -slack, "the fillet has eaten into the outline");
        require(c, !covered || c->style.distance < 0 || error < c->style.fillet + slack,
                "the fillet has filled open space");
    }
}

static void run_property(void **state) {
    run_cases(*(void (**)(Case *)) * state);
}

int main(int count, char **arguments) {
    if (getenv("ALULA_SANITIZED")) cases_each = 200;
    if (count > 1) cases_each = strtoull(arguments[1], NULL, 10);
    if (count > 2) first_seed = strtoull(arguments[2], NULL, 10);
    if (count > 3) cmocka_set_test_filter(arguments[3]);
    static struct {
        void (*check)(Case *);
        const char *name;
    } properties[] = {{check_union, "union"},
                      {check_difference, "difference"},
                      {check_intersection, "intersection"},
                      {check_round_offset, "round offset"},
                      {check_corners, "joins"},
                      {check_fillet, "fillet"}};
    struct CMUnitTest tests[COUNT_OF(properties)];
    for (size_t i = 0; i < COUNT_OF(properties); i++)
        tests[i] = (struct CMUnitTest){.name = properties[i].name,
                                       .test_func = run_property,
                                       .initial_state = &properties[i].check};
    initGEOS(NULL, NULL);
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    print_message("%llu results were compared with GEOS's.\n", (unsigned long long)compared);
    finishGEOS();
    return failures;
}
