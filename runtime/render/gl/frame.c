#include "render/gl/frame.h"

#include "render/gl/frame_block.h"

#include <string.h>

enum { TRIANGLES_A_FLUSH = 6000 };

static const char *const SOURCES[SHADER_COUNT][2] = {
    [SHADER_LIT] = {"shaders/mesh.vert", "shaders/lit.frag"},
    [SHADER_SPRITE] = {"shaders/mesh.vert", "shaders/sprite.frag"},
    [SHADER_DEPTH] = {"shaders/mesh.vert", "shaders/depth.frag"},
    [SHADER_PLACEHOLDER] = {"shaders/mesh.vert", "shaders/placeholder.frag"},
    [SHADER_SKY] = {"shaders/sky.vert", "shaders/sky.frag"},
    [SHADER_CLOUDS] = {"shaders/clouds.vert", "shaders/clouds.frag"},
    [SHADER_STROKE] = {"shaders/stroke.vert", "shaders/stroke.frag"},
    [SHADER_BLOOM] = {"shaders/screen.vert", "shaders/bloom.frag"},
    [SHADER_COMPOSITE] = {"shaders/screen.vert", "shaders/composite.frag"},
    [SHADER_HUD] = {"shaders/hud.vert", "shaders/hud.frag"},
    [SHADER_TERRAIN] = {"shaders/terrain.vert", "shaders/terrain.frag"},
    [SHADER_TERRAIN_DEPTH] = {"shaders/terrain_depth.vert", "shaders/terrain_depth.frag"},
    [SHADER_WATER] = {"shaders/water.vert", "shaders/water.frag"},
    [SHADER_SCATTER] = {"shaders/scatter.vert", "shaders/depth.frag"},
};

static const unsigned USUAL_VARIANTS[SHADER_COUNT] = {
    [SHADER_LIT] = VARIANT_OPAQUE,     [SHADER_SPRITE] = VARIANT_SPRITE,
    [SHADER_SKY] = VARIANT_OPAQUE,     [SHADER_CLOUDS] = VARIANT_OPAQUE,
    [SHADER_TERRAIN] = VARIANT_OPAQUE, [SHADER_WATER] = VARIANT_OPAQUE};

void frame_open(Frame *frame, Quality quality, bool is_software) {
    frame->quality = quality;
    frame->is_software = is_software;
    glGenBuffers(1, &frame->frame_block);
    glGenBuffers(1, &frame->surface_block);
    glGenVertexArrays(1, &frame->no_vertices);
    glBindBufferBase(GL_UNIFORM_BUFFER, BLOCK_FRAME, frame->frame_block);
    glBindBufferBase(GL_UNIFORM_BUFFER, BLOCK_SURFACE, frame->surface_block);
    glDepthFunc(GL_LEQUAL);
}

static void release_shaders(Shader *shaders[SHADER_COUNT]) {
    for (int i = 0; i < SHADER_COUNT; i++) resource_release(shaders[i]);
}

void frame_close(Frame *frame) {
    release_shaders(frame->shaders);
}

bool frame_load_shaders(Frame *frame, SourceReader reader, Error *error) {
    Shader *shaders[SHADER_COUNT] = {0};
    for (int i = 0; i < SHADER_COUNT; i++) {
        shaders[i] = shader_new(SOURCES[i][0], SOURCES[i][1], reader, error);
        if (shaders[i]) shaders[i]->makes_instances = i == SHADER_SCATTER;
        bool can_wait =
            i >= SHADER_TERRAIN && !(frame->shaders[i] && resource_is_uploaded(frame->shaders[i]));
        if (shaders[i] &&
            (can_wait || shader_compile(shaders[i], frame->quality, USUAL_VARIANTS[i], error)))
            continue;
        release_shaders(shaders);
        return false;
    }
    release_shaders(frame->shaders);
    memcpy(frame->shaders, shaders, sizeof shaders);
    return true;
}

void stream_buffer(GLenum target, GLuint buffer, const void *bytes, size_t size) {
    glBindBuffer(target, buffer);
    glBufferData(target, (GLsizeiptr)size, bytes, GL_STREAM_DRAW);
}

// A software driver places every vertex on one thread, so there it pays to skip what hills hide.
static const Skyline *find_skyline(Frame *frame) {
    const Scene *scene = frame->scene;
    for (size_t i = 0; frame->is_software && i < scene->landscape.terrains.count; i++) {
        const TerrainDraw *draw = &scene->landscape.terrains.at[i];
        if (skyline_find(&frame->skyline, draw->terrain,
                         vec3_sub(scene->camera.position, draw->corner),
                         PRESETS[frame->quality].terrain_detail))
            return &frame->skyline;
    }
    return NULL;
}

void frame_begin(Frame *frame, const Scene *scene, int width, int height) {
    frame->scene = scene;
    frame->stats = (RenderStats){0, 0, frame->stats.gl_errors, width, height};
    const Preset *preset = &PRESETS[frame->quality];
    frame->view = view_from_camera(&scene->camera, width, height, preset->grain);
    frame->view.skyline = find_skyline(frame);
    for (int i = 0; i < preset->cascade_count; i++)
        frame->cascades[i] = view_from_sun(&scene->camera, scene->sky.light,
                                           preset->cascade_radius[i], preset->shadow_size);
}

void frame_look_through(const Frame *frame, const View *view) {
    FrameBlock block = frame_block_make(frame, view);
    stream_buffer(GL_UNIFORM_BUFFER, frame->frame_block, &block, sizeof block);
}

GLuint frame_use(const Frame *frame, StockShader shader, unsigned variant) {
    return shader_use(frame->shaders[shader], frame->quality, variant);
}

// The picture's alpha holds how far past white a pixel is, for the bloom.
static void set_blend(Blend blend) {
    glDepthMask(blend == BLEND_OPAQUE);
    (blend == BLEND_OPAQUE ? glDisable : glEnable)(GL_BLEND);
    if (blend == BLEND_ADD)
        glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_COLOR, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    else if (blend == BLEND_GLOW)
        glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    else
        glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE_MINUS_SRC_ALPHA);
}

void frame_set_surface(const Frame *frame, const MaterialOptions *material, Blend blend) {
    static const MaterialOptions PLAIN = MATERIAL_DEFAULTS;
    if (!material) material = &PLAIN;
    // As shaders/frame.glsl declares it.
    struct {
        Color color;
        float glow, shine, translucency, sway, lit, blend, padding[2];
    } block = {material->color, material->glow, material->shine, material->translucency,
               material->sway,  material->lit,  blend,           {0}};
    stream_buffer(GL_UNIFORM_BUFFER, frame->surface_block, &block, sizeof block);
    set_blend(blend);
}

void frame_count_draw(Frame *frame, size_t triangles) {
    frame->stats.draw_calls++;
    size_t before = frame->stats.triangles;
    frame->stats.triangles += triangles;
    // A software driver's threads then fill in pixels while this one places more vertices.
    if (frame->is_software &&
        before / TRIANGLES_A_FLUSH != frame->stats.triangles / TRIANGLES_A_FLUSH)
        glFlush();
}

void frame_fill_screen(Frame *frame) {
    glBindVertexArray(frame->no_vertices);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    frame_count_draw(frame, 1);
}
