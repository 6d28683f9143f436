// Sprites, particles, ribbons and lines.
#include "lua/graphics/graphics.h"
#include "render/particles.h"

// What sprites and particles share. `particles` is first, so that its options find their fields.
typedef struct {
    Particles particles;
    Vec3 position, stretch;
    double glow, range;
} Effect;

static DrawOptions read_effect(lua_State *L, const char *function, const Option *options,
                               Effect *effect) {
    *effect = (Effect){.particles = {.count = 32, .life = 1, .age = -1, .size = 1, .end_size = -1}};
    read_options(L, 1, function, options, effect);
    DrawOptions draw = DRAW_DEFAULTS;
    draw.position = effect->position;
    draw.stretch = effect->stretch;
    draw.glow = effect->glow;
    draw.range = effect->range;
    draw.scale = vec3_scale(draw.scale, effect->particles.size);
    draw.material = option_resource(L, 1, function, "material", &MATERIAL_CLASS);
    option_color(L, 1, function, "color", &draw.color);
    return draw;
}

#define EFFECT_OPTIONS                                                                             \
    OPTION_VEC3(Effect, position), OPTION_VEC3(Effect, stretch),                                   \
        OPTION_RANGE(Effect, glow, 0, 1000), OPTION_RANGE(Effect, range, 0, NUMBER_LIMIT),         \
        OPTION_RANGE(Particles, size, 0, WORLD_EXTENT), OPTION_OTHER("color"),                     \
        OPTION_OTHER("material")

static int draw_sprite(lua_State *L) {
    static const Option OPTIONS[] = {EFFECT_OPTIONS, {0}};
    Effect effect;
    DrawOptions draw = read_effect(L, "graphics.sprite", OPTIONS, &effect);
    Error error;
    if (!scene_draw(graphics_scene(), &draw, &error))
        raise_error(L, "graphics.sprite: %s", error.message);
    return 0;
}

static int draw_particles(lua_State *L) {
    static const Option OPTIONS[] = {EFFECT_OPTIONS,
                                     OPTION_INTEGER(Particles, count, 0, SCENE_MAX_INSTANCES),
                                     OPTION_INTEGER(Particles, seed, -NUMBER_LIMIT, NUMBER_LIMIT),
                                     OPTION_RANGE(Particles, life, 0.001, 3600),
                                     OPTION_RANGE(Particles, age, 0, NUMBER_LIMIT),
                                     OPTION_VEC3(Particles, spread),
                                     OPTION_VEC3(Particles, velocity),
                                     OPTION_VEC3(Particles, acceleration),
                                     OPTION_RANGE(Particles, scatter, 0, 10000),
                                     OPTION_RANGE(Particles, end_size, 0, WORLD_EXTENT),
                                     OPTION_BOOLEAN(Particles, endless),
                                     OPTION_OTHER("end_color"),
                                     OPTION_OTHER("mesh"),
                                     {0}};
    Effect effect;
    DrawOptions draw = read_effect(L, "graphics.particles", OPTIONS, &effect);
    draw.mesh = option_resource(L, 1, "graphics.particles", "mesh", &MESH_CLASS);
    Particles *particles = &effect.particles;
    if (particles->end_size < 0) particles->end_size = particles->size;
    particles->color = particles->end_color = draw.color;
    option_color(L, 1, "graphics.particles", "end_color", &particles->end_color);
    Error error;
    if (!particles_draw(graphics_scene(), &draw, particles, &error))
        raise_error(L, "graphics.particles: %s", error.message);
    return 0;
}

enum { RIBBON_ALPHA, RIBBON_ADD };

typedef struct {
    double width, end_width, glow, softness, fade;
    int blend;
    bool through_walls;
    Color color, end_color;
} StrokeStyle;

// Pushes scratch. The points are a list of vectors, or a flat list of their numbers.
static const Vec3 *check_points(lua_State *L, const char *what, size_t *count) {
    if (!is_table(L, 1)) raise_wrong_type(L, 1, what, "a list of points");
    lua_rawgeti(L, 1, 1);
    if (lua_type(L, -1) == LUA_TNUMBER) {
        const double *flat = check_numbers(L, 1, what, (size_t)SCENE_MAX_STROKE_POINTS * 3, count);
        if (*count % 3) raise_error(L, "%s needs x, y and z for each point", what);
        *count /= 3;
        return (const Vec3 *)flat;
    }
    *count = lua_objlen(L, 1);
    if (*count > SCENE_MAX_STROKE_POINTS)
        raise_error(L, "%s has %zu; the limit is %d", what, *count, SCENE_MAX_STROKE_POINTS);
    Vec3 *points = lua_newuserdata(L, *count * sizeof *points);
    for (size_t i = 0; i < *count; i++) {
        lua_rawgeti(L, 1, (int)i + 1);
        points[i] = check_vec3(L, -1, what);
        lua_pop(L, 1);
    }
    return points;
}

static int add_stroke(lua_State *L, const char *what, const StrokeStyle *style) {
    size_t count;
    const Vec3 *positions = check_points(L, what, &count);
    if (count < 2) return 0;
    StrokeLayer layer = style->through_walls         ? STROKE_THROUGH_WALLS
                        : style->blend == RIBBON_ADD ? STROKE_ADDED
                                                     : STROKE_BLENDED;
    Error error;
    StrokePoint *points = scene_add_stroke(graphics_scene(), layer, count, &error);
    if (!points) raise_error(L, "%s: %s", what, error.message);
    for (size_t i = 0; i < count; i++) {
        double t = (double)i / (double)(count - 1);
        Color color =
            color_brighten(color_lerp(style->color, style->end_color, t), 1 + style->glow);
        if (style->fade > 0) color.a *= smoothstep(minimum(t, 1 - t) / style->fade);
        points[i] = (StrokePoint){positions[i], lerp(style->width, style->end_width, t),
                                  style->softness, color};
    }
    return 0;
}

static int draw_ribbon(lua_State *L) {
    static const char *const BLENDS[] = {"alpha", "add", NULL};
    static const Option OPTIONS[] = {OPTION_RANGE(StrokeStyle, width, 0, 1000),
                                     OPTION_RANGE(StrokeStyle, end_width, 0, 1000),
                                     OPTION_RANGE(StrokeStyle, glow, 0, 1000),
                                     OPTION_RANGE(StrokeStyle, softness, 0, 1),
                                     OPTION_RANGE(StrokeStyle, fade, 0, 0.5),
                                     OPTION_CHOICE(StrokeStyle, blend, BLENDS),
                                     OPTION_OTHER("color"),
                                     OPTION_OTHER("end_color"),
                                     {0}};
    StrokeStyle style = {.width = 0.2, .end_width = -1, .softness = 1, .color = COLOR_WHITE};
    read_options(L, 2, "graphics.ribbon", OPTIONS, &style);
    if (style.end_width < 0) style.end_width = style.width;
    option_color(L, 2, "graphics.ribbon", "color", &style.color);
    style.end_color = style.color;
    option_color(L, 2, "graphics.ribbon", "end_color", &style.end_color);
    return add_stroke(L, "graphics.ribbon: points", &style);
}

static int draw_line(lua_State *L) {
    static const Option OPTIONS[] = {OPTION_RANGE(StrokeStyle, width, 0.1, 100),
                                     OPTION_BOOLEAN(StrokeStyle, through_walls),
                                     OPTION_OTHER("color"),
                                     {0}};
    StrokeStyle style = {.width = 2, .color = COLOR_WHITE};
    read_options(L, 2, "graphics.line", OPTIONS, &style);
    option_color(L, 2, "graphics.line", "color", &style.color);
    style.end_color = style.color;
    style.width = style.end_width = -style.width;
    return add_stroke(L, "graphics.line: points", &style);
}

const luaL_Reg EFFECT_FUNCTIONS[] = {{"sprite", draw_sprite},
                                     {"particles", draw_particles},
                                     {"ribbon", draw_ribbon},
                                     {"line", draw_line},
                                     {0}};
