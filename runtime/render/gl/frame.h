// What every pass shares: the stock shaders, the uniform blocks, the views and the counts.
#pragma once

#include "render/gl/target.h"
#include "render/gl/view.h"
#include "render/scene.h"
#include "render/stats.h"

typedef enum {
    SHADER_LIT,
    SHADER_SPRITE,
    SHADER_DEPTH,
    SHADER_PLACEHOLDER,
    SHADER_SKY,
    SHADER_CLOUDS,
    SHADER_STROKE,
    SHADER_BLOOM,
    SHADER_COMPOSITE,
    SHADER_HUD,
    SHADER_TERRAIN, // this and the rest are not compiled until a game needs them
    SHADER_TERRAIN_DEPTH,
    SHADER_WATER,
    SHADER_SCATTER,
    SHADER_COUNT
} StockShader;

typedef struct {
    Quality quality;
    bool is_software;
    RenderStats stats;
    Shader *shaders[SHADER_COUNT];
    GLuint frame_block, surface_block, no_vertices;

    const Scene *scene;
    View view, cascades[MAX_CASCADES];
    Skyline skyline;
} Frame;

void frame_open(Frame *frame, Quality quality, bool is_software);
void frame_close(Frame *frame);
bool frame_load_shaders(Frame *frame, SourceReader reader, Error *error);

void frame_begin(Frame *frame, const Scene *scene, int width, int height);
void frame_look_through(const Frame *frame, const View *view);

GLuint frame_use(const Frame *frame, StockShader shader, unsigned variant); // 0 if it is broken
// Fills the Surface block, and sets blending and depth writes to match. NULL is the plain material.
void frame_set_surface(const Frame *frame, const MaterialOptions *material, Blend blend);

void frame_count_draw(Frame *frame, size_t triangles);
void frame_fill_screen(Frame *frame); // one triangle, for shaders/screen.vert

// Replaces the contents of a buffer that changes every frame, and leaves it bound.
void stream_buffer(GLenum target, GLuint buffer, const void *bytes, size_t size);
