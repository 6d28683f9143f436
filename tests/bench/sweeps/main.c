// Sweeps and rays beside Bullet's and Embree's, by CPU time, interleaved, best of several.
#include "bench/measure.h"
#include "bench/script.h"
#include "embree.h"
#include "lua/physics/handles.h"
#include "scenes.h"

#include <stdio.h>

enum { QUERIES = 20000, ROUNDS = 6 };

#define RADIUS 0.5
#define AGREEMENT 0.05 // metres; Bullet's casts are iterative, and in floats
#define LEAST_AGREEING 0.99
#define SLOW_ROUND 1.0 // seconds: a peer that takes longer runs only one round

// Each is timed with its whole loop, and reads its queries from a list.
enum { BY_CAST, BY_BATCH, BY_SWEEP, WAYS };
static const char *const SCRIPTS[WAYS] = {
    "return function(world, radius, at)\n"
    "  local sum = 0\n"
    "  for i = 6, #at, 6 do\n"
    "    sum = sum + (world:cast(at[i-5], at[i-4], at[i-3], at[i-2], at[i-1], at[i], radius) or "
    "1)\n"
    "  end\n"
    "  return sum\n"
    "end",
    "local fractions = {}\n"
    "return function(world, radius, at)\n"
    "  local sum = 0\n"
    "  world:cast_all(at, fractions, radius)\n"
    "  for i = 1, #fractions do sum = sum + (fractions[i] or 1) end\n"
    "  return sum\n"
    "end",
    "return function(world, radius, ends)\n"
    "  local sum = 0\n"
    "  for i = 1, #ends, 2 do\n"
    "    local hit = world:sweep(ends[i], ends[i + 1], radius)\n"
    "    sum = sum + (hit and hit.fraction or 1)\n"
    "  end\n"
    "  return sum\n"
    "end"};

typedef struct {
    Vec3 from, to;
    double ours, theirs, embree;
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

static double time_embree(const Embree *embree, Query *queries) {
    double start = cpu_seconds();
    for (Query *query = queries; query < queries + QUERIES; query++)
        query->embree = embree_ray(embree, query->from, query->to);
    return cpu_seconds() - start;
}

// The colliders were not added from Lua, so empty tables stand in for their handles.
static void push_script(lua_State *L, int way, const World *world, const Query *queries,
                        double radius) {
    script_push(L, SCRIPTS[way]);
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
        Vec3 end = i % 2 ? queries[i / 2].to : queries[i / 2].from;
        for (int axis = 0; axis < (way == BY_SWEEP ? 1 : 3); axis++) {
            if (way == BY_SWEEP)
                push_vec3(L, end);
            else
                lua_pushnumber(L, (double[]){end.x, end.y, end.z}[axis]);
            append_to_list(L);
        }
    }
}

typedef struct {
    Scene scene, large;
    Peer *peer;
    Embree *embree; // if the scene is one mesh
} Contest;

typedef struct {
    double ours, larger, bullet, embree, lua[WAYS], lua_sums[WAYS];
} Times;

// Each runs twice in a row, so that none finds the caches full of another's scene.
#define KEEP_BEST(best, time)                                                                      \
    for (int twice = 0; twice < 2; twice++) (best) = minimum(best, time)

static Times time_all(Contest *contest, Query *queries, double length, double radius) {
    static Query large_queries[QUERIES];
    make_queries(&contest->scene, queries, length);
    if (contest->large.start) make_queries(&contest->large, large_queries, length);
    lua_State *L = script_open();
    for (int way = 0; way < WAYS; way++)
        push_script(L, way, &contest->scene.world, queries, radius);
    Times times = {INFINITY, INFINITY, INFINITY, INFINITY, {INFINITY, INFINITY, INFINITY}, {0}};
    for (int round = 0; round < ROUNDS; round++) {
        KEEP_BEST(times.ours, time_ours(&contest->scene.world, queries, radius));
        for (int way = 0; way < WAYS; way++)
            KEEP_BEST(times.lua[way], script_time(L, 1 + 4 * way, 3, &times.lua_sums[way]));
        if (round == 0 || times.bullet < SLOW_ROUND)
            KEEP_BEST(times.bullet, time_peer(contest->peer, queries, radius));
        if (contest->embree && radius == 0)
            KEEP_BEST(times.embree, time_embree(contest->embree, queries));
        if (contest->large.start)
            KEEP_BEST(times.larger, time_ours(&contest->large.world, large_queries, radius));
    }
    script_close(L);
    return times;
}

static void print_row(const Times *times, double length, double radius, const char *peer,
                      double theirs) {
    printf("| %.0f m %s | %s, %.0f ns | %.2f× | **%.2f×** | %.2f× | %.2f× |", length,
           radius > 0 ? "sweep" : "ray", peer, theirs * 1e9 / QUERIES, theirs / times->ours,
           theirs / times->lua[BY_CAST], theirs / times->lua[BY_BATCH],
           theirs / times->lua[BY_SWEEP]);
    printf(times->larger < INFINITY ? " %.0f ns | %.1f× |\n" : " %.0f ns | |\n",
           times->ours * 1e9 / QUERIES, times->larger / times->ours);
}

static void compare(Contest *contest, double length, double radius) {
    static Query queries[QUERIES];
    Times times = time_all(contest, queries, length, radius);
    double with_bullet = 0, with_embree = 0, sum = 0;
    for (const Query *query = queries; query < queries + QUERIES; query++) {
        with_bullet += fabs(query->ours - query->theirs) * length <= AGREEMENT;
        with_embree += fabs(query->ours - query->embree) * length <= AGREEMENT;
        sum += query->ours;
    }
    print_row(&times, length, radius, "Bullet", times.bullet);
    if (times.embree < INFINITY) print_row(&times, length, radius, "Embree", times.embree);
    require(with_bullet >= LEAST_AGREEING * QUERIES, "Bullet's results disagree");
    require(times.embree == INFINITY || with_embree >= LEAST_AGREEING * QUERIES,
            "Embree's results disagree");
    for (int way = 0; way < WAYS; way++)
        require(sum == times.lua_sums[way], "the results from Lua disagree");
}

static void run_scene(const char *name, Scene (*make)(double)) {
    Contest contest = {0};
    peak_begin();
    contest.scene = make(1);
    double peak = peak_end();
    if (make != make_land) contest.large = make(10);
    peak_begin();
    contest.peer = peer_of(&contest.scene.world);
    printf("\n%s takes %.1f MB at the peak of building, and Bullet %.1f MB.\n", name, peak,
           peak_end());
    if (make == make_terrain) contest.embree = embree_new(contest.scene.world.slots[0].mesh);
    puts("\n| Query | Peer | From C | `cast` | `cast_all` | `sweep` | Ours, from C | Ten times the "
         "size |"
         "\n|---|---|---|---|---|---|---|---|");
    compare(&contest, 20, RADIUS);
    compare(&contest, 1, RADIUS);
    compare(&contest, 20, 0);
    compare(&contest, 100, 0);
    embree_free(contest.embree);
    peer_free(contest.peer);
    world_free(&contest.scene.world);
    world_free(&contest.large.world);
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

// With an argument, it runs only the scene of that name.
int main(int argc, char **argv) {
    static const struct {
        const char *name;
        Scene (*make)(double);
    } SCENES[] = {
        {"Mesh", make_terrain}, {"Grid", make_grid}, {"Land", make_land}, {"Mixed", make_mixed}};
    for (size_t i = 0; i < COUNT_OF(SCENES); i++)
        if (argc < 2 || strcmp(argv[1], SCENES[i].name) == 0)
            run_scene(SCENES[i].name, SCENES[i].make);
    time_snapshots();
}
