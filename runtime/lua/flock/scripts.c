#include "lua/flock/scripts.h"

#include "lua/context.h"
#include "lua/options.h"

static const Option NOISE[] = {OPTION_POINT(Noise, jitter),
                               OPTION_POINT(Noise, sway),
                               OPTION_VEC3(Noise, sway_speed),
                               OPTION_VEC3(Noise, sway_phase),
                               OPTION_RANGE(Noise, jitter_rate, 0, 1000),
                               {0}};

// Pushes the game's definition or nil, and then the names that it has.
static void push_shared(lua_State *L, const char *registry, const char *name) {
    push_context_field(L, "find_definition");
    lua_pushstring(L, registry);
    lua_pushstring(L, name);
    lua_call(L, 2, 2);
}

// The links table holds each scripted motion's function under the motion's index.
static void apply_motion(lua_State *L, Flock *flock, int motion, int definition) {
    definition = absolute_index(L, definition);
    bool scripted = lua_isfunction(L, definition);
    Noise noise = flock_default_noise();
    if (!scripted) read_options(L, definition, "a motion", NOISE, &noise);
    flock->motions[motion].noise = noise;
    flock->motions[motion].scripted = scripted;
    push_object_links(L, 1);
    lua_pushvalue(L, definition);
    lua_rawseti(L, -2, motion);
    lua_pop(L, 1);
}

static int add_motion(lua_State *L, Flock *flock, const char *name) {
    Error error;
    if (!flock_add_motion(flock, name, &error)) raise_error(L, "%s", error.message);
    return (int)flock->motion_count - 1;
}

void define_motion(lua_State *L, Flock *flock, const char *name, int definition) {
    if (!lua_isfunction(L, definition)) {
        if (!is_table(L, definition))
            raise_wrong_type(L, definition, "a motion", "a table or a function");
        read_options(L, definition, "a motion", NOISE, &(Noise){0});
    }
    int motion = flock_find_motion(flock, name);
    if (motion < 0) motion = add_motion(L, flock, name);
    flock->motions[motion].own = true;
    apply_motion(L, flock, motion, definition);
}

// The list of shared names, or nil, is on top of the stack.
static _Noreturn void raise_unknown(lua_State *L, const Flock *flock, int name_index,
                                    const char *what) {
    enum { MOST_LISTED = 64 };
    const char *names[MOST_LISTED + 1] = {0};
    size_t count = 0;
    for (size_t i = 0; flock && i < flock->motion_count && count < MOST_LISTED; i++)
        if (i == 0 || flock->motions[i].own) names[count++] = flock->motions[i].name;
    for (int i = 1; lua_istable(L, -1) && i <= (int)lua_objlen(L, -1) && count < MOST_LISTED; i++) {
        lua_rawgeti(L, -1, i);
        if (!flock || strcmp(lua_tostring(L, -1), "none") != 0)
            names[count++] = lua_tostring(L, -1);
        lua_pop(L, 1);
    }
    if (count) check_choice(L, name_index, what, names);
    raise_error(L, "%s cannot be '%.60s': none is defined; give a function", what,
                lua_tostring(L, name_index));
}

int check_motion(lua_State *L, Flock *flock, int name_index, const char *what) {
    name_index = absolute_index(L, name_index);
    const char *name = check_string(L, name_index, what);
    int motion = flock_find_motion(flock, name);
    if (motion >= 0) return motion;
    push_shared(L, "motion", name);
    if (lua_isnil(L, -2)) raise_unknown(L, flock, name_index, what);
    lua_pop(L, 2);
    return add_motion(L, flock, name);
}

// Calls the function below its arguments, and pops the offset that it returns.
static Vec3 call_for_offset(lua_State *L, int arguments, const char *what) {
    lua_call(L, arguments, 3);
    double parts[3];
    for (int i = 0; i < 3; i++) parts[i] = check_range(L, i - 3, what, -WORLD_EXTENT, WORLD_EXTENT);
    lua_pop(L, 3);
    return vec3(parts[0], parts[1], parts[2]);
}

void evaluate_motions(lua_State *L, Flock *flock, double time, double leader_speed) {
    check_c_stack(L);
    bool any_scripted = false;
    for (size_t i = 0; i < flock->motion_count; i++) {
        // One that the game no longer defines reads as nil, which is no noise.
        if (!flock->motions[i].own) {
            push_shared(L, "motion", flock->motions[i].name);
            apply_motion(L, flock, (int)i, -2);
            lua_pop(L, 2);
        }
        any_scripted |= flock->motions[i].scripted;
    }
    if (!any_scripted) return;

    push_object_links(L, 1);
    for (size_t i = 0, length = flock->length; i < length && i < flock->length; i++) {
        int motion = flock_motion_of(flock, i);
        if (!flock->motions[motion].scripted) continue;
        lua_rawgeti(L, -1, motion);
        lua_pushnumber(L, time);
        lua_pushinteger(L, flock->followers[i].id);
        lua_pushnumber(L, leader_speed);
        Vec3 offset = call_for_offset(L, 3, "each of the x, y, z that a motion returns");
        if (i < flock->length) set_lane_vector(&flock->scripted_noise[i / FLOCK_LANES], i, offset);
    }
    lua_pop(L, 1);
}

void check_formation(lua_State *L, int index, const char *what) {
    index = absolute_index(L, index);
    if (lua_isfunction(L, index)) return;
    if (lua_type(L, index) != LUA_TSTRING) raise_wrong_type(L, index, what, "a name or a function");
    push_shared(L, "formation", lua_tostring(L, index));
    if (lua_isnil(L, -2)) raise_unknown(L, NULL, index, what);
    lua_pop(L, 2);
}

// Pushes the formation's function as it is defined now, or nil, and notes whether it has changed.
static void push_formation(lua_State *L, Flock *flock) {
    push_object_links(L, 1);
    lua_getfield(L, -1, "formation");
    if (lua_type(L, -1) == LUA_TSTRING) {
        push_shared(L, "formation", lua_tostring(L, -1));
        lua_pop(L, 1);
        lua_remove(L, -2);
    }
    lua_getfield(L, -2, "formation_used");
    flock->slots_stale |= !lua_rawequal(L, -1, -2);
    lua_pop(L, 1);
    lua_pushvalue(L, -1);
    lua_setfield(L, -3, "formation_used");
    lua_remove(L, -2);
}

void refresh_slots(lua_State *L, Flock *flock) {
    check_c_stack(L);
    flock_tidy(flock);
    push_formation(L, flock);
    int32_t ranks = flock->last_rank;
    size_t length = flock->slots_stale ? flock->length : 0;
    for (size_t i = 0; i < length && i < flock->length; i++) {
        int32_t rank = flock->followers[i].rank;
        if (!rank || flock_state(flock, i) == FOLLOWER_LOOSE) continue;
        Vec3 slot = vec3(0, 0, rank);
        if (lua_isfunction(L, -1)) {
            lua_pushvalue(L, -1);
            lua_pushinteger(L, rank);
            lua_pushinteger(L, ranks);
            slot = call_for_offset(L, 2, "each of the x, y, z that a formation returns");
        }
        if (i < flock->length) set_lane_vector(&flock_block(flock, i)->slot, i, slot);
    }
    flock->slots_stale = flock->last_rank != ranks;
    lua_pop(L, 1);
}
