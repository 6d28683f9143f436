// alula.path: polygon union, difference, intersection and offset, and tracks.
#include "lua/object.h"
#include "lua/options.h"
#include "lua/path/outline_values.h"
#include "lua/path/scratch.h"
#include "path/track.h"

typedef struct {
    PathWorkspace *workspace;
    Outlines a, b, result;
    Error error;
} PathCall;

static void release_call(void *scratch) {
    PathCall *call = scratch;
    path_workspace_free(call->workspace);
    outlines_free(&call->a);
    outlines_free(&call->b);
    outlines_free(&call->result);
}

// Upvalue 1 is the operation.
static int call_operation(lua_State *L) {
    ScratchBinding *const *operation = lua_touserdata(L, lua_upvalueindex(1));
    PathCall call = {.workspace = path_workspace_new()};
    return call_with_scratch(L, *operation, &call, release_call);
}

static int finish(lua_State *L, const PathCall *call, const char *function, bool done) {
    if (!done) raise_error(L, "%s: %s", function, call->error.message);
    push_outlines(L, &call->result);
    return 1;
}

static int unite(lua_State *L, void *scratch) {
    PathCall *call = scratch;
    check_outlines(L, 1, "path.union: shapes", &call->a);
    return finish(L, call, "path.union",
                  path_union(call->workspace, &call->a, &call->result, &call->error));
}

static int difference(lua_State *L, void *scratch) {
    PathCall *call = scratch;
    check_outlines(L, 1, "path.difference: a", &call->a);
    check_outlines(L, 2, "path.difference: b", &call->b);
    return finish(
        L, call, "path.difference",
        path_difference(call->workspace, &call->a, &call->b, &call->result, &call->error));
}

static int intersection(lua_State *L, void *scratch) {
    PathCall *call = scratch;
    check_outlines(L, 1, "path.intersection: a", &call->a);
    check_outlines(L, 2, "path.intersection: b", &call->b);
    return finish(
        L, call, "path.intersection",
        path_intersection(call->workspace, &call->a, &call->b, &call->result, &call->error));
}

static int offset(lua_State *L, void *scratch) {
    static const char *const JOINS[] = {"round", "miter", "bevel", NULL};
    static const Option OPTIONS[] = {
        OPTION_CHOICE(OffsetStyle, join, JOINS),
        OPTION_RANGE(OffsetStyle, tolerance, PATH_FINEST_TOLERANCE, NUMBER_LIMIT),
        OPTION_RANGE(OffsetStyle, fillet, 0, WORLD_EXTENT),
        OPTION_RANGE(OffsetStyle, miter_limit, 1, 100),
        {0}};
    PathCall *call = scratch;
    OffsetStyle style = OFFSET_DEFAULTS;
    style.distance = check_range(L, 2, "path.offset: distance", -WORLD_EXTENT, WORLD_EXTENT);
    read_options(L, 3, "path.offset", OPTIONS, &style);
    check_outlines(L, 1, "path.offset: shapes", &call->a);
    return finish(L, call, "path.offset",
                  path_offset(call->workspace, &call->a, style, &call->result, &call->error));
}

static const Class TRACK;

static int length(lua_State *L) {
    lua_pushnumber(L, track_length(check_object(L, 1, "track:length", &TRACK)));
    return 1;
}

static int at(lua_State *L) {
    const Track *track = check_object(L, 1, "track:at", &TRACK);
    TrackPlace place = track_at(track, check_number(L, 2, "track:at: s"));
    lua_pushnumber(L, place.x);
    lua_pushnumber(L, place.y);
    lua_pushnumber(L, place.tangent_x);
    lua_pushnumber(L, place.tangent_y);
    return 4;
}

static int nearest(lua_State *L) {
    const Track *track = check_object(L, 1, "track:nearest", &TRACK);
    double x = check_number(L, 2, "track:nearest: x"), y = check_number(L, 3, "track:nearest: y");
    TrackNearest found = track_nearest(track, x, y);
    lua_pushnumber(L, found.s);
    lua_pushnumber(L, found.distance);
    return 2;
}

static const luaL_Reg TRACK_METHODS[] = {{"length", length}, {"at", at}, {"nearest", nearest}, {0}};
static const Class TRACK = {.name = "track", .size = sizeof(Track), .methods = TRACK_METHODS};

// The track's arrays are a userdata, so that the collector knows their size. With room reserved
// for every point, the track never reallocates them.
static Track *push_track(lua_State *L, size_t points) {
    Track *track = push_object(L, &TRACK);
    push_object_links(L, -1);
    track_use_memory(track, lua_newuserdata(L, track_memory_size(points)), points);
    lua_rawseti(L, -2, 1);
    lua_pop(L, 1);
    return track;
}

static int new_track(lua_State *L) {
    RingName name = {.what = "path.track: ring"};
    int count = check_ring_size(L, 1, name);
    Track *track = push_track(L, count);
    for (int i = 0; i < count; i++) {
        double xy[2];
        check_ring_point(L, 1, name, i, xy);
        track_add_point(track, xy[0], xy[1]);
    }
    if (!track_close(track)) raise_error(L, "%s needs at least two different points", name.what);
    return 1;
}

int open_path(lua_State *L) {
    static const struct {
        const char *name;
        ScratchBinding *run;
    } OPERATIONS[] = {{"union", unite},
                      {"difference", difference},
                      {"intersection", intersection},
                      {"offset", offset}};
    static const luaL_Reg FUNCTIONS[] = {{"track", new_track}, {0}};
    luaL_newlib(L, FUNCTIONS);
    for (size_t i = 0; i < COUNT_OF(OPERATIONS); i++) {
        lua_pushlightuserdata(L, (void *)&OPERATIONS[i].run);
        lua_pushcclosure(L, call_operation, 1);
        lua_setfield(L, -2, OPERATIONS[i].name);
    }
    set_number(L, "point_limit", PATH_POINT_LIMIT);
    set_number(L, "grid", grid_metres(1));
    return 1;
}
