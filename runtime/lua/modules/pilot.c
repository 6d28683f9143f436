// alula.pilot
#include "motion/pilot/pilot.h"

#include "lua/flight/handles.h"
#include "lua/options.h"
#include "lua/spline.h"

static const Class PILOT;

static const Option OPTIONS[] = {OPTION_RANGE(PilotOptions, skill, 0, 1),
                                 OPTION_RANGE(PilotOptions, delay, 0, 60),
                                 OPTION_RANGE(PilotOptions, aim_error, 0, 1),
                                 OPTION_RANGE(PilotOptions, clearance, 0, 1000),
                                 OPTION_RANGE(PilotOptions, keep_apart, 0, 1000),
                                 OPTION_RANGE(PilotOptions, shot_speed, 0, SPEED_LIMIT),
                                 OPTION_RANGE(PilotOptions, shot_gravity, -1000, 1000),
                                 OPTION_INTEGER(PilotOptions, seed, -NUMBER_LIMIT, NUMBER_LIMIT),
                                 {0}};

static int set(lua_State *L) {
    Pilot *pilot = check_object(L, 1, "pilot:set", &PILOT);
    PilotOptions options = pilot->options;
    read_options(L, 2, "pilot:set", OPTIONS, &options);
    pilot->options = options;
    return 0;
}

enum { SELF = 1, BODY, MODE, GOALS, DT, WORLD };

// Pops a body or a point.
static Mark read_mark(lua_State *L, const char *what) {
    const Body *body = to_object(L, -1, &BODY_CLASS);
    if (!body && !is_table(L, -1)) raise_wrong_type(L, -1, what, "a body or a point");
    Mark mark = body ? (Mark){body->position, body_velocity(body), body->serial}
                     : (Mark){.position = check_vec3(L, -1, what)};
    lua_pop(L, 1);
    return mark;
}

// The goals come first in both tables, in the order of the Goal enum.
static Orders read_orders(lua_State *L) {
    static const Option ORDERS[] = {OPTION_VEC3(Orders, seek),
                                    OPTION_VEC3(Orders, arrive),
                                    OPTION_OTHER("pursue"),
                                    OPTION_OTHER("evade"),
                                    OPTION_OTHER("route"),
                                    OPTION_OTHER("leader"),
                                    OPTION_VEC3(Orders, slot),
                                    OPTION_RANGE(Orders, speed, 0, SPEED_LIMIT),
                                    OPTION_RANGE(Orders, stand_off, 0, WORLD_EXTENT),
                                    OPTION_OTHER("weights"),
                                    {0}};
#define WEIGHT(name, goal)                                                                         \
    { name, OPTION_TYPE_NUMBER, offsetof(Orders, weights[goal]), .high = 1e6 }
    static const Option WEIGHTS[] = {WEIGHT("seek", GOAL_SEEK),
                                     WEIGHT("arrive", GOAL_ARRIVE),
                                     WEIGHT("pursue", GOAL_PURSUE),
                                     WEIGHT("evade", GOAL_EVADE),
                                     WEIGHT("route", GOAL_ROUTE),
                                     WEIGHT("leader", GOAL_LEADER),
                                     {0}};
    Orders orders = {.weights = {1, 1, 1, 1, 1, 1}, .speed = -1};
    GivenOptions given = read_options(L, GOALS, "pilot:steer", ORDERS, &orders);
    if (option_given(given, "weights") && push_option(L, GOALS, "weights"))
        read_options(L, -1, "pilot:steer: weights", WEIGHTS, &orders);
    for (Goal goal = 0; goal < GOAL_COUNT; goal++)
        if (!(given.bits >> goal & 1)) orders.weights[goal] = 0;
    if (orders.weights[GOAL_PURSUE] > 0 && push_option(L, GOALS, "pursue"))
        orders.pursue = read_mark(L, "pilot:steer: pursue");
    if (orders.weights[GOAL_EVADE] > 0 && push_option(L, GOALS, "evade"))
        orders.evade = read_mark(L, "pilot:steer: evade");
    if (orders.weights[GOAL_ROUTE] > 0 && push_option(L, GOALS, "route"))
        orders.route = check_object(L, -1, "pilot:steer: route", &SPLINE_CLASS);
    if (orders.weights[GOAL_LEADER] > 0 && push_option(L, GOALS, "leader"))
        orders.leader = check_object(L, -1, "pilot:steer: leader", &BODY_CLASS);
    if (option_given(given, "leader") != option_given(given, "slot"))
        raise_error(L, "pilot:steer needs leader and slot together");
    return orders;
}

static void push_input(lua_State *L, ModeKind kind, const FlightInput *input) {
    lua_createtable(L, 0, 4);
    set_number(L, "yaw", input->yaw);
    if (!is_winged(kind)) {
        set_number(L, "forward", input->forward);
        set_number(L, "right", input->right);
        set_number(L, "up", input->up);
        return;
    }
    set_number(L, "pitch", input->pitch);
    if (kind == MODE_GLIDE) {
        set_boolean(L, "flap", input->flap);
        set_number(L, "brake", input->brake);
    } else if (kind == MODE_AEROBATIC) {
        set_number(L, "roll", input->roll);
        set_number(L, "throttle", input->throttle);
    }
}

static int steer(lua_State *L) {
    Pilot *pilot = check_object(L, SELF, "pilot:steer", &PILOT);
    lua_settop(L, WORLD);
    const Body *body = check_object(L, BODY, "pilot:steer: body", &BODY_CLASS);
    const Mode *mode = check_object(L, MODE, "pilot:steer: mode", &MODE_CLASS);
    if (mode->kind == MODE_CUSTOM)
        raise_error(L, "pilot:steer: mode cannot be custom; give the built-in mode most like it");
    double dt = check_range(L, DT, "pilot:steer: dt", 1e-6, 1);
    World *world =
        lua_isnil(L, WORLD) ? NULL : check_object(L, WORLD, "pilot:steer: world", &WORLD_CLASS);
    Orders orders = read_orders(L);
    FlightInput input = pilot_steer(pilot, body, mode, &orders, dt, world);
    push_input(L, mode->kind, &input);
    if (orders.weights[GOAL_PURSUE] == 0) return 1;
    lua_pushnumber(L, pilot->memory.miss);
    lua_pushnumber(L, vec3_distance(body->position, pilot->quarry.position));
    return 3;
}

static void push_aim(lua_State *L, void *pilot) {
    Vec3 aim = ((const Pilot *)pilot)->memory.aim;
    vec3_is_zero(aim) ? lua_pushnil(L) : push_vec3(L, aim);
}

static void push_progress(lua_State *L, void *object) {
    const Pilot *pilot = object;
    pilot->route ? lua_pushnumber(L, pilot->memory.progress) : lua_pushnil(L);
}

static void hash(const void *pilot, Hash *into) {
    pilot_hash(pilot, into);
}

static const luaL_Reg METHODS[] = {{"set", set}, {"steer", steer}, {0}};
static const Property PROPERTIES[] = {{"aim", push_aim}, {"progress", push_progress}, {0}};
static const Class PILOT = {"pilot",    sizeof(Pilot),           METHODS,
                            PROPERTIES, .state = STATE_INSTANCE, .hash = hash};

static int new_pilot(lua_State *L) {
    PilotOptions options = PILOT_DEFAULTS;
    read_options(L, 1, "pilot.new", OPTIONS, &options);
    ((Pilot *)push_object(L, &PILOT))->options = options;
    return 1;
}

int open_pilot(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"new", new_pilot}, {0}};
    luaL_newlib(L, FUNCTIONS);
    return 1;
}
