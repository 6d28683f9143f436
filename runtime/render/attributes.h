// Describes the bound array buffer to the bound vertex array.
#pragma once

#include <glad/gl.h>
#include <stddef.h>

static inline void set_attribute(GLuint location, size_t count, GLenum type, size_t stride,
                                 size_t offset) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, (GLint)count, type, GL_FALSE, (GLsizei)stride,
                          (const void *)offset);
}

enum { FLOAT_SIZE = sizeof(float) };

// A field made of floats.
#define FLOAT_ATTRIBUTE(location, Struct, field)                                                   \
    set_attribute(location, sizeof((Struct){0}.field) / FLOAT_SIZE, GL_FLOAT, sizeof(Struct),      \
                  offsetof(Struct, field))
