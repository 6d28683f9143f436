// alula.native.watch: changes in folders.
#include "platform/watch.h"
#include "lua/object.h"

static const Class WATCH;

static int add(lua_State *L) {
    Watch **watch = check_object(L, 1, "watch:add", &WATCH);
    Error error;
    return push_outcome(L, watch_add(*watch, check_string(L, 2, "folder"), &error), &error);
}

static void append_path(void *context, const char *folder, const char *name) {
    lua_pushfstring(context, "%s/%s", folder, name);
    append_to_list(context);
}

static int poll_changes(lua_State *L) {
    Watch **watch = check_object(L, 1, "watch:poll", &WATCH);
    lua_newtable(L);
    watch_poll(*watch, append_path, L);
    return 1;
}

static void destroy(void *object) {
    watch_free(*(Watch **)object);
}

static const luaL_Reg METHODS[] = {{"add", add}, {"poll", poll_changes}, {0}};
static const Class WATCH = {"watch", sizeof(Watch *), METHODS, .destroy = destroy};

static int new_watch(lua_State *L) {
    Watch **watch = push_object(L, &WATCH);
    Error error;
    *watch = watch_new(&error);
    return *watch ? 1 : push_failure(L, &error);
}

int open_native_watch(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"new", new_watch}, {0}};
    luaL_newlib(L, FUNCTIONS);
    return 1;
}
