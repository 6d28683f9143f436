#include "render/texture.h"

#include "base/memory.h"
#include "image/png.h"

#include <SDL_image.h>
#include <glad/gl.h>
#include <limits.h>
#include <string.h>

static void destroy(void *resource) {
    Texture *texture = resource;
    if (resource_is_uploaded(texture)) glDeleteTextures(1, &texture->name);
    memory_free(texture->pixels);
}

static bool check_size(long long width, long long height, Error *error) {
    if (width >= 1 && height >= 1 && width <= TEXTURE_MAX_SIZE && height <= TEXTURE_MAX_SIZE)
        return true;
    return fail(error, "the image is %lld by %lld pixels; each side must be from 1 to %d", width,
                height, TEXTURE_MAX_SIZE);
}

Texture *texture_new(int width, int height, const uint8_t *pixels, Error *error) {
    if (!check_size(width, height, error)) return NULL;
    size_t bytes = (size_t)width * height * 4;
    Texture *texture = resource_new(sizeof *texture, bytes, destroy, error);
    if (!texture) return NULL;
    texture->width = width;
    texture->height = height;
    texture->pixels = memory_copy(pixels, bytes, 1);
    return texture;
}

static long long big_endian(const uint8_t *bytes, int count) {
    long long value = 0;
    for (int i = 0; i < count; i++) value = value << 8 | bytes[i];
    return value;
}

// Walks the segments to the one that starts the frame.
static bool check_jpeg_header(const uint8_t *bytes, size_t size, Error *error) {
    for (size_t at = 2; at + 9 <= size && bytes[at] == 0xff;) {
        uint8_t marker = bytes[at + 1];
        if (marker >= 0xc0 && marker <= 0xc2)
            return check_size(big_endian(bytes + at + 7, 2), big_endian(bytes + at + 5, 2), error);
        at += marker == 0xff ? 1 : 2 + big_endian(bytes + at + 2, 2);
    }
    return fail(error, "the JPEG header is damaged");
}

// A small file can unpack to gigabytes, so its size is checked before it is decoded.
static bool check_header(const uint8_t *bytes, size_t size, Error *error) {
    if (size > INT_MAX) return fail(error, "the file is too large");
    if (size >= 2 && memcmp(bytes, "\xff\xd8", 2) == 0)
        return check_jpeg_header(bytes, size, error);
    return fail(error, "it is not a PNG or JPEG image");
}

static Texture *decode_png(const void *bytes, size_t size, Error *error) {
    Image image = {.format = IMAGE_RGBA8};
    if (!png_decode(bytes, size, TEXTURE_MAX_SIZE, &image, error)) return NULL;
    Texture *texture = texture_new(image.width, image.height, image.pixels, error);
    memory_free(image.pixels);
    return texture;
}

static Texture *decode(const void *bytes, size_t size, Error *error) {
    if (png_has_signature(bytes, size)) return decode_png(bytes, size, error);
    if (!check_header(bytes, size, error)) return NULL;
    SDL_Surface *loaded = IMG_Load_RW(SDL_RWFromConstMem(bytes, (int)size), true);
    SDL_Surface *rgba = loaded ? SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_RGBA32, 0) : NULL;
    if (!rgba) fail(error, "the image is damaged (%s)", SDL_GetError());
    Texture *texture = rgba ? texture_new(rgba->w, rgba->h, rgba->pixels, error) : NULL;
    SDL_FreeSurface(loaded);
    SDL_FreeSurface(rgba);
    return texture;
}

Texture *texture_decode(const void *bytes, size_t size, const char *name, Error *error) {
    Error cause;
    Texture *texture = decode(bytes, size, &cause);
    if (!texture) fail(error, "%s: %s", name, cause.message);
    return texture;
}

Texture *texture_placeholder(Error *error) {
    enum { SIDE = 8 };
    uint8_t pixels[SIDE * SIDE][4];
    for (int i = 0; i < SIDE * SIDE; i++) {
        uint8_t level = (i + i / SIDE) % 2 ? 90 : 255;
        memcpy(pixels[i], (uint8_t[]){level, 0, level, 255}, 4);
    }
    Texture *texture = texture_new(SIDE, SIDE, pixels[0], error);
    if (texture) texture->pixelated = true;
    return texture;
}

void texture_bind(Texture *texture) {
    bool uploaded = resource_is_uploaded(texture);
    if (!uploaded) glGenTextures(1, &texture->name);
    glBindTexture(GL_TEXTURE_2D, texture->name);
    if (uploaded) return;
    glTexImage2D(GL_TEXTURE_2D, 0, texture->is_data ? GL_RGBA8 : GL_SRGB8_ALPHA8, texture->width,
                 texture->height, 0, GL_RGBA, GL_UNSIGNED_BYTE, texture->pixels);
    glGenerateMipmap(GL_TEXTURE_2D);
    unsigned minify = texture->minify;
    bool is_filter = minify == GL_NEAREST || minify == GL_LINEAR ||
                     (minify >= GL_NEAREST_MIPMAP_NEAREST && minify <= GL_LINEAR_MIPMAP_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                    is_filter ? (GLint)minify : GL_LINEAR_MIPMAP_LINEAR);
    for (int axis = 0; axis < 2; axis++)
        if (texture->wrap[axis] == GL_CLAMP_TO_EDGE || texture->wrap[axis] == GL_MIRRORED_REPEAT)
            glTexParameteri(GL_TEXTURE_2D, axis ? GL_TEXTURE_WRAP_T : GL_TEXTURE_WRAP_S,
                            (GLint)texture->wrap[axis]);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER,
                    texture->pixelated ? GL_NEAREST : GL_LINEAR);
    resource_mark_uploaded(texture);
}
