// PNG files, at their full depth. Gamma and colour profiles are ignored: a sample is its number.
#pragma once

#include "base/bytes.h"
#include "base/error.h"

#include <stdint.h>

typedef enum {
    IMAGE_GREY16, // a colour image gives its brightness
    IMAGE_RGBA8,
} ImageFormat;

typedef struct {
    ImageFormat format;
    int width, height;
    void *pixels; // the top row first; free them with memory_free
} Image;

bool png_has_signature(const void *bytes, size_t size);

// Fills in an image whose format is set. One with a side over `largest_side` is refused unread.
bool png_decode(const void *bytes, size_t size, int largest_side, Image *image, Error *error);
// IMAGE_RGBA8 is written without its alpha.
bool png_encode(const Image *image, Bytes *file, Error *error);
