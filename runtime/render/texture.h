#pragma once

#include "render/resource.h"

enum { TEXTURE_MAX_SIZE = 8192 }; // pixels along each side

typedef struct {
    Resource resource;
    int width, height;
    uint8_t *pixels; // RGBA in sRGB, the top row first
    // Set these before the first draw. The numbers are OpenGL's, and any other gives the default.
    unsigned wrap[2], minify;
    bool pixelated; // magnified without smoothing
    bool is_data;   // it holds numbers, and not colours
    unsigned name;
} Texture;

// Free each with resource_release. They give NULL past the limits.
Texture *texture_new(int width, int height, const uint8_t *pixels, Error *error);
// PNG or JPEG. `name` is for the message.
Texture *texture_decode(const void *bytes, size_t size, const char *name, Error *error);
// Magenta checks, to stand for a texture that did not load.
Texture *texture_placeholder(Error *error);

void texture_bind(Texture *texture); // to the active unit
