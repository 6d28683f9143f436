// alula.camera
#include "lua/physics/filter.h"
#include "lua/physics/handles.h"
#include "motion/camera/rig.h"

static const Class RIG;

static const char *const VIEWS[] = {"free", "chase", "side", "cockpit", NULL};
static const char *const AIMS[] = {"exact", "shortcut", NULL};

static const Option OPTIONS[] = {OPTION_CHOICE(RigOptions, view, VIEWS),
                                 OPTION_CHOICE(RigOptions, aim, AIMS),
                                 OPTION_RANGE(RigOptions, shoulder, -100, 100),
                                 OPTION_RANGE(RigOptions, boom, 0, 1000),
                                 OPTION_RANGE(RigOptions, height, -100, 100),
                                 OPTION_RANGE(RigOptions, radius, 0.05, 10),
                                 OPTION_RANGE(RigOptions, thin, 0, 100),
                                 OPTION_POINT(RigOptions, seat),
                                 FILTER_OPTIONS,
                                 OPTION_RANGE(RigOptions, fov, 0.05, 3),
                                 OPTION_RANGE(RigOptions, fov_gain, -2, 2),
                                 OPTION_RANGE(RigOptions, fov_speed, 0.1, 1000),
                                 OPTION_RANGE(RigOptions, lag, 0.001, 10),
                                 OPTION_RANGE(RigOptions, look_ahead, 0, 10),
                                 OPTION_RANGE(RigOptions, pitch_follow, 0, 1),
                                 OPTION_RANGE(RigOptions, tilt, -PI / 2, PI / 2),
                                 OPTION_RANGE(RigOptions, roll_follow, -1, 1),
                                 OPTION_NUMBER(RigOptions, side_yaw),
                                 OPTION_RANGE(RigOptions, pitch_limit, 0, PI / 2),
                                 OPTION_RANGE(RigOptions, offset_yaw, 0, PI),
                                 OPTION_RANGE(RigOptions, offset_pitch, 0, PI / 2),
                                 OPTION_RANGE(RigOptions, recenter_after, 0, 3600),
                                 OPTION_RANGE(RigOptions, lock_response, 0.1, 1000),
                                 OPTION_RANGE(RigOptions, blend_response, 0.1, 1000),
                                 OPTION_RANGE(RigOptions, max_turn_rate, 0.1, 1000),
                                 {0}};

static const Option INPUT[] = {OPTION_VEC3(RigInput, anchor),
                               OPTION_VEC3(RigInput, target),
                               OPTION_VEC3(RigInput, velocity),
                               OPTION_VEC3(RigInput, forward),
                               OPTION_NUMBER(RigInput, roll),
                               OPTION_QUAT(RigInput, rotation),
                               {0}};

static int set(lua_State *L) {
    Rig *rig = check_object(L, 1, "rig:set", &RIG);
    RigOptions options = rig->options;
    read_options(L, 2, "rig:set", OPTIONS, &options);
    read_filter(L, 2, "rig:set", &options.filter);
    rig->options = options;
    return 0;
}

static int look(lua_State *L) {
    Rig *rig = check_object(L, 1, "rig:look", &RIG);
    double yaw = check_number(L, 2, "rig:look: yaw");
    rig_look(rig, yaw, lua_isnoneornil(L, 3) ? 0 : check_number(L, 3, "rig:look: pitch"));
    return 0;
}

static int recenter(lua_State *L) {
    rig_recenter(check_object(L, 1, "rig:recenter", &RIG));
    return 0;
}

static int reset(lua_State *L) {
    rig_reset(check_object(L, 1, "rig:reset", &RIG));
    return 0;
}

static int step(lua_State *L) {
    Rig *rig = check_object(L, 1, "rig:step", &RIG);
    RigInput input = {0};
    GivenOptions given = read_options(L, 2, "rig:step", INPUT, &input);
    if (!option_given(given, "anchor")) raise_error(L, "rig:step needs an anchor to follow");
    input.has_target = option_given(given, "target");
    input.has_rotation = option_given(given, "rotation");
    double dt = check_range(L, 3, "rig:step: dt", 0, 10);
    World *world =
        lua_isnoneornil(L, 4) ? NULL : check_object(L, 4, "rig:step: world", &WORLD_CLASS);
    rig_step(rig, &input, dt, world);
    return 0;
}

static int view(lua_State *L) {
    Rig *rig = check_object(L, 1, "rig:view", &RIG);
    RigPicture picture = rig_picture_between(rig, check_range(L, 2, "rig:view: alpha", 0, 1));
    lua_createtable(L, 0, 4);
    set_vec3(L, "position", picture.position);
    set_vec3(L, "forward", quat_rotate(picture.rotation, vec3(0, 0, -1)));
    set_vec3(L, "up", quat_rotate(picture.rotation, vec3(0, 1, 0)));
    set_number(L, "fov", picture.fov);
    return 1;
}

static void push_position(lua_State *L, void *rig) {
    push_vec3(L, rig_picture(rig).position);
}

static void push_forward(lua_State *L, void *rig) {
    push_vec3(L, quat_rotate(rig_picture(rig).rotation, vec3(0, 0, -1)));
}

static void push_up(lua_State *L, void *rig) {
    push_vec3(L, quat_rotate(rig_picture(rig).rotation, vec3(0, 1, 0)));
}

static void push_yaw(lua_State *L, void *rig) {
    lua_pushnumber(L, rig_angles(rig).yaw);
}

static void push_pitch(lua_State *L, void *rig) {
    lua_pushnumber(L, rig_angles(rig).pitch);
}

static void push_fov(lua_State *L, void *rig) {
    lua_pushnumber(L, ((const Rig *)rig)->motion.pose.fov);
}

static void hash(const void *rig, Hash *into) {
    rig_hash(rig, into);
}

static const luaL_Reg METHODS[] = {{"set", set},
                                   {"look", look},
                                   {"recenter", recenter},
                                   {"reset", reset},
                                   {"step", step},
                                   {"view", view},
                                   {0}};
static const Property PROPERTIES[] = {{"position", push_position},
                                      {"forward", push_forward},
                                      {"up", push_up},
                                      {"yaw", push_yaw},
                                      {"pitch", push_pitch},
                                      {"fov", push_fov},
                                      {0}};
static const Class RIG = {"rig",       sizeof(Rig), METHODS, PROPERTIES, .state = STATE_INSTANCE,
                          .hash = hash};

static int new_rig(lua_State *L) {
    RigOptions options = rig_default_options();
    read_options(L, 1, "camera.rig", OPTIONS, &options);
    read_filter(L, 1, "camera.rig", &options.filter);
    *(Rig *)push_object(L, &RIG) = rig_new(options);
    return 1;
}

int open_camera(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"rig", new_rig}, {0}};
    luaL_newlib(L, FUNCTIONS);
    return 1;
}
