#include "render/gl/post_pass.h"

enum { BLOOM_EXTRACT, BLOOM_SHRINK, BLOOM_SPREAD, BLOOM_SHAFTS }; // `stage` in shaders/bloom.frag

void post_pass_begin(PostPass *pass, const Frame *frame) {
    target_prepare(&pass->world, frame->stats.width, frame->stats.height, GL_RGBA8, true,
                   PRESETS[frame->quality].samples);
    glDepthMask(GL_TRUE);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

static void draw_bloom(PostPass *pass, Frame *frame, const Target *world) {
    GLuint program = frame_use(frame, SHADER_BLOOM, 0);
    if (!program) return;
    GLint stage = glGetUniformLocation(program, "stage");
    const Target *source = world;
    for (int i = 0; i < BLOOM_LEVELS; i++) {
        int divisor = i ? 2 : 4;
        target_prepare(&pass->bloom[i], (source->width + divisor - 1) / divisor,
                       (source->height + divisor - 1) / divisor, GL_R11F_G11F_B10F, false, 0);
        glUniform1i(stage, i ? BLOOM_SHRINK : BLOOM_EXTRACT);
        bind_texture(UNIT_IMAGE, source->texture);
        frame_fill_screen(frame);
        source = &pass->bloom[i];
    }
    glUniform1i(stage, BLOOM_SPREAD);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE);
    for (int i = BLOOM_LEVELS - 1; i > 0; i--) {
        target_bind(&pass->bloom[i - 1]);
        bind_texture(UNIT_IMAGE, pass->bloom[i].texture);
        frame_fill_screen(frame);
    }
    glUniform1i(stage, BLOOM_SHAFTS);
    bind_texture(UNIT_IMAGE, world->texture);
    frame_fill_screen(frame);
    glDisable(GL_BLEND);
    bind_texture(UNIT_SECOND_IMAGE, pass->bloom[0].texture);
}

void post_pass_finish(PostPass *pass, Frame *frame) {
    const Target *world = pass->picture = &pass->world;
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_BLEND);
    if (!PRESETS[frame->quality].finishes) return;
    if (world->samples) {
        target_prepare(&pass->resolved, world->width, world->height, GL_RGBA8, false, 0);
        target_copy(world, pass->resolved.framebuffer);
        world = &pass->resolved;
    }
    draw_bloom(pass, frame, world);
    target_prepare(&pass->finished, world->width, world->height, GL_RGBA8, false, 0);
    pass->picture = &pass->finished;
    bind_texture(UNIT_IMAGE, world->texture);
    if (frame_use(frame, SHADER_COMPOSITE, 0)) frame_fill_screen(frame);
    bind_texture(UNIT_IMAGE, 0);
    bind_texture(UNIT_SECOND_IMAGE, 0);
}
