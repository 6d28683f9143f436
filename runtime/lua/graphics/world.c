// The camera, the sky, meshes and lights.
#include "lua/graphics/graphics.h"

static int set_camera(lua_State *L) {
    static const Option OPTIONS[] = {OPTION_VEC3(Camera, position),
                                     OPTION_VEC3(Camera, forward),
                                     OPTION_VEC3(Camera, up),
                                     OPTION_RANGE(Camera, fov, 0.01, 3),
                                     {0}};
    Camera camera = {.fov = 60 * DEGREE};
    read_options(L, 1, "graphics.camera", OPTIONS, &camera);
    Scene *scene = graphics_scene();
    if (!scene->camera_is_fixed)
        scene->camera = camera_make(camera.position, camera.forward, camera.up, camera.fov);
    return 0;
}

static int project(lua_State *L) {
    Vec3 point = check_vec3(L, 1, "graphics.project: point");
    Vec3 seen = camera_project(&graphics_scene()->camera, point);
    lua_pushnumber(L, (graphics_hud_width() + seen.x * HUD_HEIGHT) / 2);
    lua_pushnumber(L, (1 - seen.y) * HUD_HEIGHT / 2);
    lua_pushnumber(L, seen.z);
    return 3;
}

static int ray(lua_State *L) {
    const Camera *camera = &graphics_scene()->camera;
    double scale = maths_tan(camera->fov / 2) / HUD_HEIGHT;
    double right = (2 * check_number(L, 1, "graphics.ray: x") - graphics_hud_width()) * scale;
    double up = (HUD_HEIGHT - 2 * check_number(L, 2, "graphics.ray: y")) * scale;
    Vec3 toward = vec3_along(vec3_along(camera->forward, camera->right, right), camera->up, up);
    push_vec3(L, camera->position);
    push_vec3(L, vec3_scale(toward, 1 / vec3_length(toward)));
    return 2;
}

static int set_sky(lua_State *L) {
    static const char *const FUNCTION = "graphics.sky";
    static const Option OPTIONS[] = {OPTION_OTHER("zenith"),
                                     OPTION_OTHER("middle"),
                                     OPTION_OTHER("horizon"),
                                     OPTION_OTHER("far_horizon"),
                                     OPTION_OTHER("sun_color"),
                                     OPTION_OTHER("shade"),
                                     OPTION_OTHER("cloud_color"),
                                     OPTION_OTHER("cloud_shade"),
                                     OPTION_VEC3(Sky, sun),
                                     OPTION_VEC3(Sky, light),
                                     OPTION_RANGE(Sky, sun_strength, 0, 100),
                                     OPTION_RANGE(Sky, haze, 1, NUMBER_LIMIT),
                                     OPTION_RANGE(Sky, stars, 0, 10),
                                     OPTION_RANGE(Sky, exposure, 0.01, 100),
                                     OPTION_BOOLEAN(Sky, clouds),
                                     OPTION_RANGE(Sky, cloud_height, -WORLD_EXTENT, WORLD_EXTENT),
                                     {0}};
    Sky sky = sky_default();
    GivenOptions given = read_options(L, 1, FUNCTION, OPTIONS, &sky);
    option_color(L, 1, FUNCTION, "zenith", &sky.zenith);
    option_color(L, 1, FUNCTION, "middle", &sky.middle);
    option_color(L, 1, FUNCTION, "horizon", &sky.horizon);
    option_color(L, 1, FUNCTION, "far_horizon", &sky.far_horizon);
    option_color(L, 1, FUNCTION, "sun_color", &sky.sun_color);
    option_color(L, 1, FUNCTION, "shade", &sky.shade);
    option_color(L, 1, FUNCTION, "cloud_color", &sky.cloud_color);
    option_color(L, 1, FUNCTION, "cloud_shade", &sky.cloud_shade);
    if (option_given(given, "sun") && !option_given(given, "light")) sky.light = sky.sun;
    sky.sun = vec3_unit_or(sky.sun, vec3(0, 1, 0));
    sky.light = vec3_unit_or(sky.light, sky.sun);
    graphics_scene()->sky = sky;
    return 0;
}

static const Option DRAW_OPTIONS[] = {OPTION_OTHER("joints"), // not for other bindings
                                      OPTION_VEC3(DrawOptions, position),
                                      OPTION_QUAT(DrawOptions, rotation),
                                      OPTION_OTHER("scale"),
                                      OPTION_OTHER("color"),
                                      OPTION_RANGE(DrawOptions, glow, 0, 1000),
                                      OPTION_RANGE(DrawOptions, range, 0, NUMBER_LIMIT),
                                      OPTION_OTHER("material"),
                                      {0}};

static DrawOptions read_draw(lua_State *L, int index, const char *function, const Option *options) {
    index = absolute_index(L, index);
    DrawOptions draw = DRAW_DEFAULTS;
    GivenOptions given = read_options(L, index, function, options, &draw);
    if (option_given(given, "color")) option_color(L, index, function, "color", &draw.color);
    if (option_given(given, "material"))
        draw.material = option_resource(L, index, function, "material", &MATERIAL_CLASS);
    if (option_given(given, "scale") && push_option(L, index, "scale")) {
        OptionName what = option_name(function, "scale");
        draw.scale = is_table(L, -1) ? check_vec3(L, -1, what.text)
                                     : vec3_scale(draw.scale, check_number(L, -1, what.text));
        lua_pop(L, 1);
    }
    return draw;
}

DrawOptions check_draw_options(lua_State *L, int index, const char *function) {
    return read_draw(L, index, function, DRAW_OPTIONS + 1);
}

static void read_joints(lua_State *L, DrawOptions *draw) {
    if (!push_option(L, 2, "joints")) return;
    size_t count;
    const double *numbers =
        check_numbers(L, -1, "graphics.draw: joints", (size_t)MESH_MAX_JOINTS * 16, &count);
    if (count % 16) raise_error(L, "graphics.draw: joints needs 16 numbers for each matrix");
    JointMatrix *joints = lua_newuserdata(L, count * sizeof(float));
    for (size_t i = 0; i < count; i++) joints[i / 16].m[i % 16] = numbers[i];
    draw->joints = joints;
    draw->joint_count = count / 16;
}

static int draw_mesh(lua_State *L) {
    Mesh *mesh = check_resource(L, 1, "graphics.draw's first argument", &MESH_CLASS);
    DrawOptions draw = read_draw(L, 2, "graphics.draw", DRAW_OPTIONS);
    draw.mesh = mesh;
    read_joints(L, &draw);
    Error error;
    if (!scene_draw(graphics_scene(), &draw, &error))
        raise_error(L, "graphics.draw: %s", error.message);
    return 0;
}

typedef struct {
    Vec3 position;
    double radius, strength;
} LightOptions;

static int add_light(lua_State *L, const char *function, Light light) {
    Error error;
    if (!scene_add_light(graphics_scene(), light, &error))
        raise_error(L, "%s: %s", function, error.message);
    return 0;
}

static int point_light(lua_State *L) {
    static const Option OPTIONS[] = {OPTION_VEC3(LightOptions, position),
                                     OPTION_RANGE(LightOptions, radius, 0.01, 1000),
                                     OPTION_RANGE(LightOptions, strength, 0, 1000),
                                     OPTION_OTHER("color"),
                                     {0}};
    LightOptions options = {.radius = 10, .strength = 1};
    Color color = COLOR_WHITE;
    read_options(L, 1, "graphics.light", OPTIONS, &options);
    option_color(L, 1, "graphics.light", "color", &color);
    color = color_brighten(color, options.strength * color.a);
    return add_light(L, "graphics.light", (Light){options.position, options.radius, color, false});
}

static int ground_shadow(lua_State *L) {
    static const Option OPTIONS[] = {OPTION_VEC3(LightOptions, position),
                                     OPTION_RANGE(LightOptions, radius, 0.01, 1000),
                                     OPTION_RANGE(LightOptions, strength, 0, 1),
                                     {0}};
    LightOptions options = {.radius = 2, .strength = 0.7};
    read_options(L, 1, "graphics.ground_shadow", OPTIONS, &options);
    return add_light(L, "graphics.ground_shadow",
                     (Light){options.position, options.radius, {.a = options.strength}, true});
}

static int add_gloom(lua_State *L) {
    static const Option OPTIONS[] = {OPTION_VEC3(Gloom, position),
                                     OPTION_RANGE(Gloom, radius, 0.01, WORLD_EXTENT),
                                     OPTION_RANGE(Gloom, cleared, 0, WORLD_EXTENT),
                                     OPTION_RANGE(Gloom, strength, 0, 1),
                                     {0}};
    Gloom gloom = {.radius = 100, .strength = 1};
    read_options(L, 1, "graphics.gloom", OPTIONS, &gloom);
    scene_add_gloom(graphics_scene(), gloom);
    return 0;
}

const luaL_Reg WORLD_FUNCTIONS[] = {{"camera", set_camera},
                                    {"project", project},
                                    {"ray", ray},
                                    {"sky", set_sky},
                                    {"draw", draw_mesh},
                                    {"light", point_light},
                                    {"ground_shadow", ground_shadow},
                                    {"gloom", add_gloom},
                                    {0}};
