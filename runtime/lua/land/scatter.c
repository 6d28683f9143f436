// terrain:scatter, and what it returns.
#include "lua/land/land.h"
#include "lua/model/handles.h"

typedef struct {
    Scatter *scatter;
    ScatterRules rules; // here, so that an error while reading them leaks nothing
} Handle;

static const Class SCATTER_CLASS;

Scatter *check_scatter(lua_State *L, int index, const char *what) {
    return ((Handle *)check_object(L, index, what, &SCATTER_CLASS))->scatter;
}

static int item(lua_State *L) {
    const Scatter *scatter = check_scatter(L, 1, "scatter:item");
    const ScatterItem *found =
        &scatter->items[check_integer(L, 2, "scatter:item: index", 1, (int)scatter->count) - 1];
    const float *at = found->position, *turn = found->rotation;
    push_vec3(L, vec3_add(scatter->corner, vec3(at[0], at[1], at[2])));
    push_quat(L, quat_normalize((Quat){turn[0], turn[1], turn[2], turn[3]}));
    lua_pushnumber(L, found->scale);
    return 3;
}

typedef struct {
    double radius, height;
} Trunk;

static int collider(lua_State *L) {
    static const Option OPTIONS[] = {
        OPTION_RANGE(Trunk, radius, 1e-6, 1e6), OPTION_RANGE(Trunk, height, 1e-6, 1e6), {0}};
    check_scatter(L, 1, "scatter:collider");
    Trunk trunk = {0.5, 2};
    read_options(L, 2, "scatter:collider", OPTIONS, &trunk);
    lua_createtable(L, 0, 4);
    set_string(L, "shape", "scatter");
    set_number(L, "radius", trunk.radius);
    set_number(L, "height", trunk.height);
    lua_pushvalue(L, 1);
    lua_setfield(L, -2, "scatter");
    return 1;
}

static const char DRAW[] = "scatter:draw";

static void add_draw(lua_State *L, const ScatterDraw *draw) {
    Error error;
    if (draw->item_radius > 0 && !landscape_add_scatter(&graphics_scene()->landscape, draw, &error))
        raise_error(L, "%s: %s", DRAW, error.message);
}

static double reach_of(Vec3 low, Vec3 high) {
    return vec3_length(
        vec3(maximum(-low.x, high.x), maximum(-low.y, high.y), maximum(-low.z, high.z)));
}

static void add_model(lua_State *L, ScatterDraw draw, ModelView *view) {
    const Model *model = &view->drawn->model;
    if (draw.far_mesh) raise_error(L, "%s: far_mesh goes with a mesh, not a model", DRAW);
    Material *chosen = draw.material;
    model_view_find_bounds(view);
    draw.item_radius = reach_of(view->low, view->high);
    for (size_t i = 0; i < model->parts.count; i++) {
        const ModelPart *part = &model->parts.items[i];
        if (view->is_hidden[part->node]) continue;
        Affine place;
        Error error;
        if (!model_view_pose_part(view, i, model->places, &draw.mesh, &place, &error))
            raise_error(L, "%s: %s", DRAW, error.message);
        draw.material =
            chosen ? chosen : view->drawn->materials[model->meshes.items[part->mesh].material];
        draw.part = transform_of(&place);
        add_draw(L, &draw);
    }
}

static int draw(lua_State *L) {
    static const Option OPTIONS[] = {
        {"position", OPTION_TYPE_VEC3, .offset = offsetof(ScatterDraw, corner)},
        OPTION_RANGE(ScatterDraw, range, 0.01, NUMBER_LIMIT),
        OPTION_RANGE(ScatterDraw, wind, 0, 1),
        OPTION_OTHER("material"),
        OPTION_OTHER("far_mesh"),
        OPTION_OTHER("color"),
        OPTION_OTHER("second_color"),
        {0}};
    ScatterDraw draw = {check_scatter(L, 1, DRAW), .part = TRANSFORM_IDENTITY, .color = COLOR_WHITE,
                        .range = NUMBER_LIMIT};
    read_options(L, 3, DRAW, OPTIONS, &draw);
    draw.corner = vec3_add(draw.corner, draw.scatter->corner);
    draw.material = option_resource(L, 3, DRAW, "material", &MATERIAL_CLASS);
    draw.far_mesh = option_resource(L, 3, DRAW, "far_mesh", &MESH_CLASS);
    option_color(L, 3, DRAW, "color", &draw.color);
    if (!option_color(L, 3, DRAW, "second_color", &draw.second_color))
        draw.second_color = draw.color;
    ModelView *model = to_object(L, 2, &MODEL_CLASS);
    if (model) {
        add_model(L, draw, model);
        return 0;
    }
    draw.mesh = check_resource(L, 2, "scatter:draw's first argument", &MESH_CLASS);
    draw.item_radius = reach_of(draw.mesh->low, draw.mesh->high);
    add_draw(L, &draw);
    return 0;
}

static void push_count(lua_State *L, void *handle) {
    lua_pushinteger(L, (lua_Integer)((const Handle *)handle)->scatter->count);
}

static void destroy(void *object) {
    Handle *handle = object;
    scatter_release(handle->scatter);
    region_free(&handle->rules.region);
}

static void hash(const void *handle, Hash *into) {
    hash_integer(into, ((const Handle *)handle)->scatter->digest);
}

static const luaL_Reg METHODS[] = {{"item", item}, {"collider", collider}, {"draw", draw}, {0}};
static const Property PROPERTIES[] = {{"count", push_count}, {0}};
static const Class SCATTER_CLASS = {"scatter",  sizeof(Handle), METHODS,
                                    PROPERTIES, destroy,        .hash = hash};

int new_scatter(lua_State *L) {
    static const char FUNCTION[] = "terrain:scatter";
    static const Option OPTIONS[] = {
        OPTION_INTEGER(ScatterRules, count, 1, SCATTER_LIMIT),
        OPTION_RANGE(ScatterRules, density, 0, 1000),
        OPTION_INTEGER(ScatterRules, seed, -NUMBER_LIMIT, NUMBER_LIMIT),
        OPTION_RANGE(ScatterRules, sink, -1000, 1000),
        OPTION_RANGE(ScatterRules, lean, 0, 1),
        OPTION_AS("min_scale", ScatterRules, scales.low, 0.001, 1000),
        OPTION_AS("max_scale", ScatterRules, scales.high, 0.001, 1000),
        OPTION_CHOICE(ScatterRules, paint, CHANNEL_NAMES),
        OPTION_CHOICE(ScatterRules, avoid, CHANNEL_NAMES),
        SLOPE_OPTIONS(ScatterRules),
        REGION_OPTIONS(ScatterRules),
        {0}};
    const Terrain *terrain = check_terrain(L, 1, FUNCTION);
    lua_settop(L, 2);
    size_t bytes = memory_counts().bytes;
    Handle *handle = push_object(L, &SCATTER_CLASS);
    ScatterRules *rules = &handle->rules;
    *rules = (ScatterRules){.slopes = {0, PI},
                            .scales = {0.8, 1.2},
                            .paint = -1,
                            .avoid = -1,
                            .region = REGION_DEFAULTS};
    GivenOptions given = read_options(L, 2, FUNCTION, OPTIONS, rules);
    if (option_given(given, "count") == option_given(given, "density"))
        raise_error(L, "%s needs either a count or a density", FUNCTION);
    if (rules->scales.low > rules->scales.high)
        raise_error(L, "%s: min_scale (%g) is above max_scale (%g)", FUNCTION, rules->scales.low,
                    rules->scales.high);
    read_region(L, 2, FUNCTION, given, &rules->region);
    Error error;
    handle->scatter = scatter_new(terrain, rules, &error);
    if (!handle->scatter) raise_error(L, "%s: %s", FUNCTION, error.message);
    weigh_handle(L, bytes);
    return 1;
}
