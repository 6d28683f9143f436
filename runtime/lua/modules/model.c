// alula.model
#include "base/memory.h"
#include "base/spelling.h"
#include "lua/model/handles.h"

#include <limits.h>

// Nodes and clips both begin with their name.
typedef struct {
    const char *kind;
    const void *items;
    size_t count, item_size;
    const NodeNotes *notes; // for nodes
    bool wants_weights;
} Named;

static const char *name_in(const DrawnModel *drawn, Named table, size_t index) {
    const uint32_t *name = (const void *)((const char *)table.items + index * table.item_size);
    bool is_weight = table.notes && table.notes[index].role == NODE_WEIGHT;
    return is_weight == table.wants_weights ? drawn->model.text.items + *name : NULL;
}

static size_t check_named(lua_State *L, int index, const char *what, const DrawnModel *drawn,
                          Named table) {
    const char *name = check_string(L, index, what), *nearest = NULL;
    if (drawn->is_placeholder) return 0;
    for (size_t i = 0; i < table.count; i++)
        if (name_in(drawn, table, i) && strcmp(name, name_in(drawn, table, i)) == 0) return i;
    int least = INT_MAX;
    for (size_t i = 0; i < table.count; i++) {
        if (!name_in(drawn, table, i)) continue;
        int distance = spelling_distance(name, name_in(drawn, table, i));
        if (distance >= least) continue;
        least = distance;
        nearest = name_in(drawn, table, i);
    }
    if (!nearest) raise_error(L, "%s: %s has no %ss", what, drawn->name, table.kind);
    raise_error(L, "%s: %s has no %s '%.60s' (did you mean '%s'?)", what, drawn->name, table.kind,
                name, nearest);
}

const Clip *check_clip(lua_State *L, int index, const char *what, const DrawnModel *drawn) {
    static const Clip STILL;
    const Model *model = &drawn->model;
    Named clips = {"clip", model->clips.items, model->clips.count, .item_size = sizeof(Clip)};
    size_t found = check_named(L, index, what, drawn, clips);
    return drawn->is_placeholder ? &STILL : &model->clips.items[found];
}

size_t check_node(lua_State *L, int index, const char *what, const DrawnModel *drawn) {
    const Model *model = &drawn->model;
    if (lua_type(L, index) == LUA_TNUMBER)
        return (size_t)check_integer(L, index, what, 1, (int)model->nodes.count) - 1;
    const char *kind = strstr(what, "joint") || strstr(what, "bend") ? "joint" : "node";
    return check_named(L, index, what, drawn,
                       (Named){kind, model->nodes.items, model->nodes.count, sizeof(Node),
                               model->notes.items, false});
}

size_t check_morph(lua_State *L, int index, const char *what, const DrawnModel *drawn) {
    const Model *model = &drawn->model;
    return check_named(L, index, what, drawn,
                       (Named){"morph target", model->nodes.items, model->nodes.count, sizeof(Node),
                               model->notes.items, true});
}

int push_joint(lua_State *L, const char *what, const ModelView *view, const Affine *places) {
    Affine place = model_view_place(view, &places[check_node(L, 2, what, view->drawn)]);
    Transform joint = transform_of(&place);
    push_vec3(L, joint.position);
    push_quat(L, joint.rotation);
    return 2;
}

// Takes away a node's name at index 2, and gives a view of only that node's tree in `space`.
static const ModelView *narrow(lua_State *L, const char *what, const ModelView *view,
                               ModelView *space) {
    if (lua_isnoneornil(L, 2) || is_table(L, 2)) return view;
    *space = *view;
    model_view_keep_tree(space, check_node(L, 2, what, view->drawn));
    lua_remove(L, 2);
    return space;
}

int draw_model(lua_State *L, const char *function, const ModelView *view, const Affine *places) {
    ModelView space;
    view = narrow(L, function, view, &space);
    DrawOptions options = check_draw_options(L, 2, function);
    Error error;
    if (!scene_draw_model(graphics_scene(), view, places, &options, &error))
        raise_error(L, "%s: %s", function, error.message);
    return 0;
}

static const Model *check_model(lua_State *L, const char *what) {
    return &((ModelView *)check_object(L, 1, what, &MODEL_CLASS))->drawn->model;
}

static int get_bounds(lua_State *L) {
    ModelView *view = check_object(L, 1, "model:bounds", &MODEL_CLASS);
    model_view_find_bounds(view);
    push_vec3(L, view->low);
    push_vec3(L, view->high);
    return 2;
}

static int get_clips(lua_State *L) {
    const Model *model = check_model(L, "model:clips");
    lua_newtable(L);
    for (size_t i = 0; i < model->clips.count; i++) {
        lua_createtable(L, 0, 2);
        set_string(L, "name", model->text.items + model->clips.items[i].name);
        set_number(L, "duration", model->clips.items[i].duration);
        append_to_list(L);
    }
    return 1;
}

static int push_names(lua_State *L, const Model *model, bool of_weights) {
    lua_newtable(L);
    for (size_t i = 0; i < model->nodes.count; i++) {
        const char *name = model->text.items + model->nodes.items[i].name;
        if (name[0] && (model->notes.items[i].role == NODE_WEIGHT) == of_weights)
            append_string(L, name);
    }
    return 1;
}

static int get_joints(lua_State *L) {
    return push_names(L, check_model(L, "model:joints"), false);
}

static int get_morphs(lua_State *L) {
    return push_names(L, check_model(L, "model:morphs"), true);
}

static int get_joint(lua_State *L) {
    const ModelView *view = check_object(L, 1, "model:joint", &MODEL_CLASS);
    return push_joint(L, "model:joint", view, view->drawn->model.places);
}

static int draw(lua_State *L) {
    const ModelView *view = check_object(L, 1, "model:draw", &MODEL_CLASS);
    return draw_model(L, "model:draw", view, view->drawn->model.places);
}

static void set_item(lua_State *L, int list, size_t index, double number) {
    lua_pushnumber(L, number);
    lua_rawseti(L, list, (int)index + 1);
}

static int get_collider(lua_State *L) {
    ModelView space;
    const ModelView *view =
        narrow(L, "model:collider", check_object(L, 1, "model:collider", &MODEL_CLASS), &space);
    if (!lua_isnoneornil(L, 2))
        raise_error(L, "model:collider takes no options; set them in the table that it returns");
    const Model *model = &view->drawn->model;
    lua_createtable(L, 0, 3);
    set_string(L, "shape", "mesh");
    lua_newtable(L);
    lua_newtable(L);
    int vertices = lua_gettop(L) - 1, indices = vertices + 1;
    size_t vertex_count = 0, index_count = 0;
    for (size_t i = 0; i < model->parts.count; i++) {
        const ModelPart *part = &model->parts.items[i];
        if (view->is_hidden[part->node]) continue;
        const ModelMesh *mesh = &model->meshes.items[part->mesh];
        const Affine *place = &model->places[part->node];
        bool mirrored = !mesh->joints.count && transform_of(place).scale.x < 0;
        for (size_t k = 0; k < mesh->indices.count; k++) {
            size_t corner = mirrored ? mesh->indices.count - 1 - k : k;
            size_t index = vertex_count + model->indices.items[mesh->indices.first + corner];
            set_item(L, indices, index_count++, (double)index + 1);
        }
        Vec3 *positions = model_view_positions(view, part);
        for (size_t k = 0; k < mesh->vertices.count; k++, vertex_count++) {
            set_item(L, vertices, vertex_count * 3, positions[k].x);
            set_item(L, vertices, vertex_count * 3 + 1, positions[k].y);
            set_item(L, vertices, vertex_count * 3 + 2, positions[k].z);
        }
        memory_free(positions);
    }
    if (!index_count && view == &space)
        raise_error(L, "model:collider: that node has no triangles");
    lua_setfield(L, vertices - 1, "indices");
    lua_setfield(L, vertices - 1, "vertices");
    return 1;
}

static void release(void *view) {
    resource_release(((ModelView *)view)->drawn);
}

static const luaL_Reg METHODS[] = {{"bounds", get_bounds},
                                   {"clips", get_clips},
                                   {"joints", get_joints},
                                   {"joint", get_joint},
                                   {"morphs", get_morphs},
                                   {"node", get_node},
                                   {"nodes", get_nodes},
                                   {"part", get_part},
                                   {"only", get_only},
                                   {"draw", draw},
                                   {"collider", get_collider},
                                   {"animator", new_animator},
                                   {0}};

const Class MODEL_CLASS = {"model", sizeof(ModelView), METHODS, .destroy = release};

int open_model(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"load", load_model}, {0}};
    luaL_newlib(L, FUNCTIONS);
    return 1;
}
