// alula.native.lock: keeps two running copies from saving over each other.
#include "platform/lock.h"
#include "lua/object.h"

static void destroy(void *object) {
    int *lock = object;
    lock_release(*lock);
    *lock = 0;
}

static int release(lua_State *L);

static const Class LOCK = {
    .name = "lock",
    .size = sizeof(int),
    .methods = (const luaL_Reg[]){{"release", release}, {0}},
    .destroy = destroy,
};

static int release(lua_State *L) {
    destroy(check_object(L, 1, "lock:release", &LOCK));
    return 0;
}

static int take(lua_State *L) {
    const char *path = check_string(L, 1, "path");
    Error error;
    LockResult result = lock_take(path, push_object(L, &LOCK), &error);
    if (result == LOCK_TAKEN) return 1;
    push_failure(L, &error);
    lua_pushboolean(L, result == LOCK_BUSY);
    return 3;
}

int open_native_lock(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"take", take}, {0}};
    luaL_newlib(L, FUNCTIONS);
    return 1;
}
