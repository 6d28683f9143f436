#include "lua/graphics/graphics.h"
#include "render/primitives.h"

typedef struct {
    const double *numbers; // NULL where the option is absent
    size_t count;
} List;

// `width` numbers to a vertex, or any count if it is 0.
static List option_list(lua_State *L, const char *key, size_t limit, size_t width,
                        size_t vertices) {
    List list = {0};
    if (!push_option(L, 1, key)) return list;
    const char *what = lua_pushfstring(L, "graphics.mesh: %s", key);
    list.numbers = check_numbers(L, -2, what, limit, &list.count);
    if (width && list.count != width * vertices)
        raise_error(L, "%s needs %zu numbers, %zu for each vertex, and has %zu", what,
                    width * vertices, width, list.count);
    return list;
}

static const float *push_floats(lua_State *L, List list) {
    if (!list.numbers) return NULL;
    float *floats = lua_newuserdata(L, list.count * sizeof *floats);
    for (size_t i = 0; i < list.count; i++) floats[i] = list.numbers[i];
    return floats;
}

static const float *option_floats(lua_State *L, const char *key, size_t width, size_t vertices) {
    return push_floats(L, option_list(L, key, MESH_MAX_VERTICES * width, width, vertices));
}

static uint32_t check_index(lua_State *L, List list, size_t at, const char *key, size_t last) {
    double index = list.numbers[at];
    if (index < 1 || index > (double)last || index != floor(index))
        raise_error(L, "graphics.mesh: %s[%zu] must be a whole number from 1 to %zu, not %g", key,
                    at + 1, last, index);
    return (uint32_t)index - 1;
}

static void read_indices(lua_State *L, MeshData *data) {
    List list = option_list(L, "indices", (size_t)MESH_MAX_TRIANGLES * 3, 0, 0);
    data->index_count = list.numbers ? list.count : data->vertex_count;
    uint32_t *indices = lua_newuserdata(L, data->index_count * sizeof *indices);
    for (size_t i = 0; i < data->index_count; i++)
        indices[i] = list.numbers ? check_index(L, list, i, "indices", data->vertex_count) : i;
    data->indices = indices;
}

static const uint16_t *option_joints(lua_State *L, size_t vertices) {
    List list = option_list(L, "joints", (size_t)MESH_MAX_VERTICES * 4, 4, vertices);
    if (!list.numbers) return NULL;
    uint16_t *joints = lua_newuserdata(L, list.count * sizeof *joints);
    for (size_t i = 0; i < list.count; i++)
        joints[i] = check_index(L, list, i, "joints", MESH_MAX_JOINTS);
    return joints;
}

static const Color *option_colors(lua_State *L, size_t vertices) {
    List list = option_list(L, "colors", (size_t)MESH_MAX_VERTICES * 4, 0, 0);
    if (!list.numbers) return NULL;
    size_t width = list.count == vertices * 4 ? 4 : 3;
    if (list.count != vertices * width)
        raise_error(
            L, "graphics.mesh: colors needs 3 or 4 numbers for each of %zu vertices, and has %zu",
            vertices, list.count);
    Color *colors = lua_newuserdata(L, vertices * sizeof *colors);
    for (size_t i = 0; i < vertices; i++) {
        const double *c = list.numbers + i * width;
        colors[i] = color_to_linear((Color){clamp(c[0], 0, 4), clamp(c[1], 0, 4), clamp(c[2], 0, 4),
                                            width == 4 ? clamp(c[3], 0, 1) : 1});
    }
    return colors;
}

static int new_mesh(lua_State *L) {
    static const Option OPTIONS[] = {OPTION_OTHER("vertices"), OPTION_OTHER("indices"),
                                     OPTION_OTHER("colors"),   OPTION_OTHER("normals"),
                                     OPTION_OTHER("uvs"),      OPTION_OTHER("joints"),
                                     OPTION_OTHER("weights"),  {0}};
    read_options(L, 1, "graphics.mesh", OPTIONS, NULL);
    luaL_checkstack(L, 40, "graphics.mesh");
    List positions = option_list(L, "vertices", (size_t)MESH_MAX_VERTICES * 3, 0, 0);
    if (!positions.numbers || positions.count % 3)
        raise_error(L, "graphics.mesh: vertices must be a flat list, with x, y and z for each");
    size_t count = positions.count / 3;
    MeshData data = {.vertex_count = count, .positions = push_floats(L, positions)};
    read_indices(L, &data);
    data.colors = option_colors(L, count);
    data.normals = option_floats(L, "normals", 3, count);
    data.uvs = option_floats(L, "uvs", 2, count);
    data.joints = option_joints(L, count);
    data.weights = option_floats(L, "weights", 4, count);

    Error error;
    void **handle = push_resource(L, &MESH_CLASS);
    *handle = mesh_new(&data, &error);
    return finish_resource(L, "graphics.mesh", &error);
}

typedef enum { SHAPE_BOX, SHAPE_SPHERE, SHAPE_CAPSULE, SHAPE_CYLINDER } Shape;

typedef struct {
    Shape shape;
    Vec3 size;
    double radius, height;
    int segments;
} Primitive;

static Mesh *make_primitive(Primitive p, Error *error) {
    if (p.shape == SHAPE_BOX) return primitive_box(p.size, error);
    if (p.shape == SHAPE_CYLINDER) return primitive_cylinder(p.radius, p.height, p.segments, error);
    return primitive_capsule(p.radius, p.shape == SHAPE_SPHERE ? 0 : p.height, p.segments, error);
}

static int new_primitive(lua_State *L) {
    static const char *const SHAPES[] = {"box", "sphere", "capsule", "cylinder", NULL};
    static const Option OPTIONS[] = {OPTION_CHOICE(Primitive, shape, SHAPES),
                                     OPTION_VEC3(Primitive, size),
                                     OPTION_RANGE(Primitive, radius, 0, 2 * WORLD_EXTENT),
                                     OPTION_RANGE(Primitive, height, 0, 2 * WORLD_EXTENT),
                                     OPTION_INTEGER(Primitive, segments, 3, PRIMITIVE_MAX_SEGMENTS),
                                     {0}};
    Primitive primitive = {SHAPE_BOX, {1, 1, 1}, 0.5, 2, 20};
    read_options(L, 1, "graphics.primitive", OPTIONS, &primitive);
    Error error;
    void **handle = push_resource(L, &MESH_CLASS);
    *handle = make_primitive(primitive, &error);
    return finish_resource(L, "graphics.primitive", &error);
}

static int get_bounds(lua_State *L) {
    const Mesh *mesh = check_resource(L, 1, "mesh:bounds", &MESH_CLASS);
    push_vec3(L, mesh->low);
    push_vec3(L, mesh->high);
    return 2;
}

static void push_triangles(lua_State *L, void *handle) {
    lua_pushinteger(L, (lua_Integer)((*(Mesh **)handle)->index_count / 3));
}

const luaL_Reg MESH_METHODS[] = {{"bounds", get_bounds}, {0}};
const Property MESH_PROPERTIES[] = {{"triangles", push_triangles}, {0}};
const luaL_Reg MESH_FUNCTIONS[] = {{"mesh", new_mesh}, {"primitive", new_primitive}, {0}};
