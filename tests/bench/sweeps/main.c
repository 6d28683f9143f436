// Sweeps and rays beside Bullet's, by CPU time, interleaved, best of several.
#include "bench/measure.h"
#include "bench/script.h"
#include "lua/physics/handles.h"
#include "scenes.h"

#include <stdio.h>

enum { QUERIES = 20000, ROUNDS = 6 };

#define RADIUS 0.5
#define AGREEMENT 0.05 // metres; Bullet's casts are iterative, and in floats
#define LEAST_AGREEING 0.99

static const char SCRIPT[] = "return function(world, radius, ends)\n"
                             "  local sum = 0\n"
                             "  for i = 1, #ends, 2 do\n"
                             "    local hit = world:sweep(ends[i], ends[i + 1], radius)\n"
                             "    sum = sum + (hit and hit.fraction or 1)\n"
                             "  end\n"
                             "  return sum\n"
                             "end";

typedef struct {
    Vec3 from, to;
    double ours, theirs;
} Query;

// None starts in a solid, where the two libraries promise different things.
static void make_queries(Scene *scene, Query *queries, double length) {
    uint64_t seed = 2;
    for (Query *query = queries; query < queries + QUERIES; query++) {
        Nearest nearest;
        do query->from = scene->start(scene, &seed);
        while (world_nearest(&scene->world, query->from, RADIUS + 0.05, NULL, &nearest));
        query->to = vec3_along(query->from, any_direction(&seed), length);
    }
}

static double time_ours(World *world, Query *queries, double radius) {
    double start = cpu_seconds();
    for (Query *query = queries; query < queries + QUERIES; query++) {
        Hit hit;
        query->ours =
            world_sweep(world, query->from, query->to, radius, NULL, &hit) ? hit.fraction : 1;
    }
    return cpu_seconds() - start;
}

static double time_peer(const Peer *peer, Query *queries, double radius) {
    double start = cpu_seconds();
    for (Query *query = queries; query < queries + QUERIES; query++)
        query->theirs = peer_sweep(peer, &query->from.x, &query->to.x, radius);
    return cpu_seconds() - start;
}

// The colliders were not added from Lua, so empty tables stand in for their handles.
static lua_State *open_script(const World *world, const Query *queries, double radius) {
    lua_State *L = script_open(SCRIPT);
    world_copy(push_object(L, &WORLD_CLASS), world);
    push_object_links(L, -1);
    for (size_t i = 0; i < world->slot_count; i++) {
        lua_newtable(L);
        append_to_list(L);
    }
    lua_pop(L, 1);
    lua_pushnumber(L, radius);
    lua_newtable(L);
    for (int i = 0; i < 2 * QUERIES; i++) {
        push_vec3(L, i % 2 ? queries[i / 2].to : queries[i / 2].from);
        append_to_list(L);
    }
    return L;
}

static void compare(Scene *scene, Scene *large, const Peer *peer, double length, double radius,
                    double goal) {
    static Query queries[QUERIES], large_queries[QUERIES];
    make_queries(scene, queries, length);
    make_queries(large, large_queries, length);
    lua_State *L = open_script(&scene->world, queries, radius);
    double ours = INFINITY, theirs = INFINITY, lua = INFINITY, larger = INFINITY, lua_sum = 0;
    // Each runs twice in a row, so that none finds the caches full of another's scene.
    for (int round = 0; round < ROUNDS; round++) {
        for (int i = 0; i < 2; i++) ours = minimum(ours, time_ours(&scene->world, queries, radius));
        for (int i = 0; i < 2; i++) lua = minimum(lua, script_time(L, &lua_sum));
        for (int i = 0; i < 2; i++) theirs = minimum(theirs, time_peer(peer, queries, radius));
        for (int i = 0; i < 2; i++)
            larger = minimum(larger, time_ours(&large->world, large_queries, radius));
    }
    script_close(L);
    double agreeing = 0, sum = 0;
    for (const Query *query = queries; query < queries + QUERIES; query++) {
        agreeing += fabs(query->ours - query->theirs) * length <= AGREEMENT;
        sum += query->ours;
    }
    printf("| %.0f m %s | %.0f× | %.0f ns | **%.1f×** | %.1f%% | %.0f ns | %.1f× | %.1f× |\n",
           length, radius > 0 ? "sweep" : "ray", goal, ours * 1e9 / QUERIES, theirs / ours,
           100 * agreeing / QUERIES, lua * 1e9 / QUERIES, theirs / lua, larger / ours);
    require(agreeing >= LEAST_AGREEING * QUERIES, "Bullet's results disagree");
    require(sum == lua_sum, "the results from Lua disagree");
}

static void run_scene(const char *name, Scene (*make)(double), double long_goal, double goal) {
    peak_begin();
    Scene scene = make(1);
    double peak = peak_end();
    peak_begin();
    Scene large = make(10);
    double large_peak = peak_end();
    peak_begin();
    Peer *peer = peer_of(&scene.world);
    double peer_peak = peak_end();
    printf("\n%s takes %.0f MB at the peak of building, and %.1f× that at ten times the size. "
           "Bullet takes %.0f MB.\n",
           name, peak, large_peak / peak, peer_peak);
    puts("\n| Query | Goal | Ours | To Bullet | Agree | From Lua | From Lua, to Bullet | Ten times "
         "the size |\n|---|---|---|---|---|---|---|---|");
    compare(&scene, &large, peer, 20, RADIUS, long_goal);
    compare(&scene, &large, peer, 1, RADIUS, goal);
    compare(&scene, &large, peer, 100, 0, goal);
    peer_free(peer);
    world_free(&scene.world);
    world_free(&large.world);
}

static void time_snapshots(void) {
    enum { COLLIDERS = 500, MESHES = 40, REPEATS = 200 };
    World world = make_village(COLLIDERS, MESHES);
    double best = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        double start = cpu_seconds();
        for (int i = 0; i < REPEATS; i++) {
            World saved = {0};
            world_copy(&saved, &world);
            world_copy(&world, &saved);
            world_tree(&world);
            world_free(&saved);
        }
        best = minimum(best, cpu_seconds() - start);
    }
    printf("\nTo save, restore and re-index %d colliders, %d of them meshes, takes %.0f µs.\n",
           COLLIDERS, MESHES, best / REPEATS * 1e6);
    world_free(&world);
}

int main(void) {
    run_scene("Terrain", make_terrain, 10, 3);
    run_scene("Mixed", make_mixed, 2, 2);
    time_snapshots();
}
