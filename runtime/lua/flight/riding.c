// body.riding and body:track
#include "lua/flight/handles.h"
#include "lua/physics/handles.h"
#include "lua/physics/section.h"
#include "motion/ride/ride.h"

// Pushes the world of the body at index 1, if the body is riding in it.
static World *push_ridden_world(lua_State *L, const Body *body) {
    push_object_links(L, 1);
    lua_rawgeti(L, -1, LINK_WORLD);
    return ride_active(&body->ride) ? to_object(L, -1, &WORLD_CLASS) : NULL;
}

void push_riding(lua_State *L, void *body) {
    Ride ride = ((const Body *)body)->ride;
    World *world = push_ridden_world(L, body);
    int world_index = lua_gettop(L);
    if (!world) {
        lua_pushnil(L);
        return;
    }
    lua_createtable(L, 0, 8);
    if (world_collider(world, ride.collider)) {
        push_collider(L, world_index, ride.collider);
        lua_setfield(L, -2, "collider");
    }
    set_vec3(L, "point", ride.wall.point);
    set_vec3(L, "normal", ride.wall.normal);
    set_number(L, "gap", ride.wall.distance);
    set_number(L, "distance", ride.distance);
    set_number(L, "laps", ride.laps);
    set_vec3(L, "axis", ride.axis);
    set_number(L, "tilt", ride.tilt);
}

int track_body(lua_State *L) {
    const Body *body = check_object(L, 1, "body:track", &BODY_CLASS);
    double radius = lua_isnoneornil(L, 2)
                        ? 100
                        : check_range(L, 2, "body:track: radius", 0, TRACK_RADIUS_LIMIT);
    World *world = push_ridden_world(L, body);
    lua_newtable(L);
    if (!world) return 1;
    TrackRequest request = ride_request(body, radius);
    TrackSet set;
    Error error;
    if (!world_tracks(world, &request, &set, &error))
        raise_error(L, "body:track: %s", error.message);
    TrackFoot foot = track_set_nearest(&set, &request.window, body->position, body->ride.tangent);
    if (foot.track) add_track_lines(L, foot.track, &request.window, radius);
    return 1;
}
