// alula.camera
#include "lua/options.h"
#include "lua/physics/handles.h"
#include "motion/camera/rig.h"

static const Class RIG;

static const char *const VIEWS[] = {"free", "chase", "side", NULL};
static const char *const AIMS[] = {"exact", "shortcut", NULL};

static const Option OPTIONS[] = {OPTION_CHOICE(RigOptions, view, VIEWS),
                                 OPTION_CHOICE(RigOptions, aim, AIMS),
                                 OPTION_RANGE(RigOptions, shoulder, -100, 100),
                                 OPTION_RANGE(RigOptions, boom, 0, 1000),
                                 OPTION_RANGE(RigOptions, height, -100, 100),
                                 OPTION_RANGE(RigOptions, radius, 0.05, 10),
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

static const Option INPUT[] = {OPTION_VEC3(RigInput, anchor),   OPTION_VEC3(RigInput, target),
                               OPTION_VEC3(RigInput, velocity), OPTION_VEC3(RigInput, forward),
                               OPTION_NUMBER(RigInput, roll),   {0}};

static int set(lua_State *L) {
    Rig *rig = check_object(L, 1, "rig:set", &RIG);
    RigOptions options = rig->options;
    read_options(L, 2, "rig:set", OPTIONS, &options);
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
    Rig *rig = check_object(L, 1, "rig:reset", &RIG);
    *rig = rig_new(rig->options);
    return 0;
}

static int step(lua_State *L) {
    Rig *rig = check_object(L, 1, "rig:step", &RIG);
    RigInput input = {0};
    GivenOptions given = read_options(L, 2, "rig:step", INPUT, &input);
    if (!option_given(given, "anchor")) raise_error(L, "rig:step needs an anchor to follow");
    input.has_target = option_given(given, "target");
    double dt = check_range(L, 3, "rig:step: dt", 0, 10);
    World *world =
        lua_isnoneornil(L, 4) ? NULL : check_object(L, 4, "rig:step: world", &WORLD_CLASS);
    rig_step(rig, &input, dt, world);
    return 0;
}

static Vec3 axis_of(const RigPose *pose, Vec3 axis) {
    return quat_rotate(quat_from_angles(pose->yaw, pose->pitch, pose->roll), axis);
}

static int view(lua_State *L) {
    Rig *rig = check_object(L, 1, "rig:view", &RIG);
    RigPose pose = rig_pose_between(rig, check_range(L, 2, "rig:view: alpha", 0, 1));
    lua_createtable(L, 0, 4);
    set_vec3(L, "position", pose.position);
    set_vec3(L, "forward", axis_of(&pose, vec3(0, 0, -1)));
    set_vec3(L, "up", axis_of(&pose, vec3(0, 1, 0)));
    set_number(L, "fov", pose.fov);
    return 1;
}

static const RigPose *pose_of(const Rig *rig) {
    return &rig->motion.pose;
}

static void push_position(lua_State *L, void *rig) {
    push_vec3(L, pose_of(rig)->position);
}

static void push_forward(lua_State *L, void *rig) {
    push_vec3(L, axis_of(pose_of(rig), vec3(0, 0, -1)));
}

static void push_up(lua_State *L, void *rig) {
    push_vec3(L, axis_of(pose_of(rig), vec3(0, 1, 0)));
}

static void push_yaw(lua_State *L, void *rig) {
    lua_pushnumber(L, pose_of(rig)->yaw);
}

static void push_pitch(lua_State *L, void *rig) {
    lua_pushnumber(L, pose_of(rig)->pitch);
}

static void push_fov(lua_State *L, void *rig) {
    lua_pushnumber(L, pose_of(rig)->fov);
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
    *(Rig *)push_object(L, &RIG) = rig_new(options);
    return 1;
}

int open_camera(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"rig", new_rig}, {0}};
    luaL_newlib(L, FUNCTIONS);
    return 1;
}
