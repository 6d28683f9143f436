#include "render/renderer.h"

#include "base/memory.h"
#include "base/problems.h"
#include "platform/window.h"
#include "render/gl/hud_pass.h"
#include "render/gl/mesh_pass.h"
#include "render/gl/post_pass.h"
#include "render/gl/shadow_pass.h"
#include "render/gl/sky_pass.h"
#include "render/gl/stroke_pass.h"
#include "render/gl/water_pass.h"

#include <SDL_image.h>

struct Renderer {
    Frame frame;
    MeshPass meshes;
    TerrainPass terrains;
    WaterPass waters;
    ScatterPass scatters;
    ShadowPass shadows;
    SkyPass sky;
    StrokePass strokes;
    PostPass post;
    HudPass hud;
    Target split; // holds the views of a split screen
    Target enlarged;
    double scale;
};

static void GLAD_API_PTR on_message(GLenum source, GLenum type, GLuint id, GLenum severity,
                                    GLsizei length, const GLchar *message, const void *context) {
    (void)id, (void)severity, (void)length;
    // Shaders that do not compile are reported with their file and line instead.
    if (source != GL_DEBUG_SOURCE_API ||
        (type != GL_DEBUG_TYPE_ERROR && type != GL_DEBUG_TYPE_UNDEFINED_BEHAVIOR))
        return;
    ((RenderStats *)context)->gl_errors++;
    Error problem;
    fail(&problem, "OpenGL: %s", message);
    problems_add(PROBLEM_SEEN, &problem);
}

static void watch_for_errors(RenderStats *stats) {
    if (!GLAD_GL_KHR_debug) return;
    glEnable(GL_DEBUG_OUTPUT);
    glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
    glDebugMessageCallback(on_message, stats);
}

bool renderer_reload(Renderer *renderer, SourceReader reader, Error *error) {
    return frame_load_shaders(&renderer->frame, reader, error);
}

Renderer *renderer_new(Quality quality, SourceReader reader, Error *error) {
    if (gladLoadGL(window_gl_function) < GLAD_MAKE_VERSION(3, 3)) {
        fail(error, "OpenGL 3.3 is not available. Update the graphics driver.");
        return NULL;
    }
    Renderer *renderer = memory_new(1, sizeof *renderer);
    renderer->scale = 1;
    watch_for_errors(&renderer->frame.stats);
    frame_open(&renderer->frame, quality, renderer_is_software());
    sky_pass_open();
    stroke_pass_open(&renderer->strokes);
    hud_pass_open(&renderer->hud);
    if (mesh_pass_open(&renderer->meshes, error) && renderer_reload(renderer, reader, error))
        return renderer;
    renderer_free(renderer);
    return NULL;
}

// OpenGL's objects are left to go with the context.
void renderer_free(Renderer *renderer) {
    frame_close(&renderer->frame);
    mesh_pass_close(&renderer->meshes);
    terrain_pass_close(&renderer->terrains);
    scatter_pass_close(&renderer->scatters);
    water_pass_close(&renderer->waters);
    sky_pass_close(&renderer->sky);
    stroke_pass_close(&renderer->strokes);
    hud_pass_close(&renderer->hud);
    if (GLAD_GL_KHR_debug) glDebugMessageCallback(NULL, NULL);
    resource_context_changed();
    memory_free(renderer);
}

void renderer_set_quality(Renderer *renderer, Quality quality) {
    renderer->frame.quality = quality;
}

void renderer_set_scale(Renderer *renderer, double scale) {
    renderer->scale = scale;
}

static void enlarge(Renderer *renderer, int width, int height) {
    Frame *frame = &renderer->frame;
    target_prepare(&renderer->enlarged, width, height, GL_RGBA8, false, 0);
    target_stretch(renderer->post.picture, &renderer->enlarged);
    renderer->post.picture = &renderer->enlarged;
    frame->stats.width = width;
    frame->stats.height = height;
    frame_look_through(frame, &frame->view);
}

static void draw_view(Renderer *renderer, const Scene *scene, int width, int height) {
    Frame *frame = &renderer->frame;
    frame_begin(frame, scene, (int)ceil(width * renderer->scale),
                (int)ceil(height * renderer->scale));
    terrain_pass_begin(&renderer->terrains, frame);
    scatter_pass_begin(&renderer->scatters);
    mesh_pass_begin(&renderer->meshes, frame, &renderer->terrains.cache);
    shadow_pass_draw(&renderer->shadows, frame, &renderer->meshes, &renderer->terrains,
                     &renderer->scatters);

    post_pass_begin(&renderer->post, frame);
    frame_look_through(frame, &frame->view);
    // From near to far, so that little is shaded twice; then what can be seen through.
    mesh_pass_draw(&renderer->meshes, frame, &frame->view, MESHES_OPAQUE);
    scatter_pass_draw(&renderer->scatters, frame, &frame->view, &renderer->terrains.cache,
                      MESHES_OPAQUE);
    terrain_pass_draw(&renderer->terrains, frame, &frame->view, false);
    water_pass_draw(&renderer->waters, frame, &renderer->terrains.cache);
    sky_pass_draw(&renderer->sky, frame);
    mesh_pass_draw(&renderer->meshes, frame, &frame->view, MESHES_BLENDED);
    stroke_pass_draw(&renderer->strokes, frame);
    post_pass_finish(&renderer->post, frame);
    if (renderer->scale < 1) enlarge(renderer, width, height);
    hud_pass_draw(&renderer->hud, frame);
}

static void draw_split(Renderer *renderer, const Scene *scene, int width, int height) {
    enum { GAP = 2 };
    Frame *frame = &renderer->frame;
    int rows = scene_view_rows(scene);
    int across = (int)maximum((width - GAP) >> 1, 1);
    int down = (int)maximum(rows == 1 ? height : (height - GAP) >> 1, 1);
    size_t draw_calls = 0, triangles = 0;
    target_prepare(&renderer->split, width, height, GL_RGBA8, false, 0);
    glClear(GL_COLOR_BUFFER_BIT);
    for (int i = 0; i < scene->view_count; i++) {
        draw_view(renderer, &scene->views[i], across, down);
        target_copy_to(renderer->post.picture, renderer->split.framebuffer,
                       i % 2 ? width - across : 0, i < 2 ? height - down : 0);
        draw_calls += frame->stats.draw_calls;
        triangles += frame->stats.triangles;
    }
    frame_begin(frame, scene, width, height);
    frame->stats.draw_calls = draw_calls;
    frame->stats.triangles = triangles;
    frame_look_through(frame, &frame->view);
    renderer->post.picture = &renderer->split;
    target_bind(&renderer->split);
    hud_pass_draw(&renderer->hud, frame);
}

void renderer_draw(Renderer *renderer, const Scene *scene, int width, int height) {
    (scene->view_count ? draw_split : draw_view)(renderer, scene, width, height);
}

void renderer_present(Renderer *renderer, bool to_window) {
    const Target *picture = renderer->post.picture;
    if (!to_window || !picture) {
        glFinish();
        return;
    }
    target_copy(picture, 0);
    window_swap();
}

void renderer_read_pixel(Renderer *renderer, int x, int y, uint8_t rgba[4]) {
    const Target *picture = renderer->post.picture;
    target_bind(picture);
    glReadPixels(x, picture->height - 1 - y, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, rgba);
}

bool renderer_save(Renderer *renderer, const char *path, Error *error) {
    const Target *picture = renderer->post.picture;
    SDL_Surface *image = SDL_CreateRGBSurfaceWithFormat(0, picture->width, picture->height, 24,
                                                        SDL_PIXELFORMAT_RGB24);
    target_bind(picture);
    for (int y = 0; image && y < image->h; y++)
        glReadPixels(0, image->h - 1 - y, image->w, 1, GL_RGB, GL_UNSIGNED_BYTE,
                     (uint8_t *)image->pixels + (size_t)y * image->pitch);
    bool saved = image && IMG_SavePNG(image, path) == 0;
    SDL_FreeSurface(image);
    return saved || fail(error, "cannot write %s (%s)", path, SDL_GetError());
}

RenderStats renderer_stats(const Renderer *renderer) {
    return renderer->frame.stats;
}

const char *renderer_driver(void) {
    return (const char *)glGetString(GL_RENDERER);
}

bool renderer_is_software(void) {
    static const char *const NAMES[] = {"llvmpipe", "softpipe", "SwiftShader", "Software"};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++)
        if (strstr(renderer_driver(), NAMES[i])) return true;
    return false;
}
