#include "render/icon.h"

#include "render/texture.h"

// Colours are weighted by their alpha, or hidden ones would tint the edges.
static void average(const Texture *image, int left, int top, int span, uint8_t rgba[4]) {
    uint64_t sums[4] = {0};
    for (int y = top; y < top + span; y++)
        for (int x = left; x < left + span; x++) {
            if (x < 0 || y < 0 || x >= image->width || y >= image->height) continue;
            const uint8_t *pixel = image->pixels + ((size_t)y * image->width + x) * 4;
            for (int i = 0; i < 3; i++) sums[i] += pixel[i] * pixel[3];
            sums[3] += pixel[3];
        }
    for (int i = 0; i < 3; i++) rgba[i] = sums[3] ? sums[i] / sums[3] : 0;
    rgba[3] = sums[3] / ((uint64_t)span * span);
}

bool icon_decode(const void *bytes, size_t size, const char *name, int side, uint8_t *rgba,
                 Error *error) {
    Texture *image = texture_decode(bytes, size, name, error);
    if (!image) return false;
    int longest = image->width > image->height ? image->width : image->height;
    int left = (image->width - longest) / 2, top = (image->height - longest) / 2;
    int span = longest > side ? longest / side : 1;
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++)
            average(image, left + x * longest / side, top + y * longest / side, span,
                    rgba + (y * side + x) * 4);
    resource_release(image);
    return true;
}
