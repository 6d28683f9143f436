// alula.native.display: opens the window, and turns the draw list into frames.
#include "lua/assets.h"
#include "lua/graphics/graphics.h"
#include "platform/window.h"
#include "render/progress.h"
#include "render/renderer.h"

// `window` is first, so that its options find their fields.
typedef struct {
    WindowOptions window;
    Quality quality;
    double scale;
} Settings;

static const char *const QUALITIES[] = {"low", "medium", "high", NULL};
static Renderer *renderer;
static Settings settings;

#define CHANGEABLE_OPTIONS                                                                         \
    OPTION_STRING(WindowOptions, title), OPTION_BOOLEAN(WindowOptions, vsync),                     \
        OPTION_BOOLEAN(WindowOptions, fullscreen), OPTION_CHOICE(Settings, quality, QUALITIES),    \
        OPTION_RANGE(Settings, scale, 0.25, 1)

static void check_open(lua_State *L, const char *function) {
    if (!renderer) raise_error(L, "%s: the display is not open", function);
}

static void follow_window_size(void) {
    WindowOptions *window = &settings.window;
    if (!window->offscreen) window_pixel_size(&window->width, &window->height);
    window->width = (int)maximum(window->width, 1);
    window->height = (int)maximum(window->height, 1);
    graphics_set_aspect((double)window->width / window->height);
}

static int open_display(lua_State *L) {
    static const Option OPTIONS[] = {CHANGEABLE_OPTIONS,
                                     OPTION_INTEGER(WindowOptions, width, 1, 8192),
                                     OPTION_INTEGER(WindowOptions, height, 1, 8192),
                                     OPTION_BOOLEAN(WindowOptions, offscreen),
                                     {0}};
    if (renderer) raise_error(L, "display.open: the display is open already");
    settings = (Settings){{"Alula", 1280, 720, .vsync = true}, QUALITY_MEDIUM, 1};
    read_options(L, 1, "display.open", OPTIONS, &settings);
    Error error;
    if (!window_open(&settings.window, &error)) return push_failure(L, &error);
    renderer = renderer_new(settings.quality, asset_reader(L), &error);
    if (renderer)
        follow_window_size();
    else
        window_close();
    return push_outcome(L, renderer, &error);
}

static int close_display(lua_State *L) {
    (void)L;
    if (renderer) renderer_free(renderer);
    renderer = NULL;
    window_close();
    return 0;
}

static int set_display(lua_State *L) {
    static const Option OPTIONS[] = {CHANGEABLE_OPTIONS, {0}};
    check_open(L, "display.set");
    Settings next = settings;
    GivenOptions given = read_options(L, 1, "display.set", OPTIONS, &next);
    if (option_given(given, "title")) window_set_title(next.window.title);
    if (option_given(given, "vsync")) window_set_vsync(next.window.vsync);
    if (option_given(given, "fullscreen") && !next.window.offscreen)
        window_set_fullscreen(next.window.fullscreen);
    settings = next;
    renderer_set_quality(renderer, settings.quality);
    return 0;
}

static int show_progress(lua_State *L) {
    double share = check_range(L, 1, "share", 0, 1);
    int width = check_integer(L, 2, "width", 1, 8192),
        height = check_integer(L, 3, "height", 1, 8192);
    WindowOptions first = {"Loading", width, height, .vsync = true};
    if (renderer ? settings.window.offscreen : !window_open(&first, &(Error){0})) return 0;
    window_keep_alive();
    window_pixel_size(&width, &height);
    progress_draw(width, height, share);
    window_swap();
    return 0;
}

static int reload(lua_State *L) {
    forget_default_fonts(L);
    Error error;
    return push_outcome(L, !renderer || renderer_reload(renderer, asset_reader(L), &error), &error);
}

static int begin_frame(lua_State *L) {
    double time = lua_isnoneornil(L, 1) ? 0 : check_number(L, 1, "display.begin_frame: seconds");
    scene_clear(graphics_whole_scene(), time);
    if (renderer) follow_window_size();
    return 0;
}

static int draw_into(lua_State *L) {
    int count = lua_isnoneornil(L, 2) ? 0 : check_integer(L, 2, "views", 2, SCENE_MAX_VIEWS);
    Scene *scene = graphics_whole_scene();
    scene_fill_view(scene, check_integer(L, 1, "view", 0, count ? count : scene->view_count),
                    count);
    return 0;
}

static int fix_camera(lua_State *L) {
    (void)L;
    graphics_scene()->camera_is_fixed = true;
    return 0;
}

static int keep_drawn(lua_State *L) {
    Scene *scene = graphics_whole_scene();
    bool keeps = check_boolean(L, 1, "display.keep_drawn");
    scene_keep(scene, keeps);
    if (!keeps) scene_clear(scene, scene->time);
    return 0;
}

static int clear_hud(lua_State *L) {
    (void)L;
    hud_clear(&graphics_scene()->hud);
    return 0;
}

static int render(lua_State *L) {
    check_open(L, "display.render");
    renderer_set_scale(renderer, settings.scale);
    renderer_draw(renderer, graphics_whole_scene(), settings.window.width, settings.window.height);
    return 0;
}

static int present(lua_State *L) {
    check_open(L, "display.present");
    renderer_present(renderer, !settings.window.offscreen);
    return 0;
}

static RenderStats check_rendered(lua_State *L, const char *function) {
    check_open(L, function);
    RenderStats stats = renderer_stats(renderer);
    if (!stats.width) raise_error(L, "%s: nothing has been rendered yet", function);
    return stats;
}

static int screenshot(lua_State *L) {
    const char *path = check_string(L, 1, "display.screenshot: path");
    check_rendered(L, "display.screenshot");
    Error error;
    return push_outcome(L, renderer_save(renderer, path, &error), &error);
}

static int pixel(lua_State *L) {
    RenderStats stats = check_rendered(L, "display.pixel");
    int x = check_integer(L, 1, "display.pixel: x", 0, stats.width - 1);
    int y = check_integer(L, 2, "display.pixel: y", 0, stats.height - 1);
    uint8_t rgba[4];
    renderer_read_pixel(renderer, x, y, rgba);
    for (int i = 0; i < 3; i++) lua_pushinteger(L, rgba[i]);
    return 3;
}

static int get_stats(lua_State *L) {
    check_open(L, "display.stats");
    RenderStats stats = renderer_stats(renderer);
    lua_newtable(L);
    set_number(L, "draw_calls", (double)stats.draw_calls);
    set_number(L, "triangles", (double)stats.triangles);
    set_number(L, "gl_errors", (double)stats.gl_errors);
    set_number(L, "resource_bytes", (double)resource_bytes_in_use());
    return 1;
}

static int get_info(lua_State *L) {
    if (!renderer) return 0;
    lua_newtable(L);
    set_string(L, "driver", renderer_driver());
    set_boolean(L, "software", renderer_is_software());
    set_string(L, "quality", QUALITIES[settings.quality]);
    set_number(L, "scale", settings.scale);
    set_number(L, "width", settings.window.width);
    set_number(L, "height", settings.window.height);
    return 1;
}

static int take_problems(lua_State *L) {
    return push_problems(L, PROBLEM_SEEN);
}

int open_native_display(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"open", open_display},
                                         {"close", close_display},
                                         {"set", set_display},
                                         {"reload", reload},
                                         {"show_progress", show_progress},
                                         {"begin_frame", begin_frame},
                                         {"draw_into", draw_into},
                                         {"fix_camera", fix_camera},
                                         {"clear_hud", clear_hud},
                                         {"keep_drawn", keep_drawn},
                                         {"render", render},
                                         {"present", present},
                                         {"screenshot", screenshot},
                                         {"pixel", pixel},
                                         {"stats", get_stats},
                                         {"info", get_info},
                                         {"problems", take_problems},
                                         {0}};
    luaL_newlib(L, FUNCTIONS);
    return 1;
}
