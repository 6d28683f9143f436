// What scripts can read of a model's nodes, and models made of some of them.
#include "base/memory.h"
#include "lua/model/handles.h"

#include <cJSON.h>

enum { DEEPEST_EXTRA = 32 };

static void push_json(lua_State *L, const cJSON *value, int depth) {
    if (cJSON_IsString(value)) {
        lua_pushstring(L, value->valuestring);
    } else if (cJSON_IsNumber(value)) {
        lua_pushnumber(L, value->valuedouble);
    } else if (cJSON_IsBool(value)) {
        lua_pushboolean(L, cJSON_IsTrue(value));
    } else if (cJSON_IsNull(value) || depth == DEEPEST_EXTRA) {
        lua_pushnil(L);
    } else {
        lua_newtable(L);
        int count = 0;
        for (const cJSON *item = value->child; item; item = item->next) {
            push_json(L, item, depth + 1);
            if (cJSON_IsObject(value))
                lua_setfield(L, -2, item->string);
            else
                lua_rawseti(L, -2, ++count);
        }
    }
}

static void push_node(lua_State *L, const ModelView *view, size_t index, size_t triangles) {
    const Model *model = &view->drawn->model;
    luaL_checkstack(L, 2 * DEEPEST_EXTRA, "model:node");
    cJSON *details = cJSON_Parse(model->text.items + model->notes.items[index].details);
    if (cJSON_IsObject(details))
        push_json(L, details, 0);
    else
        lua_newtable(L);
    cJSON_Delete(details);
    if (!push_option(L, -1, "extras")) lua_newtable(L);
    lua_setfield(L, -2, "extras");

    const Node *node = &model->nodes.items[index];
    Affine place = model_view_place(view, &model->places[index]);
    Transform transform = transform_of(&place);
    set_string(L, "name", model->text.items + node->name);
    set_number(L, "number", (double)index + 1);
    if (node->parent != NO_PARENT && model->notes.items[node->parent].role == NODE_OF_FILE)
        set_number(L, "parent", node->parent + 1);
    set_number(L, "triangles", (double)triangles);
    set_vec3(L, "position", transform.position);
    set_vec3(L, "scale", transform.scale);
    push_quat(L, transform.rotation);
    lua_setfield(L, -2, "rotation");
}

static void count_triangles(const Model *model, uint32_t counts[MODEL_MAX_NODES]) {
    memset(counts, 0, model->nodes.count * sizeof *counts);
    for (const ModelPart *part = model->parts.items; part < model->parts.items + model->parts.count;
         part++)
        counts[part->node] += model->meshes.items[part->mesh].indices.count / 3;
}

int get_node(lua_State *L) {
    const ModelView *view = check_object(L, 1, "model:node", &MODEL_CLASS);
    size_t index = check_node(L, 2, "model:node", view->drawn);
    uint32_t triangles[MODEL_MAX_NODES];
    count_triangles(&view->drawn->model, triangles);
    push_node(L, view, index, triangles[index]);
    return 1;
}

int get_nodes(lua_State *L) {
    const ModelView *view = check_object(L, 1, "model:nodes", &MODEL_CLASS);
    const Model *model = &view->drawn->model;
    uint32_t triangles[MODEL_MAX_NODES];
    count_triangles(model, triangles);
    lua_newtable(L);
    for (size_t i = 0; i < model->nodes.count; i++) {
        if (view->is_hidden[i] || model->notes.items[i].role != NODE_OF_FILE) continue;
        push_node(L, view, i, triangles[i]);
        append_to_list(L);
    }
    return 1;
}

static ModelView *push_copy(lua_State *L, const ModelView *view) {
    ModelView *copy = push_object(L, &MODEL_CLASS);
    *copy = *view;
    copy->has_bounds = false;
    resource_retain(copy->drawn);
    return copy;
}

int get_part(lua_State *L) {
    const ModelView *view = check_object(L, 1, "model:part", &MODEL_CLASS);
    size_t node = check_node(L, 2, "model:part", view->drawn);
    ModelView *part = push_copy(L, view);
    model_view_keep_tree(part, node);
    model_view_centre_on(part, node);
    return 1;
}

int get_only(lua_State *L) {
    const ModelView *view = check_object(L, 1, "model:only", &MODEL_CLASS);
    if (!is_table(L, 2)) raise_wrong_type(L, 2, "model:only: nodes", "a list of names");
    ModelView *some = push_copy(L, view);
    memset(some->is_hidden, true, sizeof some->is_hidden);
    for (int i = 1, count = (int)lua_objlen(L, 2); i <= count; i++) {
        lua_rawgeti(L, 2, i);
        size_t node = check_node(L, -1, "model:only", view->drawn);
        some->is_hidden[node] = view->is_hidden[node];
        lua_pop(L, 1);
    }
    return 1;
}
