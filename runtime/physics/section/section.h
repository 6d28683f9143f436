// Cuts a world's solids with a plane, and finds the tracks that run round them.
#pragma once

#include "path/path.h"
#include "path/track.h"
#include "physics/filter.h"
#include "physics/world.h"

// The part of a plane within `radius` of its origin along both axes.
typedef struct {
    Vec3 origin, normal;
    Vec3 x_axis, y_axis; // x × y = normal
    double radius;       // at most WORLD_EXTENT
} Window;

Window window_at(Vec3 origin, Vec3 unit_normal, double radius);

static inline Vec3 window_direction(const Window *window, double x, double y) {
    return vec3_along(vec3_scale(window->x_axis, x), window->y_axis, y);
}

static inline Vec3 window_point(const Window *window, double x, double y) {
    return vec3_add(window->origin, window_direction(window, x, y));
}

// A vector's parts along the x axis, the y axis and the normal.
static inline Vec3 window_parts(const Window *window, Vec3 v) {
    return vec3(vec3_dot(v, window->x_axis), vec3_dot(v, window->y_axis),
                vec3_dot(v, window->normal));
}

typedef struct Sections Sections;

// Every solid in the window, united. An open mesh gives a strip twice the tolerance wide.
bool world_section(World *world, const Window *window, double tolerance, const Filter *filter,
                   Outlines *shapes, Error *error);

// In metres.
#define TRACK_LEAST_SIZE 0.05  // of the clearance and of the fillet
#define TRACK_SIZE_LIMIT 100.0 // likewise
#define TRACK_RADIUS_LIMIT 4096.0

typedef struct {
    Window window;
    double clearance, fillet;
    // Cuts only the triangles near the window, so that the cost is free of a mesh's size. A large
    // mesh is then a shell, and gets tracks on its inside too.
    bool nearby_only;
    const Filter *filter; // may be NULL
} TrackRequest;

// Each runs with its wall on the left, seen from the side that the normal points to.
typedef struct {
    const Track *tracks;
    size_t count;
    const uint32_t *slots; // of the colliders that were cut
    size_t slot_count;
} TrackSet;

// For tracks that are true within `radius` of the origin. Further out, the window's border bends
// them.
TrackRequest track_request(Vec3 origin, Vec3 unit_normal, double radius, double clearance,
                           double fillet);

// The tracks round the colliders that can be ridden. The result depends only on the request and
// the colliders; recent ones are remembered. It lasts until the world's next section or tracks.
bool world_tracks(World *world, const TrackRequest *request, TrackSet *set, Error *error);

typedef struct {
    const Track *track;
    double s, distance;
} TrackFoot;

// The nearest place that does not run against `along`, which may be zero. With none, the distance
// is infinite.
TrackFoot track_set_nearest(const TrackSet *set, const Window *window, Vec3 point, Vec3 along);
