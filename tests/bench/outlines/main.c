// Offsets beside Clipper and GEOS, by CPU time, interleaved, best of several.
#include "base/scalar.h"
#include "path/path.h"
#include "peers.h"
#include "rebuild.h"
#include "workloads.h"

#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>

enum { ROUNDS = 7 };

static size_t heap_bytes(void) {
    struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

// With a new workspace, as a call from Lua has. It only grows, so its final size is its peak.
static Outcome run_ours(const Outlines *shapes, double fillet, double *bytes) {
    OffsetStyle style = OFFSET_DEFAULTS;
    style.distance = 1.5;
    style.fillet = fillet;
    Outlines result = {0};
    Error error;
    size_t heap = heap_bytes();
    double start = cpu_seconds();
    PathWorkspace *workspace = path_workspace_new();
    if (!path_offset(workspace, shapes, style, &result, &error)) {
        fprintf(stderr, "%s\n", error.message);
        exit(1);
    }
    Outcome outcome = {.seconds = cpu_seconds() - start};
    if (bytes) *bytes = (double)(heap_bytes() - heap);
    for (size_t i = 0; i < result.rings.count; i++)
        outcome.area += grid_metres(grid_metres(
            (double)ring_double_area(outlines_ring(&result, i), result.rings.at[i].count) / 2));
    path_workspace_free(workspace);
    outlines_free(&result);
    return outcome;
}

static void keep_best(Outcome *best, Outcome outcome) {
    if (best->seconds == 0 || outcome.seconds < best->seconds) *best = outcome;
}

static bool compare(const char *name, const Outlines *shapes, double fillet, const char *goal) {
    uint32_t *sizes = memory_new(shapes->rings.count, sizeof *sizes);
    for (size_t i = 0; i < shapes->rings.count; i++) sizes[i] = shapes->rings.at[i].count;
    Job job = {
        &shapes->points.at->x, sizes, shapes->rings.count, GRID_PER_METRE, 1.5, fillet, 0.01};
    Outcome ours = {0}, clipper = {0}, geos = {0};
    for (int round = 0; round < ROUNDS; round++) {
        keep_best(&ours, run_ours(shapes, fillet, NULL));
        keep_best(&clipper, run_clipper(&job));
        keep_best(&geos, run_geos(&job));
    }
    memory_free(sizes);
    bool agree = maximum(fabs(ours.area - clipper.area), fabs(ours.area - geos.area)) <=
                 2 * job.tolerance * geos.perimeter; // each may err by the tolerance
    printf("%-24s %6.2f ms  %5.1fx Clipper  %5.1fx GEOS  (goal: %s)%s\n", name, ours.seconds * 1e3,
           clipper.seconds / ours.seconds, geos.seconds / ours.seconds, goal,
           agree ? "" : "  AREAS DISAGREE");
    return agree;
}

static void compare_sizes(const Outlines *level, const Outlines *large_level) {
    Outcome small = {0}, large = {0};
    double small_bytes, large_bytes;
    for (int round = 0; round < ROUNDS; round++) {
        keep_best(&small, run_ours(level, 0, &small_bytes));
        keep_best(&large, run_ours(large_level, 0, &large_bytes));
    }
    printf(
        "%-24s %6.2f ms  %5.1fx the time and %.1fx the memory (%.1f MB) of level-2000  (goal: at "
        "most 12x)\n",
        "level-20000", large.seconds * 1e3, large.seconds / small.seconds,
        large_bytes / small_bytes, large_bytes / 1e6);

    double rebuild = time_rebuild(level), large_rebuild = time_rebuild(large_level);
    printf("%-24s %6.3f ms  1/%.0f of level-2000, and %.2fx that in level-20000  (goal: 1/50, and "
           "1x)\n",
           "ridden track, rebuilt", rebuild * 1e3, small.seconds / rebuild,
           large_rebuild / rebuild);
}

int main(void) {
    Outlines level = {0}, large_level = {0}, coast = {0};
    make_level(&level, 2000);
    make_level(&large_level, 20000);
    make_coast(&coast);
    bool agree = compare("level-2000", &level, 0, "8x Clipper");
    agree &= compare("level-2000, fillet 1 m", &level, 1, "10x Clipper");
    agree &= compare("coast", &coast, 0, "1x GEOS");
    compare_sizes(&level, &large_level);
    outlines_free(&level);
    outlines_free(&large_level);
    outlines_free(&coast);
    return !agree;
}
