#include "base/problems.h"
#include "lua/assets.h"
#include "lua/graphics/graphics.h"

typedef struct {
    bool pixelated;
} TextureOptions;

static int new_texture(lua_State *L) {
    static const Option OPTIONS[] = {OPTION_BOOLEAN(TextureOptions, pixelated), {0}};
    const char *name = check_string(L, 1, "graphics.texture: name");
    TextureOptions options = {0};
    read_options(L, 2, "graphics.texture", OPTIONS, &options);

    Asset asset;
    Error problem, error;
    bool found = push_asset(L, name, NULL, &asset, &problem);
    void **handle = push_resource(L, &TEXTURE_CLASS);
    Texture *texture = found ? texture_decode(asset.bytes, asset.size, asset.name, &problem) : NULL;
    if (texture) texture->pixelated = options.pixelated;
    *handle = texture ? texture : texture_placeholder(&error);
    finish_resource(L, "graphics.texture", &error);
    if (texture) return 1;
    problems_add(PROBLEM_SEEN, &problem);
    lua_pushstring(L, problem.message);
    return 2;
}

static void push_width(lua_State *L, void *handle) {
    lua_pushinteger(L, (*(Texture **)handle)->width);
}

static void push_height(lua_State *L, void *handle) {
    lua_pushinteger(L, (*(Texture **)handle)->height);
}

static Uniform *find_uniform(lua_State *L, MaterialOptions *options, const char *name) {
    for (int i = 0; i < options->uniform_count; i++)
        if (strcmp(options->uniforms[i].name, name) == 0) return &options->uniforms[i];
    if (options->uniform_count == MATERIAL_MAX_UNIFORMS)
        raise_error(L, "a material may have at most %d uniforms", MATERIAL_MAX_UNIFORMS);
    Uniform *uniform = &options->uniforms[options->uniform_count++];
    if (strlen(name) >= sizeof uniform->name)
        raise_error(L, "the uniform '%.60s' has a name over %zu bytes", name,
                    sizeof uniform->name - 1);
    memcpy(uniform->name, name, strlen(name) + 1);
    return uniform;
}

// Reads the value at `index`; leaves scratch on the stack.
static void read_uniform(lua_State *L, int index, const char *what, Uniform *uniform) {
    double parts[4] = {0};
    size_t count = 1;
    if (lua_type(L, index) == LUA_TSTRING) {
        Color color = color_to_linear(check_color(L, index, what));
        memcpy(parts, (double[]){color.r, color.g, color.b, color.a}, sizeof parts);
        count = 4;
    } else if (!is_table(L, index)) {
        parts[0] = check_number(L, index, what);
    } else if (lua_objlen(L, index)) {
        const double *numbers = check_numbers(L, index, what, 4, &count);
        memcpy(parts, numbers, count * sizeof *parts);
    } else {
        Vec3 v = check_vec3(L, index, what);
        memcpy(parts, &v, sizeof v);
        count = 3;
    }
    uniform->size = (int)count;
    for (int i = 0; i < 4; i++) uniform->values[i] = parts[i];
}

static void read_uniforms(lua_State *L, int index, const char *function, MaterialOptions *options) {
    if (!push_option(L, index, "uniforms")) return;
    int table = lua_gettop(L);
    check_table(L, table, lua_pushfstring(L, "%s: uniforms", function));
    lua_settop(L, table);
    for (lua_pushnil(L); lua_next(L, table); lua_settop(L, table + 1)) {
        const char *name = check_string(L, table + 1, "the name of a uniform");
        read_uniform(L, table + 2, lua_pushfstring(L, "%s: uniforms.%s", function, name),
                     find_uniform(L, options, name));
    }
}

// The structs share a start, so one table of options fills both.
typedef struct {
    MaterialOptions options;
    const char *shader, *vertex_shader;
} MaterialRequest;

static void apply_options(lua_State *L, int index, const char *function, Material *material) {
    static const char *const BLENDS[] = {"opaque", "alpha", "glow", "add", NULL};
    static const Option OPTIONS[] = {OPTION_OTHER("color"),
                                     OPTION_OTHER("texture"),
                                     OPTION_OTHER("emission"),
                                     OPTION_RANGE(MaterialOptions, metal, 0, 1),
                                     OPTION_OTHER("uniforms"),
                                     OPTION_RANGE(MaterialOptions, glow, 0, 1000),
                                     OPTION_RANGE(MaterialOptions, shine, 0, 1),
                                     OPTION_RANGE(MaterialOptions, translucency, 0, 1),
                                     OPTION_RANGE(MaterialOptions, sway, 0, 10),
                                     OPTION_CHOICE(MaterialOptions, blend, BLENDS),
                                     OPTION_BOOLEAN(MaterialOptions, lit),
                                     OPTION_BOOLEAN(MaterialOptions, two_sided),
                                     OPTION_BOOLEAN(MaterialOptions, casts_shadow),
                                     OPTION_STRING(MaterialRequest, shader),
                                     OPTION_STRING(MaterialRequest, vertex_shader),
                                     {0}};
    MaterialRequest request = {.options = material->options};
    MaterialOptions *options = &request.options;
    read_options(L, index, function, OPTIONS, &request);
    option_color(L, index, function, "color", &options->color);
    option_color(L, index, function, "emission", &options->emission);
    Texture *texture = option_resource(L, index, function, "texture", &TEXTURE_CLASS);
    if (texture) options->texture = texture;
    read_uniforms(L, index, function, options);

    Shader *shader = NULL;
    if (request.shader || request.vertex_shader) {
        Error problem;
        shader = shader_new(request.vertex_shader ? request.vertex_shader : "shaders/mesh.vert",
                            request.shader ? request.shader : "shaders/lit.frag", asset_reader(L),
                            &problem);
        if (!shader) problems_add(PROBLEM_SEEN, &problem);
        options->shader = shader;
        options->broken = !shader;
    }
    material_set(material, options);
    resource_release(shader);
}

static int new_material(lua_State *L) {
    lua_settop(L, 1);
    Error error;
    void **handle = push_resource(L, &MATERIAL_CLASS);
    *handle = material_new(&(MaterialOptions)MATERIAL_DEFAULTS, &error);
    finish_resource(L, "graphics.material", &error);
    apply_options(L, 1, "graphics.material", *handle);
    lua_settop(L, 2);
    return 1;
}

static int set_material(lua_State *L) {
    lua_settop(L, 2);
    apply_options(L, 2, "material:set", check_resource(L, 1, "material:set", &MATERIAL_CLASS));
    return 0;
}

const Property TEXTURE_PROPERTIES[] = {{"width", push_width}, {"height", push_height}, {0}};
const luaL_Reg MATERIAL_METHODS[] = {{"set", set_material}, {0}};
const luaL_Reg MATERIAL_FUNCTIONS[] = {{"texture", new_texture}, {"material", new_material}, {0}};
