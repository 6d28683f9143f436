#include "lua/physics/collider_options.h"

#include "base/memory.h"
#include "lua/physics/filter.h"
#include "lua/terrain.h"

#define LENGTH_OPTION(field) OPTION_RANGE(Collider, field, 1e-6, 1e6)

const char *const SHAPE_NAMES[] = {"sphere", "box",         "capsule", "cylinder", "prism",
                                   "mesh",   "heightfield", "terrain", "scatter",  NULL};
const char *const SURFACE_NAMES[] = {"wall", "slick", "ground", NULL};

static const Option OPTIONS[] = {
    OPTION_CHOICE(Collider, shape, SHAPE_NAMES),
    {"position", OPTION_TYPE_VEC3, .offset = offsetof(Collider, placement.position)},
    {"rotation", OPTION_TYPE_QUAT, .offset = offsetof(Collider, placement.rotation)},
    OPTION_OTHER("scale"),
    OPTION_BOOLEAN(Collider, trigger),
    OPTION_CHOICE(Collider, surface, SURFACE_NAMES),
    OPTION_OTHER("layer"),
    OPTION_OTHER("follows"),
    OPTION_VEC3(Collider, size),
    LENGTH_OPTION(radius),
    LENGTH_OPTION(height),
    LENGTH_OPTION(depth),
    LENGTH_OPTION(spacing),
    OPTION_INTEGER(Collider, columns, 2, MESH_TRIANGLE_LIMIT),
    OPTION_OTHER("outline"),
    OPTION_OTHER("vertices"),
    OPTION_OTHER("indices"),
    OPTION_OTHER("heights"),
    OPTION_OTHER("terrain"),
    OPTION_OTHER("scatter"),
    {0}};

// Which shapes take each of the options that describe one.
static const struct {
    const char *name;
    unsigned shapes;
} SHAPE_OPTIONS[] = {
    {"size", 1 << SHAPE_BOX},
    {"radius", 1 << SHAPE_SCATTER | 1 << SHAPE_SPHERE | 1 << SHAPE_CAPSULE | 1 << SHAPE_CYLINDER},
    {"height", 1 << SHAPE_SCATTER | 1 << SHAPE_CAPSULE | 1 << SHAPE_CYLINDER},
    {"depth", 1 << SHAPE_PRISM | 1 << SHAPE_HEIGHTFIELD},
    {"outline", 1 << SHAPE_PRISM},
    {"vertices", 1 << SHAPE_MESH},
    {"indices", 1 << SHAPE_MESH},
    {"heights", 1 << SHAPE_HEIGHTFIELD},
    {"columns", 1 << SHAPE_HEIGHTFIELD},
    {"spacing", 1 << SHAPE_HEIGHTFIELD},
    {"terrain", 1 << SHAPE_TERRAIN},
    {"scatter", 1 << SHAPE_SCATTER},
};

typedef struct {
    lua_State *L;
    int index;
    const char *function;
} Call;

typedef struct {
    const double *numbers;
    size_t count;
} List;

// Whether any option describes the shape.
static bool check_shape_options(Call call, GivenOptions given, Shape shape) {
    bool any = false;
    for (size_t i = 0; i < COUNT_OF(SHAPE_OPTIONS); i++) {
        if (!option_given(given, SHAPE_OPTIONS[i].name)) continue;
        if (!(SHAPE_OPTIONS[i].shapes >> shape & 1))
            raise_error(call.L, "%s: a %s has no '%s'", call.function, SHAPE_NAMES[shape],
                        SHAPE_OPTIONS[i].name);
        any = true;
    }
    return any;
}

static void read_scale(Call call, Vec3 *scale) {
    if (!push_option(call.L, call.index, "scale")) return;
    OptionName what = option_name(call.function, "scale");
    if (lua_type(call.L, -1) == LUA_TNUMBER)
        *scale = vec3_scale(vec3(1, 1, 1), check_number(call.L, -1, what.text));
    else
        *scale = check_vec3(call.L, -1, what.text);
    lua_pop(call.L, 1);
}

// The option's list, or else the one that the collider had.
static List read_list(Call call, const char *name, size_t limit, List kept) {
    OptionName what = option_name(call.function, name);
    if (push_option(call.L, call.index, name))
        kept.numbers = check_numbers(call.L, -1, what.text, limit, &kept.count);
    if (!kept.numbers)
        raise_error(call.L, "%s is missing: it must be a flat list of numbers", what.text);
    return kept;
}

static List push_indices(lua_State *L, const CollisionMesh *mesh) {
    size_t count = mesh->triangle_count * 3;
    double *numbers = lua_newuserdata(L, count * sizeof *numbers);
    for (size_t i = 0; i < count; i++) numbers[i] = mesh->indices[i] + 1;
    return (List){numbers, count};
}

static CollisionMesh *build_from_lists(Call call, const CollisionMesh *old, Error *error) {
    List vertices = {0}, indices = {0};
    if (old) {
        vertices = (List){&old->vertices->x, old->vertex_count * 3};
        indices = push_indices(call.L, old);
    }
    vertices = read_list(call, "vertices", MESH_TRIANGLE_LIMIT * 9, vertices);
    indices = read_list(call, "indices", MESH_TRIANGLE_LIMIT * 3, indices);
    return mesh_from_lists(vertices.numbers, vertices.count, indices.numbers, indices.count, error);
}

static CollisionMesh *build_mesh(Call call, const Collider *collider, Error *error) {
    const CollisionMesh *old = collider->mesh;
    if (collider->shape == SHAPE_MESH) return build_from_lists(call, old, error);
    List source = old ? (List){old->source, old->source_count} : (List){0};
    if (collider->shape == SHAPE_PRISM) {
        source = read_list(call, "outline", PRISM_POINT_LIMIT * 2, source);
        return mesh_from_outline(source.numbers, source.count, collider->depth, error);
    }
    source = read_list(call, "heights", MESH_TRIANGLE_LIMIT / 2, source);
    if (!collider->columns) raise_error(call.L, "%s: a heightfield needs 'columns'", call.function);
    return mesh_from_heights(source.numbers, source.count, collider->columns, collider->spacing,
                             collider->depth, error);
}

static void read_land(Call call, Collider *collider) {
    lua_State *L = call.L;
    const char *key = SHAPE_NAMES[collider->shape];
    OptionName what = option_name(call.function, key);
    bool is_given = push_option(L, call.index, key);
    if (!is_given) lua_pushnil(L);
    if (collider->shape == SHAPE_TERRAIN) {
        collider->terrain = terrain_retain(check_terrain(L, -1, what.text));
        return;
    }
    Scatter *scatter = is_given || !collider->capsules ? check_scatter(L, -1, what.text)
                                                       : collider->capsules->scatter;
    collider->capsules = capsules_from_scatter(scatter, collider->radius, collider->height);
}

// A collider that changes shape keeps only what every shape has.
static Collider with_shape(const Collider *before, Shape shape) {
    Collider collider = collider_default(shape);
    if (!before) return collider;
    collider.id = before->id;
    collider.placement = before->placement;
    collider.surface = before->surface;
    collider.trigger = before->trigger;
    collider.layer = before->layer;
    collider.body = before->body;
    collider.following = before->following;
    return collider;
}

Collider read_collider(lua_State *L, int index, const char *function, const Collider *before) {
    Call call = {L, index, function};
    Collider collider = before ? *before : (Collider){0};
    GivenOptions given = read_options(L, index, function, OPTIONS, &collider);
    if (!before && !option_given(given, "shape"))
        raise_error(L, "%s needs a shape, as in { shape = \"box\" }", function);
    if (!before || before->shape != collider.shape) {
        collider = with_shape(before, collider.shape);
        read_options(L, index, function, OPTIONS, &collider);
    }
    read_scale(call, &collider.placement.scale);
    if (push_option(L, index, "layer"))
        collider.layer = check_layer(L, -1, option_name(function, "layer").text);
    bool reshaped = check_shape_options(call, given, collider.shape);
    // Land has coordinates of its own, so its position may be far out to bring it back in.
    if (!collider_is_land(&collider) && option_given(given, "position"))
        check_in_world(L, collider.placement.position, option_name(function, "position").text);
    if (collider_is_land(&collider) && (collider.body || option_given(given, "follows")))
        raise_error(L, "%s: a %s cannot follow a body", function, SHAPE_NAMES[collider.shape]);
    if (collider.shape < SHAPE_PRISM || (before && before->shape == collider.shape && !reshaped)) {
        collider_retain(&collider);
        return collider;
    }
    if (collider_is_land(&collider)) {
        read_land(call, &collider);
        return collider;
    }
    Error error;
    collider.mesh = build_mesh(call, &collider, &error);
    if (!collider.mesh) raise_error(L, "%s: %s", function, error.message);
    return collider;
}
