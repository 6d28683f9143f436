#include "render/gl/target.h"

#include <stddef.h>

void bind_texture(int unit, GLuint texture) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, texture);
    glActiveTexture(GL_TEXTURE0);
}

GLuint new_texture_2d(GLenum wrap) {
    GLuint texture;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, (GLint)wrap);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, (GLint)wrap);
    return texture;
}

void upload_pattern(int unit, const void *texels, int side) {
    glActiveTexture(GL_TEXTURE0 + unit);
    new_texture_2d(GL_REPEAT);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, side, side, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    glActiveTexture(GL_TEXTURE0);
}

static GLuint attach_renderbuffer(const Target *target, GLenum attachment, GLenum format) {
    GLuint buffer;
    glGenRenderbuffers(1, &buffer);
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, target->samples, format, target->width,
                                     target->height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
    return buffer;
}

static GLuint attach_texture(const Target *target, GLenum format) {
    bool is_depth = format == GL_DEPTH_COMPONENT16;
    GLuint texture = new_texture_2d(GL_CLAMP_TO_EDGE);
    glTexImage2D(GL_TEXTURE_2D, 0, (GLint)format, target->width, target->height, 0,
                 is_depth ? GL_DEPTH_COMPONENT : GL_RGBA, GL_FLOAT, NULL);
    glFramebufferTexture2D(GL_FRAMEBUFFER, is_depth ? GL_DEPTH_ATTACHMENT : GL_COLOR_ATTACHMENT0,
                           GL_TEXTURE_2D, texture, 0);
    if (is_depth) {
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
        glDrawBuffer(GL_NONE);
        glReadBuffer(GL_NONE);
    }
    glBindTexture(GL_TEXTURE_2D, 0);
    return texture;
}

void target_prepare(Target *target, int width, int height, GLenum format, bool depth, int samples) {
    if (target->width != width || target->height != height || target->samples != samples) {
        glDeleteFramebuffers(1, &target->framebuffer);
        glDeleteTextures(1, &target->texture);
        glDeleteRenderbuffers(2, target->renderbuffers);
        *target = (Target){.width = width, .height = height, .samples = samples};
        glGenFramebuffers(1, &target->framebuffer);
        glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
        if (samples)
            target->renderbuffers[0] = attach_renderbuffer(target, GL_COLOR_ATTACHMENT0, format);
        else
            target->texture = attach_texture(target, format);
        if (depth)
            target->renderbuffers[1] =
                attach_renderbuffer(target, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24);
    }
    target_bind(target);
}

void target_bind(const Target *target) {
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glViewport(0, 0, target->width, target->height);
}

void target_copy_to(const Target *from, GLuint framebuffer, int left, int bottom) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from->framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
    glBlitFramebuffer(0, 0, from->width, from->height, left, bottom, left + from->width,
                      bottom + from->height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

void target_copy(const Target *from, GLuint framebuffer) {
    target_copy_to(from, framebuffer, 0, 0);
}

void target_stretch(const Target *from, const Target *to) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from->framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to->framebuffer);
    glBlitFramebuffer(0, 0, from->width, from->height, 0, 0, to->width, to->height,
                      GL_COLOR_BUFFER_BIT, GL_LINEAR);
    target_bind(to);
}
