#include "lua/physics/filter.h"

#include "lua/physics/handles.h"

#define NO_LAYER UINT64_MAX // stands for an empty list of layers, which sees nothing

CollisionLayer check_layer(lua_State *L, int index, const char *what) {
    const char *name = check_string(L, index, what);
    if (!name[0] || strlen(name) >= LAYER_NAME_SIZE)
        raise_error(L, "%s: a layer's name needs from 1 to %d bytes, and '%.60s' has %zu", what,
                    LAYER_NAME_SIZE - 1, name, strlen(name));
    return collision_layer(name);
}

static void add_key(FilterList *list, uint64_t key) {
    list->keys[list->count++] = key;
}

// Each of these two takes the item on top of the stack.
static void add_seen(lua_State *L, const char *what, Filter *filter) {
    add_key(&filter->layers, check_layer(L, -1, what).key);
}

static void add_ignored(lua_State *L, const char *what, Filter *filter) {
    const Body *body = to_object(L, -1, &BODY_CLASS);
    const ColliderHandle *handle = to_object(L, -1, &COLLIDER_CLASS);
    if (body || handle)
        add_key(&filter->ignored, body ? body->serial : handle->id.serial);
    else if (lua_type(L, -1) == LUA_TSTRING)
        add_key(&filter->ignored_layers, check_layer(L, -1, what).key);
    else
        raise_wrong_type(L, -1, what, "a collider, a body, a layer's name, or a list of those");
}

// Pops one item, a list of them, or false for none.
static void add_items(lua_State *L, const char *what, Filter *filter,
                      void (*add)(lua_State *L, const char *what, Filter *filter)) {
    if (!is_table(L, -1)) {
        if (lua_toboolean(L, -1)) add(L, what, filter);
        lua_pop(L, 1);
        return;
    }
    int count = 0;
    for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1)) {
        if (lua_type(L, -2) != LUA_TNUMBER)
            raise_error(L, "%s must be a list, with no names", what);
        if (++count > FILTER_LIST_LIMIT)
            raise_error(L, "%s lists more than %d; put them in a layer", what, FILTER_LIST_LIMIT);
        add(L, what, filter);
    }
    lua_pop(L, 1);
}

void read_filter(lua_State *L, int index, const char *function, Filter *filter) {
    if (push_option(L, index, "layers")) {
        OptionName what = option_name(function, "layers");
        bool is_list = is_table(L, -1);
        filter->layers.count = 0;
        add_items(L, what.text, filter, add_seen);
        if (is_list && !filter->layers.count) add_key(&filter->layers, NO_LAYER);
    }
    if (push_option(L, index, "ignore")) {
        filter->ignored.count = filter->ignored_layers.count = 0;
        add_items(L, option_name(function, "ignore").text, filter, add_ignored);
    }
}

const Filter *check_filter(lua_State *L, int index, const char *function, Filter *space) {
    static const Option OPTIONS[] = {FILTER_OPTIONS, {0}};
    if (lua_isnoneornil(L, index)) return NULL;
    read_options(L, index, function, OPTIONS, NULL);
    *space = (Filter){0};
    read_filter(L, index, function, space);
    return space;
}
