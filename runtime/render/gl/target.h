// A framebuffer, remade whenever its size or kind changes.
#pragma once

#include <glad/gl.h>
#include <stdbool.h>

typedef struct {
    int width, height, samples;
    GLuint framebuffer;
    GLuint texture; // its colour, or its depth if it has none; 0 when multisampled
    GLuint renderbuffers[2];
} Target;

// `format` is a colour format, or GL_DEPTH_COMPONENT16 for a shadow map. It is left bound.
void target_prepare(Target *target, int width, int height, GLenum format, bool depth, int samples);
void target_bind(const Target *target);
void target_stretch(const Target *from, const Target *to); // leaves `to` bound
void target_copy(const Target *from, GLuint framebuffer);  // resolves its samples
void target_copy_to(const Target *from, GLuint framebuffer, int left, int bottom);

void bind_texture(int unit, GLuint texture);
// Binds a new texture that is smoothed, and has no mipmaps.
GLuint new_texture_2d(GLenum wrap);
// Gives a unit, for good, a square of RGBA texels that repeats.
void upload_pattern(int unit, const void *texels, int side);
