// alula.audio
#include "audio/mixer.h"
#include "base/problems.h"
#include "lua/assets.h"
#include "lua/object.h"
#include "lua/options.h"

#define SHORTEST_LOOP 0.05 // seconds; each lap costs a seek

typedef struct {
    Sound *sound; // NULL in a placeholder
} Handle;

static const Class SOUND_CLASS;

static double duration_of(const Sound *sound) {
    return sound ? (double)sound->frames / sound->rate : 0;
}

static Sound *check_sound(lua_State *L, const char *function) {
    return ((Handle *)check_object(L, 1, function, &SOUND_CLASS))->sound;
}

static const char *const GROUPS[] = {"effects", "music", "ambience", NULL};

static const Option LOOP_OPTIONS[] = {OPTION_OTHER("id"),
                                      OPTION_RANGE(Playing, fade, 0, 60),
                                      OPTION_RANGE(Playing, volume, 0, 1),
                                      OPTION_RANGE(Playing, pitch, 0.125, 4),
                                      OPTION_CHOICE(Playing, group, GROUPS),
                                      OPTION_VEC3(Playing, position),
                                      OPTION_RANGE(Playing, range, 0.1, NUMBER_LIMIT),
                                      {0}};
static const Option *const PLAY_OPTIONS = LOOP_OPTIONS + 2;

static Playing check_playing(lua_State *L, const char *function, const Option *options) {
    Playing playing = {.volume = 1, .pitch = 1, .range = 120, .fade = 0.2};
    playing.placed = option_given(read_options(L, 2, function, options, &playing), "position");
    return playing;
}

static int play(lua_State *L) {
    Sound *sound = check_sound(L, "sound:play");
    Playing playing = check_playing(L, "sound:play", PLAY_OPTIONS);
    if (sound) mixer_play(sound, &playing);
    return 0;
}

static uint64_t check_id(lua_State *L) {
    if (!push_option(L, 2, "id")) return 0;
    if (!lua_isstring(L, -1)) raise_wrong_type(L, -1, "sound:loop: id", "a string or a number");
    size_t size;
    const char *text = lua_tolstring(L, -1, &size);
    Hash hash = {0};
    hash_bytes(&hash, text, size);
    return hash.value;
}

static int loop(lua_State *L) {
    Sound *sound = check_sound(L, "sound:loop");
    Playing playing = check_playing(L, "sound:loop", LOOP_OPTIONS);
    playing.id = check_id(L);
    if (sound && duration_of(sound) < SHORTEST_LOOP)
        raise_error(L, "sound:loop: %s is shorter than %g s", sound->name, SHORTEST_LOOP);
    if (sound) mixer_loop(sound, &playing);
    return 0;
}

static int stop(lua_State *L) {
    Sound *sound = check_sound(L, "sound:stop");
    if (sound) mixer_stop(sound);
    return 0;
}

static void push_duration(lua_State *L, void *handle) {
    lua_pushnumber(L, duration_of(((Handle *)handle)->sound));
}

static void release(void *handle) {
    sound_release(((Handle *)handle)->sound);
}

static const luaL_Reg METHODS[] = {{"play", play}, {"loop", loop}, {"stop", stop}, {0}};
static const Property PROPERTIES[] = {{"duration", push_duration}, {0}};
static const Class SOUND_CLASS = {"sound", sizeof(Handle), METHODS, PROPERTIES, .destroy = release};

typedef struct {
    bool placeholder;
} LoadOptions;

static int load(lua_State *L) {
    static const Option OPTIONS[] = {OPTION_BOOLEAN(LoadOptions, placeholder), {0}};
    const char *name = check_string(L, 1, "audio.load: name");
    LoadOptions options = {0};
    read_options(L, 2, "audio.load", OPTIONS, &options);

    // Handles are tiny, so the collector alone may leave dead ones holding much of the budget.
    if (sound_bytes_in_use() > SOUND_BUDGET / 2) lua_gc(L, LUA_GCCOLLECT, 0);
    Asset asset;
    Error error;
    bool found = push_asset(L, name, NULL, &asset, &error);
    Handle *handle = push_object(L, &SOUND_CLASS);
    if (found) handle->sound = sound_new(asset.name, asset.bytes, asset.size, &error);
    if (handle->sound) return 1;
    if (!options.placeholder) return push_failure(L, &error);
    problems_add(PROBLEM_HEARD, &error);
    lua_pushstring(L, error.message);
    return 2;
}

int open_audio(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"load", load}, {0}};
    luaL_newlib(L, FUNCTIONS);
    return 1;
}
