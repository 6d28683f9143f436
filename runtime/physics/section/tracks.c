// A track is the path of a ball that rolls round the walls. Its centre follows their sections,
// grown by the clearance plus the fillet, and the track lies one fillet inside that.
#include "physics/section/cutter.h"

// Sections and fillets err toward the wall and growing errs away, so the sum stays within 5 mm.
#define SECTION_TOLERANCE 0.001
#define GROWING_TOLERANCE 0.004
#define FILLET_TOLERANCE 0.002

TrackRequest track_request(Vec3 origin, Vec3 unit_normal, double radius, double clearance,
                           double fillet) {
    fillet = maximum(fillet, TRACK_LEAST_SIZE);
    radius = minimum(radius, TRACK_RADIUS_LIMIT) + clearance + 2 * fillet;
    return (TrackRequest){window_at(origin, unit_normal, radius), clearance, fillet, false};
}

// Drops the colliders that are not ridden, and sums up all that the tracks depend on.
static uint64_t choose_walls(const World *world, const TrackRequest *request, IndexList *slots) {
    Hash hash = {0};
    hash_bytes(&hash, request, offsetof(TrackRequest, nearby_only));
    hash_integer(&hash, request->nearby_only);
    size_t kept = 0;
    for (size_t i = 0; i < slots->count; i++) {
        const Collider *collider = &world->slots[slots->at[i]];
        if (collider->surface != SURFACE_WALL) continue;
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

static bool cut_walls(const World *world, Sections *sections, CachedTracks *set, Error *error) {
    Cutter *cutter = &sections->cutter;
    for (size_t i = 0; i < sections->slots.count; i++) {
        uint32_t slot = sections->slots.at[i];
        size_t rings = cutter->shapes.rings.count + cutter->lines.rings.count;
        if (!cut_collider(cutter, &world->slots[slot], error)) return false;
        if (cutter->shapes.rings.count + cutter->lines.rings.count > rings)
            LIST_PUSH(set->slots, slot);
    }
    return true;
}

static bool build_set(const World *world, Sections *sections, const TrackRequest *request,
                      CachedTracks *set, Error *error) {
    Cutter *cutter = &sections->cutter;
    Outlines *grown = &sections->grown;
    set->key = set->count = set->slots.count = 0;
    cutter_begin(cutter, &request->window, SECTION_TOLERANCE, request->nearby_only);
    if (!cut_walls(world, sections, set, error) ||
        !path_surround(cutter->workspace, &cutter->shapes, &cutter->lines,
                       request->clearance + request->fillet, GROWING_TOLERANCE, grown, error))
        return false;
    for (size_t i = 0; i < grown->rings.count; i++) {
        if (set->count == set->tracks.count) LIST_PUSH(set->tracks, (Track){0});
        set->count +=
            track_inside_ring(&set->tracks.at[set->count], outlines_ring(grown, i),
                              grown->rings.at[i].count, request->fillet, FILLET_TOLERANCE);
    }
    return true;
}

bool world_tracks(World *world, const TrackRequest *request, TrackSet *set, Error *error) {
    Sections *sections = find_solids(world, &request->window);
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
