#include "lua/flight/handles.h"
#include "lua/options.h"
#include "physics/section/section.h"

const char *const MODE_NAMES[] = {
    [MODE_HOVER] = "hover",        [MODE_ORBIT] = "orbit", [MODE_CRUISE] = "cruise",
    [MODE_GLIDE] = "glide",        [MODE_WALK] = "walk",   [MODE_CUSTOM] = "custom",
    [MODE_AEROBATIC] = "aerobatic"};

static const char *const WALL_NAMES[] = {"deflect", "stop", "ride", NULL};

// clang-format off
#define SPEED(field) OPTION_RANGE(Mode, field, 0, SPEED_LIMIT)
#define RATE(field) OPTION_RANGE(Mode, field, 0, 1e4)
#define RESPONSE(field) OPTION_RANGE(Mode, field, 1e-3, 1e4)
#define SECONDS(field) OPTION_RANGE(Mode, field, 0, 60)

#define TURNING RATE(turn_rate), SECONDS(bank), RATE(bank_response)
#define RIDING OPTION_RANGE(Mode, clearance, TRACK_LEAST_SIZE, TRACK_SIZE_LIMIT), \
    OPTION_RANGE(Mode, fillet, 0, TRACK_SIZE_LIMIT), SECONDS(blend_time), SECONDS(rejoin_time), \
    OPTION_RANGE(Mode, leave_input, 0, 2), OPTION_RANGE(Mode, max_tilt, 0, 80 * DEGREE), \
    OPTION_RANGE(Mode, level_within, 0, 60 * DEGREE), OPTION_VEC3(Mode, plane)
#define MEETING_WALLS OPTION_CHOICE(Mode, walls, WALL_NAMES), OPTION_RANGE(Mode, look_ahead, 0, 5), \
    OPTION_RANGE(Mode, margin, 0, 100), RATE(recovery), RIDING
#define SWERVING TURNING, MEETING_WALLS, OPTION_RANGE(Mode, swerve_bank, 0, 10)
#define AEROBATICS(field, most) \
    {#field, OPTION_TYPE_NUMBER, offsetof(Mode, aerobatics.field), .high = (most)}
#define WINGS SWERVING, RATE(steer_response), RATE(level_response), RATE(wind_response), \
    OPTION_RANGE(Mode, max_pitch, 0, PI / 2), OPTION_NUMBER(Mode, ceiling)
#define HOVERING TURNING, SPEED(speed), RESPONSE(response), SPEED(climb_speed), \
    OPTION_NUMBER(Mode, ceiling)

static const Option HOVER[] = {HOVERING, {0}};
static const Option ORBIT[] = {
    HOVERING, RATE(face_response), SPEED(follow_speed),
    OPTION_RANGE(Mode, min_distance, 0.01, 1e4), OPTION_RANGE(Mode, max_distance, 0.01, 1e4),
    OPTION_RANGE(Mode, max_elevation, 0, 89 * DEGREE), {0}};
static const Option CRUISE[] = {WINGS, SPEED(speed), RESPONSE(response), {0}};
static const Option GLIDE[] = {
    WINGS, RATE(mass), OPTION_RANGE(Mode, max_speed, 1e-3, SPEED_LIMIT), RATE(drag),
    OPTION_OTHER("curve"), OPTION_RANGE(Mode, max_acceleration, 0, NUMBER_LIMIT),
    RESPONSE(overspeed_response), SPEED(sink),
    SPEED(flap_speed), SPEED(flap_lift), SECONDS(flap_time), SECONDS(flap_cooldown),
    RATE(brake), SPEED(brake_speed),
    SPEED(stall_speed), SPEED(stall_margin), RATE(stall_rate),
    OPTION_RANGE(Mode, stall_pitch, -PI / 2, 0), {0}};
static const Option WALK[] = {
    TURNING, SPEED(speed), RESPONSE(response), RATE(air_response), RATE(recovery),
    SPEED(jump), SECONDS(jump_grace), RATE(gravity), SPEED(fall_speed),
    OPTION_RANGE(Mode, max_slope, 0, 85 * DEGREE), OPTION_RANGE(Mode, step_height, 0, 100), {0}};
static const Option CUSTOM[] = {
    SWERVING, RATE(face_response), OPTION_OTHER("step"), {0}};
static const Option AEROBATIC[] = {
    MEETING_WALLS, SPEED(speed), AEROBATICS(min_speed, SPEED_LIMIT), AEROBATICS(max_speed, SPEED_LIMIT),
    AEROBATICS(pitch_rate, 1e4), AEROBATICS(yaw_rate, 1e4), AEROBATICS(roll_rate, 1e4),
    RATE(response), RATE(steer_response), RATE(wind_response),
    RATE(level_response), AEROBATICS(pitch_level_response, 1e4),
    RATE(gravity), AEROBATICS(lift, 1e4), RATE(drag), AEROBATICS(turn_drag, 100), AEROBATICS(slip, 1),
    SPEED(stall_speed), SPEED(stall_margin), RATE(stall_rate),
    OPTION_RANGE(Mode, stall_pitch, -PI / 2, 0), {0}};
// clang-format on

static const Option *const OPTIONS[] = {
    [MODE_HOVER] = HOVER, [MODE_ORBIT] = ORBIT,   [MODE_CRUISE] = CRUISE,      [MODE_GLIDE] = GLIDE,
    [MODE_WALK] = WALK,   [MODE_CUSTOM] = CUSTOM, [MODE_AEROBATIC] = AEROBATIC};

// Applies the options at index 2 to the mode at index 1, all or nothing.
static void apply_options(lua_State *L, const char *function, Mode *mode) {
    Mode changed = *mode;
    GivenOptions given = read_options(L, 2, function, OPTIONS[mode->kind], &changed);
    if (changed.min_distance > changed.max_distance)
        raise_error(L, "%s: min_distance (%g) is above max_distance (%g)", function,
                    changed.min_distance, changed.max_distance);
    if (option_given(given, "plane")) changed.plane = vec3_unit_or(changed.plane, vec3(0, 0, 0));
    if (push_option(L, 2, "curve")) read_curve(L, function, &changed);
    if (option_given(given, "step") && push_option(L, 2, "step")) {
        if (!lua_isfunction(L, -1))
            raise_error(L, "%s: step must be a function, not a %s", function, luaL_typename(L, -1));
        push_object_links(L, 1);
        lua_insert(L, -2);
        lua_rawseti(L, -2, LINK_STEP);
    }
    *mode = changed;
}

int new_mode(lua_State *L, ModeKind kind) {
    lua_settop(L, 1);
    Mode *mode = push_object(L, &MODE_CLASS);
    *mode = mode_default(kind);
    lua_insert(L, 1);
    apply_options(L, lua_pushfstring(L, "flight.%s", MODE_NAMES[kind]), mode);
    if (kind == MODE_CUSTOM && !push_option(L, 2, "step"))
        raise_error(L, "flight.custom needs step = function(body, input, dt) ... end");
    lua_settop(L, 1);
    return 1;
}

static int set(lua_State *L) {
    Mode *mode = check_object(L, 1, "mode:set", &MODE_CLASS);
    lua_settop(L, 2);
    apply_options(L, lua_pushfstring(L, "%s:set", MODE_NAMES[mode->kind]), mode);
    return 0;
}

static void push_kind(lua_State *L, void *mode) {
    lua_pushstring(L, MODE_NAMES[((const Mode *)mode)->kind]);
}

static void hash(const void *mode, Hash *into) {
    mode_hash(mode, into);
}

static const luaL_Reg METHODS[] = {{"set", set}, {0}};
static const Property PROPERTIES[] = {{"kind", push_kind}, {0}};

const Class MODE_CLASS = {.name = "mode",
                          .size = sizeof(Mode),
                          .methods = METHODS,
                          .properties = PROPERTIES,
                          .state = STATE_WHEN_KEPT,
                          .hash = hash};
