// A track is the path of a ball that rolls round the walls. Its centre follows their sections,
// grown by the clearance plus the fillet, and the track lies one fillet inside that.
#include "physics/section/cutter.h"

// Sections and fillets err toward the wall and growing errs away, so the sum stays within 5 mm.
#define SECTION_TOLERANCE 0.001
#define GROWING_TOLERANCE 0.004
#define FILLET_TOLERANCE 0.002

// A ledge just above or below the plane would strike a rider, so two more planes are cut, this many
// clearances to each side. They are grown less: by the width that a ball of the clearance has
// there.
#define SIDE_DEPTH 0.6
#define SIDE_WIDTH 0.8

enum { LONGEST_SHIFT = 64 }; // between the starts of two rings that are compared

TrackRequest track_request(Vec3 origin, Vec3 unit_normal, double radius, double clearance,
                           double fillet) {
    fillet = maximum(fillet, TRACK_LEAST_SIZE);
    radius = minimum(radius, TRACK_RADIUS_LIMIT) + clearance + 2 * fillet;
    return (TrackRequest){window_at(origin, unit_normal, radius), clearance, fillet, false, NULL};
}

// Drops the colliders that are not ridden, and sums up all that the tracks depend on.
static uint64_t choose_walls(const World *world, const TrackRequest *request, IndexList *slots) {
    Hash hash = {0};
    hash_bytes(&hash, request, offsetof(TrackRequest, nearby_only));
    hash_integer(&hash, request->nearby_only);
    size_t kept = 0;
    for (size_t i = 0; i < slots->count; i++) {
        const Collider *collider = &world->slots[slots->at[i]];
        if (collider->surface != SURFACE_WALL || collider->body) continue;
        collider_hash(collider, &hash);
        slots->at[kept++] = slots->at[i];
    }
    slots->count = kept;
    return hash.value | 1; // zero marks an empty set
}

// The set with this key, or else the one longest unused.
static CachedTracks *find_set(Sections *sections, uint64_t key) {
    CachedTracks *oldest = sections->cache;
    for (CachedTracks *set = sections->cache; set < sections->cache + CACHED_TRACK_SETS; set++) {
        if (set->key == key) return set;
        if (set->last_used < oldest->last_used) oldest = set;
    }
    return oldest;
}

static size_t rings_cut(const Sections *sections) {
    return sections->middle.shapes.rings.count + sections->middle.lines.rings.count +
           sections->sides.shapes.rings.count + sections->sides.lines.rings.count;
}

static bool are_near(GridPoint a, GridPoint b, double metres) {
    double x = grid_metres(a.x - b.x), y = grid_metres(a.y - b.y);
    return x * x + y * y <= metres * metres;
}

// Whether the two rings have as many points, each near its like.
static bool rings_match(const Outlines *a, const Outlines *b, double metres) {
    size_t count = LIST_LAST(a->rings).count;
    if (count != LIST_LAST(b->rings).count) return false;
    const GridPoint *from = &LIST_LAST(a->points) + 1 - count,
                    *to = &LIST_LAST(b->points) + 1 - count;
    for (size_t shift = 0; shift < count && shift < LONGEST_SHIFT; shift++) {
        size_t matched = 0;
        while (matched < count && are_near(from[matched], to[(matched + shift) % count], metres))
            matched++;
        if (matched == count) return true;
    }
    return false;
}

// Beside a nearly upright wall, a side's ring grows to within the middle's and would add nothing.
static void drop_repeat(Outlines *sides, size_t first, const Outlines *middle, double clearance) {
    if (sides->rings.count != first + 1 || middle->rings.count == 0 ||
        LIST_LAST(middle->rings).hole || !rings_match(sides, middle, (1 - SIDE_WIDTH) * clearance))
        return;
    sides->points.count = sides->rings.at[--sides->rings.count].first;
}

static bool cut_wall(Sections *sections, const Collider *wall, const TrackRequest *request,
                     Error *error) {
    Window window = request->window;
    if (!cut_collider(&sections->cutter, wall, window, &sections->middle, error)) return false;
    for (int side = -1; side <= 1; side += 2) {
        size_t first = sections->sides.shapes.rings.count;
        window.origin = vec3_along(request->window.origin, window.normal,
                                   side * SIDE_DEPTH * request->clearance);
        if (!cut_collider(&sections->cutter, wall, window, &sections->sides, error)) return false;
        drop_repeat(&sections->sides.shapes, first, &sections->middle.shapes, request->clearance);
    }
    return true;
}

// Far from the walls, the three slices' curves would nearly coincide and cross many times. So the
// middle one is first grown by only what it has over the others, and they are united there.
static bool grow_slices(Sections *sections, const TrackRequest *request, Error *error) {
    PathWorkspace *workspace = sections->cutter.workspace;
    Slice *middle = &sections->middle, *sides = &sections->sides;
    Outlines *grown = &sections->grown;
    double whole = request->clearance + request->fillet,
           extra = (1 - SIDE_WIDTH) * request->clearance;
    if (sides->shapes.rings.count + sides->lines.rings.count == 0)
        return path_surround(workspace, &middle->shapes, &middle->lines, whole, GROWING_TOLERANCE,
                             grown, error);
    if (!path_surround(workspace, &middle->shapes, &middle->lines, extra, GROWING_TOLERANCE / 4,
                       grown, error))
        return false;
    outlines_append(grown, &sides->shapes);
    return path_union(workspace, grown, &sides->shapes, error) &&
           path_surround(workspace, &sides->shapes, &sides->lines, whole - extra,
                         GROWING_TOLERANCE * 3 / 4, grown, error);
}

static bool build_set(const World *world, Sections *sections, const TrackRequest *request,
                      CachedTracks *set, Error *error) {
    set->key = set->count = set->slots.count = 0;
    sections->cutter.tolerance = SECTION_TOLERANCE;
    sections->cutter.nearby_only = request->nearby_only;
    for (size_t i = 0; i < sections->slots.count; i++) {
        size_t rings = rings_cut(sections);
        if (!cut_wall(sections, &world->slots[sections->slots.at[i]], request, error)) return false;
        if (rings_cut(sections) > rings) LIST_PUSH(set->slots, sections->slots.at[i]);
    }
    Outlines *grown = &sections->grown;
    if (!grow_slices(sections, request, error)) return false;
    for (size_t i = 0; i < grown->rings.count; i++) {
        if (set->count == set->tracks.count) LIST_PUSH(set->tracks, (Track){0});
        set->count +=
            track_inside_ring(&set->tracks.at[set->count], outlines_ring(grown, i),
                              grown->rings.at[i].count, request->fillet, FILLET_TOLERANCE);
    }
    return true;
}

bool world_tracks(World *world, const TrackRequest *request, TrackSet *set, Error *error) {
    Sections *sections =
        begin_sections(world, &request->window, SIDE_DEPTH * request->clearance, request->filter);
    uint64_t key = choose_walls(world, request, &sections->slots);
    CachedTracks *cached = find_set(sections, key);
    if (cached->key != key && !build_set(world, sections, request, cached, error)) return false;
    cached->key = key;
    cached->last_used = ++sections->uses;
    *set = (TrackSet){cached->tracks.at, cached->count, cached->slots.at, cached->slots.count};
    return true;
}

TrackFoot track_set_nearest(const TrackSet *set, const Window *window, Vec3 point, Vec3 along) {
    point = window_parts(window, vec3_sub(point, window->origin));
    along = window_parts(window, along);
    TrackFoot foot = {.distance = INFINITY};
    for (size_t i = 0; i < set->count; i++) {
        const Track *track = &set->tracks[i];
        TrackNearest found = track_nearest_along(track, point.x, point.y, along.x, along.y);
        if (found.distance < foot.distance) foot = (TrackFoot){track, found.s, found.distance};
    }
    return foot;
}
