#include "lua/flight/handles.h"
#include "lua/physics/filter.h"
#include "motion/body/other_bodies.h"

typedef struct {
    Vec3 position;
    double radius, yaw, pitch, roll, speed;
    Quat rotation;
} BodyOptions;

static const Option OPTIONS[] = {OPTION_POINT(BodyOptions, position),
                                 OPTION_RANGE(BodyOptions, radius, 0.001, 1000),
                                 OPTION_NUMBER(BodyOptions, yaw),
                                 OPTION_RANGE(BodyOptions, pitch, -1.5708, 1.5708),
                                 OPTION_NUMBER(BodyOptions, roll),
                                 OPTION_RANGE(BodyOptions, speed, 0, SPEED_LIMIT),
                                 OPTION_QUAT(BodyOptions, rotation),
                                 OPTION_OTHER("velocity"),
                                 FILTER_OPTIONS,
                                 {0}};

Vec3 check_velocity(lua_State *L, int index, const char *what) {
    Vec3 velocity = check_vec3(L, index, what);
    if (vec3_length(velocity) > SPEED_LIMIT)
        raise_error(L, "%s is %g m/s; the limit is %g", what, vec3_length(velocity), SPEED_LIMIT);
    return velocity;
}

static void apply_options(lua_State *L, int index, const char *function, Body *body) {
    BodyOptions options = {body->position, body->radius,           body->yaw,    body->pitch,
                           body->roll,     vec3_length(body->own), QUAT_IDENTITY};
    GivenOptions given = read_options(L, index, function, OPTIONS, &options);
    bool has_speed = option_given(given, "speed"), has_velocity = push_option(L, index, "velocity");
    Vec3 velocity = {0, 0, 0};
    if (has_velocity) {
        if (has_speed) raise_error(L, "%s takes speed or velocity, not both", function);
        velocity = check_velocity(L, lua_gettop(L), "the body's velocity");
    }

    Filter filter = body->filter;
    read_filter(L, index, function, &filter);
    if (option_given(given, "rotation")) {
        if (option_given(given, "yaw") || option_given(given, "pitch") ||
            option_given(given, "roll"))
            raise_error(L, "%s takes rotation or yaw, pitch and roll, not both", function);
        Angles angles = quat_angles(options.rotation);
        options.yaw = angles.yaw;
        options.pitch = angles.pitch;
        options.roll = angles.roll;
        body->holds_rotation = true;
    }

    body->filter = filter;
    bool turned = options.yaw != body->yaw || options.pitch != body->pitch;
    body->position = options.position;
    body->radius = options.radius;
    body->yaw = wrap_angle(options.yaw);
    body->pitch = clamp(options.pitch, -PI / 2, PI / 2);
    body->roll = wrap_angle(options.roll);
    Vec3 along_nose = vec3_scale(body_forward(body), options.speed);
    if (has_speed || has_velocity)
        body_set_velocity(body, has_speed ? along_nose : velocity);
    else if (turned && (is_winged(body->mode) || body->mode == MODE_NONE))
        body->own = along_nose;

    // A custom mode steers by setting angles, and that should be interpolated and banked into.
    if (body->mode != MODE_CUSTOM) body->latest = body_pose(body);
    if (option_given(given, "position")) body_arrive(body);
}

int new_body(lua_State *L) {
    lua_settop(L, 1);
    Body body = body_new();
    apply_options(L, 1, "flight.body", &body);
    body_arrive(&body);
    *(Body *)push_object(L, &BODY_CLASS) = body;
    return 1;
}

World *colliders_world(lua_State *L, const Body *body) {
    if (!body->collider_count) return NULL;
    push_object_links(L, 1);
    lua_rawgeti(L, -1, LINK_COLLIDERS_WORLD);
    World *world = to_object(L, -1, &WORLD_CLASS);
    lua_pop(L, 2);
    return world;
}

static int set(lua_State *L) {
    Body *body = check_object(L, 1, "body:set", &BODY_CLASS);
    apply_options(L, 2, "body:set", body);
    World *world = colliders_world(L, body);
    if (world) body_carry_colliders(body, world, 0);
    return 0;
}

static int push(lua_State *L) {
    Body *body = check_object(L, 1, "body:push", &BODY_CLASS);
    body_push(body, check_velocity(L, 2, "body:push: velocity"));
    return 0;
}

static int clone(lua_State *L) {
    const Body *body = check_object(L, 1, "body:clone", &BODY_CLASS);
    lua_settop(L, 1);
    *(Body *)push_object(L, &BODY_CLASS) = body_clone(body);
    push_object_links(L, 1);
    push_object_links(L, 2);
    lua_rawgeti(L, 3, LINK_WORLD);
    lua_rawseti(L, 4, LINK_WORLD);
    lua_settop(L, 2);
    return 1;
}

static int pose(lua_State *L) {
    const Body *body = check_object(L, 1, "body:pose", &BODY_CLASS);
    double alpha = clamp(check_number(L, 2, "body:pose: alpha"), 0, 1);
    push_vec3(L, vec3_lerp(body->previous.position, body->position, alpha));
    push_quat(L, quat_lerp(pose_rotation(body->previous), body_rotation(body), alpha));
    return 2;
}

#define PROPERTY(name, push)                                                                       \
    static void get_##name(lua_State *L, void *object) {                                           \
        const Body *body = object;                                                                 \
        push;                                                                                      \
    }

// clang-format off
PROPERTY(position, push_vec3(L, body->position))
PROPERTY(velocity, push_vec3(L, body_velocity(body)))
PROPERTY(forward, push_vec3(L, body_forward(body)))
PROPERTY(up, push_vec3(L, quat_rotate(body_rotation(body), vec3(0, 1, 0))))
PROPERTY(right, push_vec3(L, quat_rotate(body_rotation(body), vec3(1, 0, 0))))
PROPERTY(rotation, push_quat(L, body_rotation(body)))
PROPERTY(speed, lua_pushnumber(L, vec3_length(body->own)))
PROPERTY(yaw, lua_pushnumber(L, body->yaw))
PROPERTY(pitch, lua_pushnumber(L, body->pitch))
PROPERTY(roll, lua_pushnumber(L, body->roll))
PROPERTY(radius, lua_pushnumber(L, body->radius))
PROPERTY(turning, lua_pushnumber(L, body->turning))
PROPERTY(grounded, lua_pushboolean(L, body->grounded))
PROPERTY(stalled, lua_pushboolean(L, body->wing.stall_left > 0))
PROPERTY(flap_wait, lua_pushnumber(L, body->wing.flap_wait))
PROPERTY(held_distance, body->lock.held ? lua_pushnumber(L, body->lock.distance) : lua_pushnil(L))
// clang-format on

static void hash(const void *body, Hash *into) {
    body_hash(body, into);
}

static const luaL_Reg METHODS[] = {
    {"step", step_body},   {"set", set}, {"push", push}, {"clone", clone}, {"pose", pose},
    {"track", track_body}, {0}};

static const Property PROPERTIES[] = {{"position", get_position},
                                      {"velocity", get_velocity},
                                      {"forward", get_forward},
                                      {"rotation", get_rotation},
                                      {"up", get_up},
                                      {"right", get_right},
                                      {"speed", get_speed},
                                      {"yaw", get_yaw},
                                      {"pitch", get_pitch},
                                      {"roll", get_roll},
                                      {"radius", get_radius},
                                      {"turning", get_turning},
                                      {"grounded", get_grounded},
                                      {"stalled", get_stalled},
                                      {"flap_wait", get_flap_wait},
                                      {"held_distance", get_held_distance},
                                      {"riding", push_riding},
                                      {0}};

const Class BODY_CLASS = {.name = "body",
                          .size = sizeof(Body),
                          .methods = METHODS,
                          .properties = PROPERTIES,
                          .state = STATE_INSTANCE,
                          .hash = hash};
