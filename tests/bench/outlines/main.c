// Offsets beside Clipper and GEOS, by CPU time, interleaved, best of several.
#include "bench/measure.h"
#include "bench/script.h"
#include "lua/path/outline_values.h"
#include "peers.h"
#include "rebuild.h"
#include "workloads.h"

#include <stdio.h>

enum { ROUNDS = 5 };

#define DISTANCE 1.5

static const char SCRIPT[] = "local path = require 'alula.path'\n"
                             "return function(shapes, distance, fillet)\n"
                             "  return #path.offset(shapes, distance, { fillet = fillet })\n"
                             "end";

// With a new workspace, as a call from Lua has.
static Outcome run_ours(const Outlines *shapes, double fillet) {
    OffsetStyle style = OFFSET_DEFAULTS;
    style.distance = DISTANCE;
    style.fillet = fillet;
    Outlines result = {0};
    Error error;
    double start = cpu_seconds();
    PathWorkspace *workspace = path_workspace_new();
    require(path_offset(workspace, shapes, style, &result, &error), error.message);
    path_workspace_free(workspace);
    Outcome outcome = {.seconds = cpu_seconds() - start};
    for (size_t i = 0; i < result.rings.count; i++) {
        int64_t doubled = ring_double_area(outlines_ring(&result, i), result.rings.at[i].count);
        outcome.area += grid_metres(grid_metres((double)doubled / 2));
        outcome.shapes += doubled > 0;
    }
    outlines_free(&result);
    return outcome;
}

static double our_peak(const Outlines *shapes, double fillet) {
    peak_begin();
    run_ours(shapes, fillet);
    return peak_end();
}

static double peer_peak(Outcome (*run)(const Job *), const Job *job) {
    peak_begin();
    run(job);
    return peak_end();
}

static void keep_best(Outcome *best, Outcome outcome) {
    if (best->seconds == 0 || outcome.seconds < best->seconds) *best = outcome;
}

// In a new VM, so that the collector sees only this input. The first call grows its heap.
static void time_script(Outcome *best, const Outlines *shapes, double fillet) {
    lua_State *L = script_open();
    script_push(L, SCRIPT);
    push_outlines(L, shapes);
    lua_pushnumber(L, DISTANCE);
    lua_pushnumber(L, fillet);
    for (int i = 0; i < 3; i++) {
        Outcome outcome = {0};
        outcome.seconds = script_time(L, 1, lua_gettop(L) - 1, &outcome.shapes);
        keep_best(best, outcome);
    }
    script_close(L);
}

// `large` is the same work at ten times the size.
static void compare(const char *name, const Outlines *shapes, const Outlines *large, double fillet,
                    const char *goal) {
    uint32_t *sizes = memory_new(shapes->rings.count, sizeof *sizes);
    for (size_t i = 0; i < shapes->rings.count; i++) sizes[i] = shapes->rings.at[i].count;
    Job job = {&shapes->points.at->x,    sizes,    shapes->rings.count,
               GRID_PER_METRE,           DISTANCE, fillet,
               OFFSET_DEFAULTS.tolerance};

    Outcome ours = {0}, larger = {0}, clipper = {0}, geos = {0}, lua = {0}, larger_lua = {0};
    for (int round = 0; round < ROUNDS; round++) {
        time_script(&lua, shapes, fillet);
        time_script(&larger_lua, large, fillet);
        // Twice in a row, so that each size finds its own input in the caches.
        for (int i = 0; i < 2; i++) keep_best(&ours, run_ours(shapes, fillet));
        for (int i = 0; i < 2; i++) keep_best(&larger, run_ours(large, fillet));
        keep_best(&clipper, run_clipper(&job));
        keep_best(&geos, run_geos(&job));
    }
    double allowed = 2 * job.tolerance * geos.perimeter; // each may err by the tolerance
    require(fabs(ours.area - clipper.area) <= allowed, "Clipper's area disagrees");
    require(fabs(ours.area - geos.area) <= allowed, "GEOS's area disagrees");
    require(ours.shapes == lua.shapes, "the result from Lua disagrees");

    double peak = our_peak(shapes, fillet);
    printf("| %s | %s | %.1f ms, %.1f MB | **%.1f×**, %.0f MB | **%.1f×**, %.0f MB | %.2f× | "
           "%.1f×, %.1f×, %.1f× |\n",
           name, goal, ours.seconds * 1e3, peak, clipper.seconds / ours.seconds,
           peer_peak(run_clipper, &job), geos.seconds / ours.seconds, peer_peak(run_geos, &job),
           lua.seconds / ours.seconds, larger.seconds / ours.seconds,
           larger_lua.seconds / lua.seconds, our_peak(large, fillet) / peak);
    memory_free(sizes);
}

static void compare_rebuilds(const Outlines *level, const Outlines *large_level) {
    Rides *rides = rides_find(level), *large_rides = rides_find(large_level);
    Outcome whole = {0};
    double rebuild = INFINITY, large_rebuild = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        keep_best(&whole, run_ours(level, 0));
        rebuild = minimum(rebuild, rides_time(rides));
        large_rebuild = minimum(large_rebuild, rides_time(large_rides));
    }
    puts("\n| Work | Goal | Time | Share of level-2000 | In level-20000 |\n|---|---|---|---|---|");
    printf("| Rebuild a ridden track | 1/50, and no slower | %.0f µs | **1/%.0f** | %.2f× |\n",
           rebuild * 1e6, whole.seconds / rebuild, large_rebuild / rebuild);
    rides_free(rides);
    rides_free(large_rides);
}

int main(void) {
    Outlines level = {0}, large_level = {0}, coast = {0}, large_coast = {0};
    make_level(&level, 2000);
    make_level(&large_level, 20000);
    make_coast(&coast, 1);
    make_coast(&large_coast, 10);
    puts("\n| Work | Goal | Ours | To Clipper | To GEOS | Cost from Lua | Ten times the size: "
         "time, time from Lua, memory |\n|---|---|---|---|---|---|---|");
    compare("level-2000", &level, &large_level, 0, "8× Clipper; growth under 12×");
    compare("level-2000, fillet 1 m", &level, &large_level, 1, "10× Clipper");
    compare("coast", &coast, &large_coast, 0, "1× GEOS");
    compare_rebuilds(&level, &large_level);
    outlines_free(&level);
    outlines_free(&large_level);
    outlines_free(&coast);
    outlines_free(&large_coast);
}
