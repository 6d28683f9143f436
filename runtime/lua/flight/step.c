// body:step(mode, input, dt, world)
#include "lua/flight/handles.h"
#include "lua/options.h"
#include "motion/body/other_bodies.h"

enum { BODY = 1, MODE, INPUT, DT, WORLD };

#define LONGEST_STEP 1.0

static const Option INPUTS[] = {OPTION_NUMBER(FlightInput, yaw),
                                OPTION_NUMBER(FlightInput, pitch),
                                OPTION_NUMBER(FlightInput, roll),
                                OPTION_NUMBER(FlightInput, throttle),
                                OPTION_NUMBER(FlightInput, forward),
                                OPTION_NUMBER(FlightInput, right),
                                OPTION_NUMBER(FlightInput, up),
                                OPTION_VEC3(FlightInput, target),
                                OPTION_VEC3(FlightInput, wind),
                                OPTION_RANGE(FlightInput, jetstream, 0, SPEED_LIMIT),
                                OPTION_RANGE(FlightInput, thrust, -1e4, 1e4),
                                OPTION_OTHER("flap"),
                                OPTION_OTHER("brake"),
                                OPTION_OTHER("jump"),
                                OPTION_OTHER("release"),
                                {0}};

// From 0 to 1: a button may be given as a boolean, or as how far it is pressed.
static double read_button(lua_State *L, const char *name) {
    if (!push_option(L, INPUT, name)) return 0;
    double value = lua_isboolean(L, -1) ? lua_toboolean(L, -1) : lua_tonumber(L, -1);
    if (!lua_isboolean(L, -1) && (lua_type(L, -1) != LUA_TNUMBER || !isfinite(value)))
        raise_error(L, "body:step input: %s must be true, false or a finite number", name);
    lua_pop(L, 1);
    return clamp(value, 0, 1);
}

static FlightInput read_input(lua_State *L) {
    FlightInput input = {0};
    GivenOptions given = read_options(L, INPUT, "body:step input", INPUTS, &input);
    double *axes[] = {&input.yaw,     &input.pitch, &input.roll, &input.throttle,
                      &input.forward, &input.right, &input.up,   NULL};
    for (double **axis = axes; *axis; axis++) **axis = clamp(**axis, -1, 1);
    input.wind = vec3_limit(input.wind, SPEED_LIMIT);
    input.has_target = option_given(given, "target");
    if (option_given(given, "brake")) input.brake = read_button(L, "brake");
    input.flap = option_given(given, "flap") && read_button(L, "flap") >= 0.5;
    input.jump = option_given(given, "jump") && read_button(L, "jump") >= 0.5;
    input.release = option_given(given, "release") && read_button(L, "release") >= 0.5;
    return input;
}

// The function runs before the step begins, so nothing that it does can catch the step half-way.
// The drift is hidden from it. Otherwise a function that builds on `body.velocity` would add each
// push again in every step.
static FlightInput call_custom(lua_State *L, Body *body) {
    check_c_stack(L);
    push_object_links(L, MODE);
    lua_rawgeti(L, -1, LINK_STEP);
    lua_pushvalue(L, BODY);
    if (lua_isnil(L, INPUT))
        lua_newtable(L);
    else
        lua_pushvalue(L, INPUT);
    lua_pushvalue(L, DT);

    bool shows_drift = body->mode != MODE_CUSTOM && body->mode != MODE_NONE;
    Vec3 hidden = shows_drift ? vec3(0, 0, 0) : body->drift;
    body->drift = vec3_sub(body->drift, hidden);
    int failed = lua_pcall(L, 3, 1, 0);
    body_push(body, hidden);
    if (failed) lua_error(L);
    Vec3 velocity = check_velocity(L, -1, "flight.custom: the result of step");
    bool release = is_table(L, INPUT) && read_button(L, "release") >= 0.5;
    return (FlightInput){.velocity = velocity, .release = release};
}

static void enter_world(lua_State *L, Body *body) {
    push_object_links(L, BODY);
    lua_rawgeti(L, -1, LINK_WORLD);
    if (!lua_rawequal(L, -1, WORLD)) {
        body_forget_world(body);
        lua_pushvalue(L, WORLD);
        lua_rawseti(L, -3, LINK_WORLD);
    }
    lua_pop(L, 2);
}

static void set_triggers(lua_State *L, const char *key, const TriggerSet *set) {
    lua_createtable(L, set->count, 0);
    for (int i = 0; i < set->count; i++) {
        push_collider(L, WORLD, set->ids[i]);
        lua_rawseti(L, -2, i + 1);
    }
    lua_setfield(L, -2, key);
}

static void push_report(lua_State *L, const FlightReport *report) {
    lua_createtable(L, 0, report->hit ? 12 : 8);
    set_boolean(L, "hit", report->hit);
    set_boolean(L, "joined", report->joined);
    set_boolean(L, "left", report->left);
    set_boolean(L, "stalled", report->stalled);
    set_boolean(L, "landed", report->landed);
    set_boolean(L, "flapped", report->flapped);
    set_triggers(L, "entered", &report->entered);
    set_triggers(L, "exited", &report->exited);
    if (!report->hit) return;
    set_vec3(L, "point", report->point);
    set_vec3(L, "normal", report->normal);
    set_number(L, "impact", report->impact);
    push_collider(L, WORLD, report->collider);
    lua_setfield(L, -2, "collider");
}

int step_body(lua_State *L) {
    Body *body = check_object(L, BODY, "body:step", &BODY_CLASS);
    lua_settop(L, WORLD);
    const Mode *mode = check_object(L, MODE, "body:step: mode", &MODE_CLASS);
    double dt = check_range(L, DT, "body:step: dt", 0, LONGEST_STEP);
    World *world =
        lua_isnil(L, WORLD) ? NULL : check_object(L, WORLD, "body:step: world", &WORLD_CLASS);
    FlightInput input = mode->kind == MODE_CUSTOM ? (FlightInput){0} : read_input(L);
    if (dt > 0) {
        body->holds_rotation = false;
        if (mode->kind == MODE_CUSTOM) input = call_custom(L, body);
        enter_world(L, body);
    }
    FlightReport report;
    flight_step(body, mode, &input, dt, world, &report);
    World *carried = dt > 0 ? colliders_world(L, body) : NULL;
    if (carried && carried != world) body->round = world_next_round(carried, body->round);
    if (carried) body_carry_colliders(body, carried, dt);
    push_report(L, &report);
    return 1;
}
