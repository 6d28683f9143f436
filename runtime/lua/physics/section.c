#include "lua/physics/section.h"

#include "lua/path/outline_values.h"
#include "lua/path/scratch.h"
#include "lua/physics/filter.h"
#include "lua/physics/handles.h"

typedef struct {
    Vec3 origin, normal;
    double radius, tolerance, clearance, fillet;
    Filter filter;
} PlaneOptions;

#define PLANE_OPTIONS                                                                              \
    OPTION_POINT(PlaneOptions, origin), OPTION_VEC3(PlaneOptions, normal), FILTER_OPTIONS

static PlaneOptions read_plane(lua_State *L, const char *function, const Option *options) {
    PlaneOptions plane = {
        .normal = {0, 1, 0}, .radius = 100, .tolerance = 0.001, .clearance = 1, .fillet = 1};
    read_options(L, 2, function, options, &plane);
    read_filter(L, 2, function, &plane.filter);
    if (vec3_length(plane.normal) < 1e-9) raise_error(L, "%s: normal must not be zero", function);
    plane.normal = vec3_unit_or(plane.normal, plane.normal);
    return plane;
}

static int find_section(lua_State *L, void *shapes) {
    static const Option OPTIONS[] = {
        PLANE_OPTIONS,
        OPTION_RANGE(PlaneOptions, radius, 0, WORLD_EXTENT),
        OPTION_RANGE(PlaneOptions, tolerance, PATH_FINEST_TOLERANCE, 1),
        {0}};
    World *world = check_object(L, 1, "world:section", &WORLD_CLASS);
    PlaneOptions plane = read_plane(L, "world:section", OPTIONS);
    // With room for the strips of open meshes, so that alula.path accepts every point.
    double radius = minimum(plane.radius, WORLD_EXTENT - 2 * plane.tolerance);
    Window window = window_at(plane.origin, plane.normal, radius);
    Error error;
    if (!world_section(world, &window, plane.tolerance, &plane.filter, shapes, &error))
        raise_error(L, "world:section: %s", error.message);
    push_outlines(L, shapes);
    push_vec3(L, window.x_axis);
    push_vec3(L, window.y_axis);
    return 3;
}

static void release_shapes(void *shapes) {
    outlines_free(shapes);
}

int section_world(lua_State *L) {
    return call_with_scratch(L, find_section, &(Outlines){0}, release_shapes);
}

typedef struct {
    lua_State *L;
    const Window *window;
    int points; // in the line on top of the stack, or 0 with none begun
} LineWriter;

static void write_point(LineWriter *writer, const TrackPoint *edge, double part) {
    if (!writer->points) lua_newtable(writer->L);
    push_vec3(writer->L, window_point(writer->window, lerp(edge[0].x, edge[1].x, part),
                                      lerp(edge[0].y, edge[1].y, part)));
    lua_rawseti(writer->L, -2, ++writer->points);
}

static void end_line(LineWriter *writer, bool closed) {
    if (!writer->points) return;
    set_boolean(writer->L, "closed", closed);
    lua_rawseti(writer->L, -2, (int)lua_objlen(writer->L, -2) + 1);
    writer->points = 0;
}

static void write_edge(LineWriter *writer, const TrackPoint *edge, double radius) {
    double x = edge[1].x - edge[0].x, y = edge[1].y - edge[0].y, squared = x * x + y * y;
    double nearest = -(edge->x * x + edge->y * y) / squared;
    double room =
        nearest * nearest + (radius * radius - edge->x * edge->x - edge->y * edge->y) / squared;
    double enter = maximum(nearest - sqrt(maximum(room, 0)), 0);
    double leave = minimum(nearest + sqrt(maximum(room, 0)), 1);
    if (enter < leave) {
        if (!writer->points) write_point(writer, edge, enter);
        write_point(writer, edge, leave);
    }
    if (enter >= leave || leave < 1) end_line(writer, false);
}

void add_track_lines(lua_State *L, const Track *track, const Window *window, double radius) {
    LineWriter writer = {L, window, 0};
    const TrackPoint *points = track->points.at;
    size_t edges = track->points.count - 1, outside = 0;
    while (outside < edges && maths_hypot(points[outside].x, points[outside].y) <= radius)
        outside++;
    for (size_t i = 0; i < edges; i++) write_edge(&writer, &points[(outside + i) % edges], radius);
    end_line(&writer, outside == edges);
}

int track_world(lua_State *L) {
    static const Option OPTIONS[] = {
        PLANE_OPTIONS,
        OPTION_RANGE(PlaneOptions, radius, 0, TRACK_RADIUS_LIMIT),
        OPTION_RANGE(PlaneOptions, clearance, TRACK_LEAST_SIZE, TRACK_SIZE_LIMIT),
        OPTION_RANGE(PlaneOptions, fillet, 0, TRACK_SIZE_LIMIT),
        {0}};
    World *world = check_object(L, 1, "world:tracks", &WORLD_CLASS);
    PlaneOptions plane = read_plane(L, "world:tracks", OPTIONS);
    TrackRequest request =
        track_request(plane.origin, plane.normal, plane.radius, plane.clearance, plane.fillet);
    request.filter = &plane.filter;
    TrackSet set;
    Error error;
    if (!world_tracks(world, &request, &set, &error))
        raise_error(L, "world:tracks: %s", error.message);
    lua_newtable(L);
    for (size_t i = 0; i < set.count; i++)
        add_track_lines(L, &set.tracks[i], &request.window, plane.radius);
    return 1;
}
