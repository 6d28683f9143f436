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
} Named;

static const char *name_in(const DrawnModel *drawn, Named table, size_t index) {
    const uint32_t *name = (const void *)((const char *)table.items + index * table.item_size);
    return drawn->model.text.items + *name;
}

static size_t check_named(lua_State *L, int index, const char *what, const DrawnModel *drawn,
                          Named table) {
    const char *name = check_string(L, index, what), *nearest = NULL;
    if (drawn->is_placeholder) return 0;
    for (size_t i = 0; i < table.count; i++)
        if (strcmp(name, name_in(drawn, table, i)) == 0) return i;
    int least = INT_MAX;
    for (size_t i = 0; i < table.count; i++) {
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
    Named clips = {"clip", model->clips.items, model->clips.count, sizeof(Clip)};
    size_t found = check_named(L, index, what, drawn, clips);
    return drawn->is_placeholder ? &STILL : &model->clips.items[found];
}

size_t check_node(lua_State *L, int index, const char *what, const DrawnModel *drawn) {
    const Model *model = &drawn->model;
    return check_named(L, index, what, drawn,
                       (Named){"joint", model->nodes.items, model->nodes.count, sizeof(Node)});
}

int push_joint(lua_State *L, const char *what, const DrawnModel *drawn, const Affine *places) {
    Transform joint = transform_of(&places[check_node(L, 2, what, drawn)]);
    push_vec3(L, joint.position);
    push_quat(L, joint.rotation);
    return 2;
}

int draw_model(lua_State *L, const char *function, const DrawnModel *drawn, const Affine *places) {
    DrawOptions options = check_draw_options(L, 2, function);
    Error error;
    if (!scene_draw_model(graphics_scene(), drawn, places, &options, &error))
        raise_error(L, "%s: %s", function, error.message);
    return 0;
}

static const Model *check_model(lua_State *L, const char *what) {
    return &((DrawnModel *)check_resource(L, 1, what, &MODEL_CLASS))->model;
}

static int get_bounds(lua_State *L) {
    const Model *model = check_model(L, "model:bounds");
    push_vec3(L, model->low);
    push_vec3(L, model->high);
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

static int get_joints(lua_State *L) {
    const Model *model = check_model(L, "model:joints");
    lua_newtable(L);
    for (size_t i = 0; i < model->nodes.count; i++) {
        const char *name = model->text.items + model->nodes.items[i].name;
        if (name[0]) append_string(L, name);
    }
    return 1;
}

static int get_joint(lua_State *L) {
    const DrawnModel *drawn = check_resource(L, 1, "model:joint", &MODEL_CLASS);
    return push_joint(L, "model:joint", drawn, drawn->model.places);
}

static int draw(lua_State *L) {
    const DrawnModel *drawn = check_resource(L, 1, "model:draw", &MODEL_CLASS);
    return draw_model(L, "model:draw", drawn, drawn->model.places);
}

static void set_item(lua_State *L, int list, size_t index, double number) {
    lua_pushnumber(L, number);
    lua_rawseti(L, list, (int)index + 1);
}

static int get_collider(lua_State *L) {
    const Model *model = check_model(L, "model:collider");
    lua_createtable(L, 0, 3);
    set_string(L, "shape", "mesh");
    lua_newtable(L);
    lua_newtable(L);
    int vertices = lua_gettop(L) - 1, indices = vertices + 1;
    size_t vertex_count = 0, index_count = 0;
    for (size_t i = 0; i < model->parts.count; i++) {
        const ModelPart *part = &model->parts.items[i];
        const ModelMesh *mesh = &model->meshes.items[part->mesh];
        const Affine *place = &model->places[part->node];
        bool mirrored = !mesh->joints.count && transform_of(place).scale.x < 0;
        for (size_t k = 0; k < mesh->indices.count; k++) {
            size_t corner = mirrored ? mesh->indices.count - 1 - k : k;
            size_t index = vertex_count + model->indices.items[mesh->indices.first + corner];
            set_item(L, indices, index_count++, (double)index + 1);
        }
        Vec3 *positions = model_part_positions(model, part);
        for (size_t k = 0; k < mesh->vertices.count; k++, vertex_count++) {
            set_item(L, vertices, vertex_count * 3, positions[k].x);
            set_item(L, vertices, vertex_count * 3 + 1, positions[k].y);
            set_item(L, vertices, vertex_count * 3 + 2, positions[k].z);
        }
        memory_free(positions);
    }
    lua_setfield(L, vertices - 1, "indices");
    lua_setfield(L, vertices - 1, "vertices");
    return 1;
}

static void release(void *handle) {
    resource_release(*(void **)handle);
}

static const luaL_Reg METHODS[] = {{"bounds", get_bounds},
                                   {"clips", get_clips},
                                   {"joints", get_joints},
                                   {"joint", get_joint},
                                   {"draw", draw},
                                   {"collider", get_collider},
                                   {"animator", new_animator},
                                   {0}};

const Class MODEL_CLASS = {"model", sizeof(void *), METHODS, .destroy = release};

int open_model(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"load", load_model}, {0}};
    luaL_newlib(L, FUNCTIONS);
    return 1;
}
