// alula.flock
#include "lua/flock/scripts.h"
#include "lua/options.h"

static const char *const FOLLOWS[] = {"lerp", "snap", "seek", NULL};
static const char *const NOISE_PLACES[] = {"follower", "slot", NULL};
static const char *const STATES[] = {"following", "sent", "loose", NULL};

static const Option OPTIONS[] = {OPTION_CHOICE(FlockOptions, follow, FOLLOWS),
                                 OPTION_CHOICE(FlockOptions, noise_at, NOISE_PLACES),
                                 OPTION_RANGE(FlockOptions, rate, 0, 1000),
                                 OPTION_RANGE(FlockOptions, turn_rate, 0.1, 1000),
                                 OPTION_RANGE(FlockOptions, carry, 0, 1),
                                 OPTION_RANGE(FlockOptions, fade_in, 0, 3600),
                                 OPTION_RANGE(FlockOptions, noise_growth, 0, 10),
                                 OPTION_RANGE(FlockOptions, send_speed, 0, 1000),
                                 OPTION_RANGE(FlockOptions, loose_drag, 0, 1000),
                                 OPTION_INTEGER(FlockOptions, seed, -1000000000, 1000000000),
                                 OPTION_OTHER("formation"),
                                 {0}};

static FlockOptions read_flock_options(lua_State *L, int index, const char *function,
                                       FlockOptions options) {
    read_options(L, index, function, OPTIONS, &options);
    if (push_option(L, index, "formation")) {
        check_formation(L, -1, "a flock's formation");
        lua_pop(L, 1);
    }
    return options;
}

static void keep_formation(lua_State *L, int flock_index, int options_index) {
    push_object_links(L, flock_index);
    if (push_option(L, options_index, "formation")) lua_setfield(L, -2, "formation");
    lua_pop(L, 1);
}

static int set(lua_State *L) {
    Flock *flock = check_object(L, 1, "flock:set", &FLOCK_CLASS);
    lua_settop(L, 2);
    flock->options = read_flock_options(L, 2, "flock:set", flock->options);
    keep_formation(L, 1, 2);
    return 0;
}

static int motion(lua_State *L) {
    Flock *flock = check_object(L, 1, "flock:motion", &FLOCK_CLASS);
    define_motion(L, flock, check_string(L, 2, "flock:motion: name"), 3);
    return 0;
}

typedef struct {
    Vec3 position, slot;
} Newcomer;

static int add(lua_State *L) {
    static const Option NEWCOMER[] = {
        OPTION_VEC3(Newcomer, position), OPTION_POINT(Newcomer, slot), OPTION_OTHER("motion"), {0}};
    Flock *flock = check_object(L, 1, "flock:add", &FLOCK_CLASS);
    Newcomer newcomer = {.position = flock->leader};
    bool has_slot = option_given(read_options(L, 2, "flock:add", NEWCOMER, &newcomer), "slot");
    int kind = push_option(L, 2, "motion") ? check_motion(L, flock, -1, "flock:add: motion") : 0;
    Error error;
    if (!flock_add(flock, newcomer.position, has_slot ? &newcomer.slot : NULL, kind, &error))
        raise_error(L, "%s", error.message);
    lua_pushinteger(L, flock->last_id);
    return 1;
}

static size_t check_follower(lua_State *L, const Flock *flock, const char *function) {
    int id = check_integer(L, 2, "a follower's id", INT32_MIN, INT32_MAX);
    size_t index;
    if (!flock_find(flock, id, &index))
        raise_error(L, "%s: follower %d %s", function, id,
                    id >= 1 && id <= flock->last_id ? "has been removed" : "was never added");
    return index;
}

static int change(lua_State *L) {
    static const Option CHANGE[] = {OPTION_POINT(Newcomer, slot), OPTION_OTHER("motion"), {0}};
    Flock *flock = check_object(L, 1, "flock:change", &FLOCK_CLASS);
    size_t index = check_follower(L, flock, "flock:change");
    Newcomer changed = {0};
    bool has_slot = option_given(read_options(L, 3, "flock:change", CHANGE, &changed), "slot");
    if (push_option(L, 3, "motion"))
        flock_block(flock, index)->motion[index % FLOCK_LANES] =
            (uint8_t)check_motion(L, flock, -1, "flock:change: motion");
    if (has_slot) flock_give_slot(flock, index, changed.slot);
    return 0;
}

static int remove_follower(lua_State *L) {
    Flock *flock = check_object(L, 1, "flock:remove", &FLOCK_CLASS);
    flock_remove(flock, check_follower(L, flock, "flock:remove"));
    return 0;
}

static int position(lua_State *L) {
    Flock *flock = check_object(L, 1, "flock:position", &FLOCK_CLASS);
    size_t index = check_follower(L, flock, "flock:position");
    double alpha = lua_isnoneornil(L, 3) ? 1 : check_range(L, 3, "flock:position: alpha", 0, 1);
    push_vec3(L, flock_position(flock, index, alpha));
    return 1;
}

static int push_count(lua_State *L, size_t count) {
    lua_pushinteger(L, (lua_Integer)count);
    return 1;
}

static int count(lua_State *L) {
    Flock *flock = check_object(L, 1, "flock:count", &FLOCK_CLASS);
    if (lua_isnoneornil(L, 2)) return push_count(L, flock_count(flock));
    return push_count(L, flock->in_state[check_choice(L, 2, "flock:count: state", STATES)]);
}

static int ids(lua_State *L) {
    Flock *flock = check_object(L, 1, "flock:ids", &FLOCK_CLASS);
    int wanted = lua_isnoneornil(L, 2) ? -1 : check_choice(L, 2, "flock:ids: state", STATES);
    lua_newtable(L);
    int listed = 0;
    for (size_t i = 0; i < flock->length; i++) {
        int state = flock_state(flock, i);
        if (wanted < 0 ? state == FOLLOWER_REMOVED : state != wanted) continue;
        lua_pushinteger(L, flock->followers[i].id);
        lua_rawseti(L, -2, ++listed);
    }
    return 1;
}

static int near(lua_State *L) {
    Flock *flock = check_object(L, 1, "flock:near", &FLOCK_CLASS);
    Vec3 point = check_vec3(L, 2, "flock:near: point");
    return push_count(L, flock_count_near(flock, point, check_number(L, 3, "flock:near: radius")));
}

typedef struct {
    int count;
    double speed, wait;
    Vec3 to;
} Dispatch;

static int scatter(lua_State *L) {
    static const Option SCATTER[] = {OPTION_INTEGER(Dispatch, count, 0, INT32_MAX),
                                     OPTION_RANGE(Dispatch, speed, 0, 1000),
                                     OPTION_RANGE(Dispatch, wait, 0, 3600),
                                     {0}};
    Flock *flock = check_object(L, 1, "flock:scatter", &FLOCK_CLASS);
    Dispatch order = {.count = FLOCK_LIMIT, .speed = 12, .wait = 1};
    read_options(L, 2, "flock:scatter", SCATTER, &order);
    return push_count(L, flock_scatter(flock, (size_t)order.count, order.speed, order.wait));
}

static int collect(lua_State *L) {
    Flock *flock = check_object(L, 1, "flock:collect", &FLOCK_CLASS);
    Vec3 point = check_vec3(L, 2, "flock:collect: point");
    return push_count(L, flock_collect(flock, point, check_number(L, 3, "flock:collect: radius")));
}

static int send(lua_State *L) {
    static const Option SEND[] = {
        OPTION_INTEGER(Dispatch, count, 0, INT32_MAX), OPTION_VEC3(Dispatch, to), {0}};
    Flock *flock = check_object(L, 1, "flock:send", &FLOCK_CLASS);
    Dispatch order = {.count = FLOCK_LIMIT};
    if (!option_given(read_options(L, 2, "flock:send", SEND, &order), "to"))
        raise_error(L, "flock:send needs a point to send them `to`");
    return push_count(L, flock_send(flock, (size_t)order.count, order.to));
}

static int recall(lua_State *L) {
    flock_recall(check_object(L, 1, "flock:recall", &FLOCK_CLASS));
    return 0;
}

static int step(lua_State *L) {
    static const Option LEADER[] = {OPTION_VEC3(Leader, position),
                                    OPTION_QUAT(Leader, rotation),
                                    OPTION_BOOLEAN(Leader, teleport),
                                    {0}};
    Flock *flock = check_object(L, 1, "flock:step", &FLOCK_CLASS);
    Leader leader = {.rotation = QUAT_IDENTITY};
    if (!option_given(read_options(L, 2, "flock:step", LEADER, &leader), "position"))
        raise_error(L, "flock:step needs the leader's position");
    double dt = check_range(L, 3, "flock:step: dt", 0, 10);
    refresh_slots(L, flock);
    evaluate_motions(L, flock, flock->time + dt, flock_leader_speed(flock, &leader, dt));
    flock_step(flock, &leader, dt, false);
    return 0;
}

static void destroy(void *flock) {
    flock_free(flock);
}

static void copy(void *to, const void *from) {
    flock_copy(to, from);
}

static void hash(const void *flock, Hash *into) {
    flock_hash(flock, into);
}

static const luaL_Reg METHODS[] = {{"set", set},
                                   {"motion", motion},
                                   {"add", add},
                                   {"change", change},
                                   {"remove", remove_follower},
                                   {"position", position},
                                   {"count", count},
                                   {"ids", ids},
                                   {"near", near},
                                   {"send", send},
                                   {"scatter", scatter},
                                   {"collect", collect},
                                   {"recall", recall},
                                   {"step", step},
                                   {0}};

const Class FLOCK_CLASS = {
    "flock",      sizeof(Flock), METHODS, .destroy = destroy, .state = STATE_INSTANCE,
    .copy = copy, .hash = hash};

static int new_flock(lua_State *L) {
    lua_settop(L, 1);
    FlockOptions options = read_flock_options(L, 1, "flock.new", flock_default_options());
    flock_init(push_object(L, &FLOCK_CLASS), options);
    keep_formation(L, 2, 1);
    return 1;
}

int open_flock(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"new", new_flock}, {0}};
    luaL_newlib(L, FUNCTIONS);
    return 1;
}
