// alula.shots. A pool's links map each party's number to its handle, and the handle back again.
#include "lua/shots.h"

#include "lua/flight/handles.h"
#include "lua/physics/filter.h"
#include "motion/shots/lead.h"

#define LONGEST_LIFE 600 // seconds

static void apply_options(lua_State *L, int index, const char *function, Shots *shots) {
    static const Option OPTIONS[] = {OPTION_RANGE(ShotOptions, speed, 0, SPEED_LIMIT),
                                     OPTION_RANGE(ShotOptions, inherit, 0, 1),
                                     OPTION_RANGE(ShotOptions, gravity, -1000, 1000),
                                     OPTION_RANGE(ShotOptions, life, 0.001, LONGEST_LIFE),
                                     OPTION_RANGE(ShotOptions, radius, 0, 1000),
                                     OPTION_RANGE(ShotOptions, turn_rate, 0, 1e4),
                                     FILTER_OPTIONS,
                                     {0}};
    ShotOptions options = shots->options;
    Filter filter = shots->filter;
    read_options(L, index, function, OPTIONS, &options);
    read_filter(L, index, function, &filter);
    shots_configure(shots, options, &filter);
}

static int set(lua_State *L) {
    apply_options(L, 2, "shots:set", check_object(L, 1, "shots:set", &SHOTS_CLASS));
    return 0;
}

// Pushes the option's value, or nil.
static Party read_party(lua_State *L, const char *name) {
    if (!push_option(L, 2, name)) {
        lua_pushnil(L);
        return (Party){0};
    }
    const ColliderHandle *handle = to_object(L, -1, &COLLIDER_CLASS);
    Party party = {to_object(L, -1, &BODY_CLASS), handle ? handle->id : (ColliderId){0}, 0, false};
    if (!party.body && !handle)
        raise_wrong_type(L, -1, option_name("shots:fire", name).text, "a body or a collider");
    return party;
}

static uint32_t number_party(lua_State *L, Shots *shots, Party party, int handle) {
    if (lua_isnil(L, handle)) return 0;
    push_object_links(L, 1);
    lua_pushvalue(L, handle);
    lua_rawget(L, -2);
    uint32_t number = (uint32_t)lua_tointeger(L, -1);
    lua_pop(L, 1);
    if (!number) {
        number = shots_add_party(shots, party);
        lua_pushvalue(L, handle);
        lua_rawseti(L, -2, (int)number);
        lua_pushvalue(L, handle);
        lua_pushinteger(L, number);
        lua_rawset(L, -3);
    }
    lua_pop(L, 1);
    return number;
}

static void release_unused_parties(lua_State *L, Shots *shots) {
    push_object_links(L, 1);
    for (int number = 1; number <= (int)shots->parties.count; number++) {
        Party *party = &shots->parties.at[number - 1];
        if (party->uses || !party->is_taken) continue;
        *party = (Party){0};
        lua_rawgeti(L, -1, number);
        lua_pushnil(L);
        lua_rawset(L, -3);
        lua_pushnil(L);
        lua_rawseti(L, -2, number);
    }
    lua_pop(L, 1);
}

typedef struct {
    Vec3 position, direction;
    double speed, life, tag;
} Firing;

static int fire(lua_State *L) {
    static const Option OPTIONS[] = {OPTION_VEC3(Firing, position),
                                     OPTION_VEC3(Firing, direction),
                                     OPTION_RANGE(Firing, speed, 0, SPEED_LIMIT),
                                     OPTION_RANGE(Firing, life, 0.001, LONGEST_LIFE),
                                     OPTION_NUMBER(Firing, tag),
                                     OPTION_OTHER("owner"),
                                     OPTION_OTHER("target"),
                                     {0}};
    Shots *shots = check_object(L, 1, "shots:fire", &SHOTS_CLASS);
    lua_settop(L, 2);
    Firing firing = {.speed = shots->options.speed, .life = shots->options.life};
    GivenOptions given = read_options(L, 2, "shots:fire", OPTIONS, &firing);
    Party owner = read_party(L, "owner"), target = read_party(L, "target");
    bool placed = option_given(given, "position"), aimed = option_given(given, "direction");
    if (!owner.body && !(placed && aimed))
        raise_error(L, "shots:fire needs a position and a direction, or a body as its owner");
    Vec3 direction =
        vec3_unit_or(aimed ? firing.direction : body_forward(owner.body), vec3(0, 0, 0));
    if (vec3_is_zero(direction)) raise_error(L, "shots:fire: direction must not be zero");
    if (shots->flying.count == SHOT_LIMIT)
        raise_error(L, "shots:fire: %d shots are already in flight", SHOT_LIMIT);

    Shot shot = {placed ? firing.position : owner.body->position,
                 .velocity = vec3_scale(direction, firing.speed), .life = firing.life,
                 .tag = firing.tag};
    if (owner.body)
        shot.velocity =
            vec3_along(shot.velocity, body_velocity(owner.body), shots->options.inherit);
    shot.owner = number_party(L, shots, owner, 3);
    shot.target = number_party(L, shots, target, 4);
    lua_pushnumber(L, (double)shots_fire(shots, shot));
    return 1;
}

static void push_hit(lua_State *L, const ShotHit *hit, int world, int links) {
    lua_createtable(L, 0, 8);
    set_number(L, "id", (double)hit->shot.id);
    set_number(L, "tag", hit->shot.tag);
    set_vec3(L, "point", hit->point);
    set_vec3(L, "normal", hit->normal);
    set_vec3(L, "velocity", hit->shot.velocity);
    push_collider(L, world, hit->collider);
    lua_setfield(L, -2, "collider");
    push_followed_body(L, world, hit->collider);
    lua_setfield(L, -2, "body");
    lua_rawgeti(L, links, (int)hit->shot.owner);
    lua_setfield(L, -2, "owner");
}

static int step(lua_State *L) {
    Shots *shots = check_object(L, 1, "shots:step", &SHOTS_CLASS);
    lua_settop(L, 3);
    double dt = check_range(L, 2, "shots:step: dt", 0, 1);
    World *world = lua_isnil(L, 3) ? NULL : check_object(L, 3, "shots:step: world", &WORLD_CLASS);
    shots_step(shots, dt, world);
    push_object_links(L, 1);
    lua_createtable(L, (int)shots->hits.count, 0);
    for (size_t i = 0; i < shots->hits.count; i++) {
        push_hit(L, &shots->hits.at[i], 3, 4);
        lua_rawseti(L, -2, (int)i + 1);
    }
    release_unused_parties(L, shots);
    return 1;
}

static int position(lua_State *L) {
    const Shots *shots = check_object(L, 1, "shots:position", &SHOTS_CLASS);
    const Shot *shot =
        shots_find(shots, (uint64_t)check_range(L, 2, "shots:position: id", 0, 0x1p53));
    double alpha = lua_isnoneornil(L, 3) ? 1 : check_range(L, 3, "shots:position: alpha", 0, 1);
    lua_pushnil(L);
    if (!shot) return 1;
    push_vec3(L, vec3_lerp(shot->position, shot->previous, 1 - alpha));
    push_vec3(L, shot->velocity);
    return 2;
}

static int clear(lua_State *L) {
    Shots *shots = check_object(L, 1, "shots:clear", &SHOTS_CLASS);
    shots_clear(shots);
    release_unused_parties(L, shots);
    return 0;
}

static void push_count(lua_State *L, void *shots) {
    lua_pushnumber(L, (double)((const Shots *)shots)->flying.count);
}

static void destroy(void *shots) {
    shots_free(shots);
}

static void copy(void *to, const void *from) {
    shots_copy(to, from);
}

static void hash(const void *shots, Hash *into) {
    shots_hash(shots, into);
}

static const luaL_Reg METHODS[] = {{"set", set},           {"fire", fire},   {"step", step},
                                   {"position", position}, {"clear", clear}, {0}};
static const Property PROPERTIES[] = {{"count", push_count}, {0}};

const Class SHOTS_CLASS = {.name = "shot pool",
                           .size = sizeof(Shots),
                           .methods = METHODS,
                           .properties = PROPERTIES,
                           .destroy = destroy,
                           .state = STATE_INSTANCE,
                           .copy = copy,
                           .hash = hash};

static int new_shots(lua_State *L) {
    lua_settop(L, 1);
    Shots *shots = push_object(L, &SHOTS_CLASS);
    shots->options = SHOT_DEFAULTS;
    apply_options(L, 1, "shots.new", shots);
    return 1;
}

static int lead(lua_State *L) {
    Vec3 from = check_vec3(L, 1, "shots.lead: from"),
         target = check_vec3(L, 2, "shots.lead: target");
    Vec3 velocity = check_vec3(L, 3, "shots.lead: velocity");
    double speed = check_range(L, 4, "shots.lead: speed", 0, NUMBER_LIMIT);
    double gravity =
        lua_isnoneornil(L, 5) ? 0 : check_range(L, 5, "shots.lead: gravity", -1000, 1000);
    Lead found;
    lua_pushnil(L);
    if (!lead_target(vec3_sub(target, from), velocity, speed, gravity, &found)) return 1;
    push_vec3(L, found.direction);
    lua_pushnumber(L, found.time);
    return 2;
}

int open_shots(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"new", new_shots}, {"lead", lead}, {0}};
    luaL_newlib(L, FUNCTIONS);
    return 1;
}
