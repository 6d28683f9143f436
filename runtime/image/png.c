#include "image/png.h"

#include "base/memory.h"

#include <png.h>
#include <string.h>

typedef struct {
    const uint8_t *at, *end;
} Input;

static void on_error(png_structp png, png_const_charp message) {
    fail(png_get_error_ptr(png), "the image is damaged (%s)", message);
    png_longjmp(png, 1);
}

static void on_warning(png_structp png, png_const_charp message) {
    (void)png, (void)message;
}

static void read_bytes(png_structp png, png_bytep to, size_t size) {
    Input *input = png_get_io_ptr(png);
    if (size > (size_t)(input->end - input->at)) png_error(png, "the file ends too soon");
    memcpy(to, input->at, size);
    input->at += size;
}

static size_t row_size(const Image *image) {
    return (size_t)image->width * (image->format == IMAGE_GREY16 ? 2 : 4);
}

bool png_has_signature(const void *bytes, size_t size) {
    return size >= 4 && png_sig_cmp(bytes, 0, 4) == 0;
}

static void convert_to(png_structp png, ImageFormat format) {
    png_set_expand(png);
    if (format == IMAGE_RGBA8) {
        png_set_scale_16(png);
        png_set_gray_to_rgb(png);
        png_set_add_alpha(png, 255, PNG_FILLER_AFTER);
        return;
    }
    png_set_expand_16(png);
    png_set_strip_alpha(png);
    png_set_rgb_to_gray_fixed(png, PNG_ERROR_ACTION_NONE, 21260, 71520);
    png_set_swap(png);
}

static bool read_image(png_structp png, png_infop info, int largest_side, Image *image,
                       Error *error) {
    if (setjmp(png_jmpbuf(png))) return false;
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    // Skips every chunk but those that hold pixels, so that none can change them or unpack to a
    // great size.
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_read_info(png, info);
    image->width = (int)png_get_image_width(png, info);
    image->height = (int)png_get_image_height(png, info);
    if (image->width > largest_side || image->height > largest_side)
        return fail(error, "the image is %d by %d pixels; each side must be from 1 to %d",
                    image->width, image->height, largest_side);
    convert_to(png, image->format);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    if (png_get_rowbytes(png, info) != row_size(image)) png_error(png, "unknown pixel format");
    image->pixels = memory_new(image->height, row_size(image));
    for (int pass = 0; pass < passes; pass++)
        for (int y = 0; y < image->height; y++)
            png_read_row(png, (png_bytep)image->pixels + y * row_size(image), NULL);
    return true;
}

bool png_decode(const void *bytes, size_t size, int largest_side, Image *image, Error *error) {
    image->pixels = NULL;
    if (!png_has_signature(bytes, size)) return fail(error, "it is not a PNG image");
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, error, on_error, on_warning);
    png_infop info = png_create_info_struct(png);
    Input input = {bytes, (const uint8_t *)bytes + size};
    png_set_read_fn(png, &input, read_bytes);
    bool is_read = info ? read_image(png, info, largest_side, image, error)
                        : fail(error, "libpng could not start");
    png_destroy_read_struct(&png, &info, NULL);
    if (is_read) return true;
    memory_free(image->pixels);
    image->pixels = NULL;
    return false;
}

static void write_bytes(png_structp png, png_bytep from, size_t size) {
    bytes_add(png_get_io_ptr(png), from, size);
}

static bool write_image(png_structp png, png_infop info, const Image *image) {
    if (setjmp(png_jmpbuf(png))) return false;
    png_set_IHDR(png, info, image->width, image->height, image->format == IMAGE_GREY16 ? 16 : 8,
                 image->format == IMAGE_GREY16 ? PNG_COLOR_TYPE_GRAY : PNG_COLOR_TYPE_RGB,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    // A designer is waiting for the save, and the slower settings gain little on heights.
    png_set_compression_level(png, 1);
    png_set_filter(png, 0, PNG_FILTER_UP);
    png_write_info(png, info);
    if (image->format == IMAGE_GREY16)
        png_set_swap(png);
    else
        png_set_filler(png, 0, PNG_FILLER_AFTER);
    for (int y = 0; y < image->height; y++)
        png_write_row(png, (png_const_bytep)image->pixels + y * row_size(image));
    png_write_end(png, NULL);
    return true;
}

bool png_encode(const Image *image, Bytes *file, Error *error) {
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, error, on_error, on_warning);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, file, write_bytes, NULL);
    bool is_written = info ? write_image(png, info, image) : fail(error, "libpng could not start");
    png_destroy_write_struct(&png, &info);
    return is_written;
}
