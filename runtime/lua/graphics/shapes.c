// The HUD's shapes and images.
#include "lua/graphics/graphics.h"

#define HUD_LIMIT 1e6

typedef struct {
    double x, y, width, height;
    double radius, border, blur, angle, sweep;
} Box;

#define BOX_OPTIONS                                                                                \
    OPTION_NUMBER(Box, x), OPTION_NUMBER(Box, y), OPTION_RANGE(Box, radius, 0, HUD_LIMIT),         \
        OPTION_RANGE(Box, border, 0, HUD_LIMIT), OPTION_RANGE(Box, blur, 0, HUD_LIMIT),            \
        OPTION_NUMBER(Box, angle), OPTION_OTHER("color"), OPTION_OTHER("bottom_color")
#define SIZE_OPTIONS OPTION_RANGE(Box, width, 0, HUD_LIMIT), OPTION_RANGE(Box, height, 0, HUD_LIMIT)

static HudShape make_shape(lua_State *L, int table, const char *function, Box box) {
    HudShape shape = {.x = box.x + box.width / 2,
                      .y = box.y + box.height / 2,
                      .half_width = box.width / 2,
                      .half_height = box.height / 2,
                      .angle = box.angle,
                      .radius = minimum(box.radius, minimum(box.width, box.height) / 2),
                      .border = box.border,
                      .blur = box.blur,
                      .sweep = box.sweep,
                      .top = COLOR_WHITE,
                      .region = {0, 0, 1, 1}};
    option_srgb(L, table, function, "color", &shape.top);
    shape.bottom = shape.top;
    option_srgb(L, table, function, "bottom_color", &shape.bottom);
    return shape;
}

static int add_shape(lua_State *L, const char *function, HudShape shape) {
    if (shape.half_width == 0 || shape.half_height == 0 || shape.sweep == 0) return 0;
    Error error;
    if (!hud_add(&graphics_scene()->hud, &(HudItem){.shape = shape}, &error))
        raise_error(L, "%s: %s", function, error.message);
    return 0;
}

static int draw_rectangle(lua_State *L) {
    static const Option OPTIONS[] = {BOX_OPTIONS, SIZE_OPTIONS, {0}};
    Box box = {.width = 100, .height = 100, .sweep = 1};
    read_options(L, 1, "graphics.rectangle", OPTIONS, &box);
    return add_shape(L, "graphics.rectangle", make_shape(L, 1, "graphics.rectangle", box));
}

static int draw_circle(lua_State *L) {
    static const Option OPTIONS[] = {BOX_OPTIONS, OPTION_RANGE(Box, sweep, 0, 1), {0}};
    Box box = {.radius = 10, .sweep = 1};
    read_options(L, 1, "graphics.circle", OPTIONS, &box);
    box.x -= box.radius;
    box.y -= box.radius;
    box.width = box.height = 2 * box.radius;
    return add_shape(L, "graphics.circle", make_shape(L, 1, "graphics.circle", box));
}

// Pushes scratch.
static const double *check_exactly(lua_State *L, int index, const char *what, size_t wanted) {
    size_t count;
    const double *numbers = check_numbers(L, index, what, wanted, &count);
    if (count != wanted) raise_error(L, "%s needs %zu numbers, and has %zu", what, wanted, count);
    return numbers;
}

static int draw_segment(lua_State *L) {
    static const Option OPTIONS[] = {OPTION_RANGE(Box, width, 0, HUD_LIMIT),
                                     OPTION_OTHER("color"),
                                     OPTION_RANGE(Box, blur, 0, HUD_LIMIT),
                                     {0}};
    Box box = {.width = 2, .radius = HUD_LIMIT, .sweep = 1};
    lua_settop(L, 2);
    read_options(L, 2, "graphics.segment", OPTIONS, &box);
    const double *ends = check_exactly(L, 1, "graphics.segment: ends", 4);
    double dx = ends[2] - ends[0], dy = ends[3] - ends[1];
    box.height = box.width;
    box.width += maths_hypot(dx, dy);
    box.x = ends[0] + (dx - box.width) / 2;
    box.y = ends[1] + (dy - box.height) / 2;
    box.angle = maths_atan2(dy, dx);
    return add_shape(L, "graphics.segment", make_shape(L, 2, "graphics.segment", box));
}

static int draw_image(lua_State *L) {
    static const Option OPTIONS[] = {BOX_OPTIONS, SIZE_OPTIONS, OPTION_OTHER("region"), {0}};
    Texture *texture = check_resource(L, 1, "graphics.image's first argument", &TEXTURE_CLASS);
    lua_settop(L, 2);
    Box box = {.width = -1, .height = -1, .sweep = 1};
    read_options(L, 2, "graphics.image", OPTIONS, &box);
    const double whole[] = {0, 0, texture->width, texture->height}, *part = whole;
    if (push_option(L, 2, "region")) part = check_exactly(L, -1, "graphics.image: region", 4);
    if (part[2] < 1 || part[3] < 1)
        raise_error(L, "graphics.image: region must be at least a pixel wide and high");
    if (box.width < 0) box.width = box.height < 0 ? part[2] : box.height * part[2] / part[3];
    if (box.height < 0) box.height = box.width * part[3] / part[2];

    HudShape shape = make_shape(L, 2, "graphics.image", box);
    shape.texture = texture;
    for (int axis = 0; axis < 2; axis++) {
        shape.region[axis] = part[axis] / whole[axis + 2];
        shape.region[axis + 2] = (part[axis] + part[axis + 2]) / whole[axis + 2];
    }
    return add_shape(L, "graphics.image", shape);
}

static int get_size(lua_State *L) {
    lua_pushnumber(L, graphics_hud_width());
    lua_pushnumber(L, HUD_HEIGHT);
    return 2;
}

const luaL_Reg SHAPE_FUNCTIONS[] = {
    {"rectangle", draw_rectangle}, {"circle", draw_circle}, {"segment", draw_segment},
    {"image", draw_image},         {"size", get_size},      {0}};
