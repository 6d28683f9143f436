// alula.native.audio: the engine's side of the mixer.
#include "audio/mixer.h"
#include "lua/assets.h"
#include "lua/graphics/graphics.h"

typedef struct {
    bool loopback;
} OpenOptions;

static int open_device(lua_State *L) {
    static const Option OPTIONS[] = {OPTION_BOOLEAN(OpenOptions, loopback), {0}};
    OpenOptions options = {0};
    read_options(L, 1, "audio.open", OPTIONS, &options);
    Error error;
    return push_outcome(L, mixer_open(options.loopback, &error), &error);
}

static int close_device(lua_State *L) {
    (void)L;
    mixer_close();
    return 0;
}

static int update(lua_State *L) {
    const Camera *camera = &graphics_scene()->camera;
    mixer_update((Listener){camera->position, camera->right, camera->up, camera->forward});
    lua_pushinteger(L, (lua_Integer)mixer_voice_count());
    return 1;
}

static int mute(lua_State *L) {
    mixer_mute(check_boolean(L, 1, "audio.mute"));
    return 0;
}

static int set_paused(lua_State *L) {
    mixer_pause(check_boolean(L, 1, "audio.pause"));
    return 0;
}

static int set_volume(lua_State *L) {
    static const char *const GROUPS[] = {"effects", "music", "ambience", "master", NULL};
    Group group = check_choice(L, 1, "audio.set_volume: group", GROUPS);
    mixer_set_volume(group, check_range(L, 2, "audio.set_volume: volume", 0, 1));
    return 0;
}

static int stop_all(lua_State *L) {
    (void)L;
    mixer_stop(NULL);
    return 0;
}

static int take_problems(lua_State *L) {
    return push_problems(L, PROBLEM_HEARD);
}

static int render(lua_State *L) {
    int frames = check_integer(L, 1, "audio.render: frames", 1, LOOPBACK_RATE);
    float *stereo = lua_newuserdata(L, sizeof(float[2]) * frames);
    if (!mixer_render(stereo, frames)) raise_error(L, "audio.render needs the loopback device");
    for (int side = 0; side < 2; side++) {
        lua_createtable(L, frames, 0);
        for (int i = 0; i < frames; i++) {
            lua_pushnumber(L, stereo[2 * i + side]);
            lua_rawseti(L, -2, i + 1);
        }
    }
    return 2;
}

int open_native_audio(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"open", open_device},  {"close", close_device},
                                         {"update", update},     {"mute", mute},
                                         {"pause", set_paused},  {"set_volume", set_volume},
                                         {"stop_all", stop_all}, {"problems", take_problems},
                                         {"render", render},     {0}};
    luaL_newlib(L, FUNCTIONS);
    return 1;
}
