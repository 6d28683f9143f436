// Fonts and text.
#include "base/problems.h"
#include "lua/assets.h"
#include "lua/context.h"
#include "lua/graphics/graphics.h"
#include "render/text.h"

// A pack that has a file of this name replaces Inter. The context keeps each font under its name.
static const char *const DEFAULT_FONTS[] = {"assets/fonts/text.otf", "assets/fonts/bold.otf"};

void forget_default_fonts(lua_State *L) {
    push_context(L);
    for (int bold = 0; bold < 2; bold++) {
        lua_pushnil(L);
        lua_setfield(L, -2, DEFAULT_FONTS[bold]);
    }
    lua_pop(L, 1);
}

// Pushes the font, or Inter in its place. A file that is merely absent is a problem if `needed`.
static bool push_font(lua_State *L, const char *name, bool bold, bool needed, Error *problem) {
    Asset asset;
    Error error;
    bool found = push_asset(L, name, NULL, &asset, problem);
    void **handle = push_resource(L, &FONT_CLASS);
    Font *font = found ? font_new(asset.bytes, asset.size, asset.name, problem) : NULL;
    if (!font && (found || needed)) problems_add(PROBLEM_SEEN, problem);
    *handle = font ? font : font_new_inter(bold, &error);
    finish_resource(L, "graphics.font", &error);
    return font != NULL;
}

static int new_font(lua_State *L) {
    Error problem;
    if (push_font(L, check_string(L, 1, "graphics.font: name"), false, true, &problem)) return 1;
    lua_pushstring(L, problem.message);
    return 2;
}

static Font *default_font(lua_State *L, bool bold) {
    push_context(L);
    int context = lua_gettop(L);
    lua_getfield(L, context, DEFAULT_FONTS[bold]);
    if (lua_isnil(L, -1)) {
        Error problem;
        push_font(L, DEFAULT_FONTS[bold], bold, false, &problem);
        lua_pushvalue(L, -1);
        lua_setfield(L, context, DEFAULT_FONTS[bold]);
    }
    return check_resource(L, -1, "font", &FONT_CLASS);
}

// `style` is first, so that its options find their fields.
typedef struct {
    TextStyle style;
    double x, y;
    int align;
    bool bold, shadow;
    const char *text;
    size_t size;
} TextRequest;

static TextRequest check_request(lua_State *L, const char *function) {
    static const char *const ALIGNS[] = {"left", "center", "right", NULL};
    static const Option OPTIONS[] = {OPTION_NUMBER(TextRequest, x),
                                     OPTION_NUMBER(TextRequest, y),
                                     OPTION_RANGE(TextStyle, size, 0, 2000),
                                     OPTION_RANGE(TextStyle, width, 0, NUMBER_LIMIT),
                                     OPTION_RANGE(TextStyle, line_height, 0, 100),
                                     OPTION_RANGE(TextStyle, spacing, -1, 100),
                                     OPTION_CHOICE(TextRequest, align, ALIGNS),
                                     OPTION_BOOLEAN(TextRequest, bold),
                                     OPTION_BOOLEAN(TextRequest, shadow),
                                     OPTION_OTHER("color"),
                                     OPTION_OTHER("font"),
                                     {0}};
    lua_settop(L, 2);
    TextRequest request = {.style = {.size = 20, .line_height = 1.25}};
    if (!lua_isstring(L, 1))
        raise_wrong_type(L, 1, lua_pushfstring(L, "%s: text", function), "a string");
    request.text = lua_tolstring(L, 1, &request.size);
    if (request.size > TEXT_MAX_BYTES)
        raise_error(L, "%s: text has %zu bytes; the limit is %d", function, request.size,
                    TEXT_MAX_BYTES);
    read_options(L, 2, function, OPTIONS, &request);
    request.style.font = option_resource(L, 2, function, "font", &FONT_CLASS);
    if (!request.style.font) request.style.font = default_font(L, request.bold);
    return request;
}

static int push_extent(lua_State *L, const TextRequest *request) {
    TextExtent extent = text_measure(request->text, request->size, &request->style);
    lua_pushnumber(L, extent.width);
    lua_pushnumber(L, extent.height);
    lua_pushinteger(L, extent.lines);
    return 3;
}

static int measure_text(lua_State *L) {
    TextRequest request = check_request(L, "graphics.measure");
    return push_extent(L, &request);
}

static void add_text(lua_State *L, const TextRequest *request, TextPlace place) {
    Error error;
    if (!text_draw(&graphics_scene()->hud, request->text, request->size, &request->style, place,
                   &error))
        raise_error(L, "graphics.text: %s", error.message);
}

static int draw_text(lua_State *L) {
    TextRequest request = check_request(L, "graphics.text");
    TextPlace place = {request.x, request.y, request.align / 2.0, COLOR_WHITE};
    option_srgb(L, 2, "graphics.text", "color", &place.color);
    if (request.shadow) {
        double drop = maximum(request.style.size / 20, 1);
        Color dark = {0.05F, 0.03F, 0.12F, 0.6F * place.color.a};
        add_text(L, &request, (TextPlace){place.x + drop / 2, place.y + drop, place.align, dark});
    }
    add_text(L, &request, place);
    return push_extent(L, &request);
}

const luaL_Reg TEXT_FUNCTIONS[] = {
    {"font", new_font}, {"text", draw_text}, {"measure", measure_text}, {0}};
