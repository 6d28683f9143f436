// Reads values, URIs and accessors.
#include "model/gltf.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { INT8 = 5120, UINT8, INT16, UINT16, UINT32 = 5125, FLOAT };
enum { MAX_NUMBERS = 1 << 24 };

const cJSON *json_member(const cJSON *object, const char *key) {
    return cJSON_IsObject(object) ? cJSON_GetObjectItemCaseSensitive(object, key) : NULL;
}

const cJSON *json_extension(const cJSON *object, const char *name) {
    return json_member(json_member(object, "extensions"), name);
}

const char *json_text(const cJSON *object, const char *key) {
    const char *text = cJSON_GetStringValue(json_member(object, key));
    return text ? text : "";
}

static double number_in(const cJSON *value, double otherwise) {
    return value && cJSON_IsNumber(value) ? clamp(value->valuedouble, -1e15, 1e15) : otherwise;
}

double json_number(const cJSON *object, const char *key, double otherwise) {
    return number_in(json_member(object, key), otherwise);
}

size_t json_index(const cJSON *value) {
    double number = number_in(value, -1);
    return number >= 0 ? (size_t)number : GLTF_NONE;
}

size_t json_size(const cJSON *object, const char *key, size_t otherwise) {
    size_t size = json_index(json_member(object, key));
    return size == GLTF_NONE ? otherwise : size;
}

const cJSON *json_first(const cJSON *object, const char *key) {
    const cJSON *array = json_member(object, key);
    return array && cJSON_IsArray(array) ? array->child : NULL;
}

void json_floats(const cJSON *object, const char *key, float *numbers, int count) {
    const cJSON *item = json_first(object, key);
    for (int i = 0; item && i < count; i++, item = item->next)
        numbers[i] = (float)number_in(item, numbers[i]);
}

const cJSON *gltf_item(const Gltf *gltf, GltfList list, const cJSON *index) {
    size_t at = json_index(index);
    return at < gltf->lists[list].count ? gltf->lists[list].at[at] : NULL;
}

bool gltf_is_inline(const char *uri) {
    return strncmp(uri, "data:", 5) == 0;
}

static void decode_base64(const char *text, Bytes *decoded) {
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (uint32_t bits = 0, held = 0; *text; text++) {
        const char *digit = strchr(DIGITS, *text);
        if (!digit) continue;
        bits = bits << 6 | (digit - DIGITS);
        held += 6;
        if (held >= 8) bytes_add(decoded, &(uint8_t){bits >> (held -= 8)}, 1);
    }
}

void gltf_decode_uri(const char *uri, Bytes *decoded) {
    bytes_add(decoded, NULL, 0);
    if (gltf_is_inline(uri)) {
        decode_base64(uri + strcspn(uri, ","), decoded);
        return;
    }
    for (; *uri; uri++) {
        char letter = *uri;
        if (letter == '%' && isxdigit((uint8_t)uri[1]) && isxdigit((uint8_t)uri[2])) {
            letter = (char)strtol((char[]){uri[1], uri[2], 0}, NULL, 16);
            uri += 2;
        }
        bytes_add(decoded, &letter, 1);
    }
}

bool gltf_read_view(const Gltf *gltf, const cJSON *index, ModelFile *bytes) {
    const cJSON *view = gltf_item(gltf, GLTF_VIEWS, index);
    size_t buffer = json_size(view, "buffer", GLTF_NONE);
    if (buffer >= gltf->import->file_count) return fail(gltf->error, "a buffer is not listed");
    const Bytes *file = &gltf->import->files[buffer];
    size_t start = json_size(view, "byteOffset", 0), size = json_size(view, "byteLength", 0);
    if (!size || start + size > file->size)
        return fail(gltf->error, "its buffer %zu is cut off", buffer + 1);
    *bytes = (ModelFile){file->data + start, size};
    return true;
}

static double number_at(const uint8_t *at, size_t type, bool normalised) {
    if (type == UINT8) return normalised ? at[0] / 255.0 : at[0];
    if (type == INT8) return normalised ? maximum((int8_t)at[0] / 127.0, -1) : (int8_t)at[0];
    uint32_t bits = at[0] | at[1] << 8;
    if (type == UINT16) return normalised ? bits / 65535.0 : bits;
    if (type == INT16) return normalised ? maximum((int16_t)bits / 32767.0, -1) : (int16_t)bits;
    bits |= at[2] << 16 | (uint32_t)at[3] << 24;
    float number;
    memcpy(&number, &bits, sizeof number);
    return type == FLOAT ? (double)number : (double)bits;
}

// Fills an array whose count and width are set. `source` names a view, and `format` the numbers'
// type.
static bool read_numbers(const Gltf *gltf, const cJSON *source, const cJSON *format,
                         GltfArray *array) {
    size_t type = json_size(format, "componentType", 0);
    if (type < INT8 || type > FLOAT) return fail(gltf->error, "an accessor has no known type");
    size_t size = type < INT16     ? 1
                  : type <= UINT16 ? 2
                                   : 4,
           start = json_size(source, "byteOffset", 0);
    const cJSON *view = json_member(source, "bufferView");
    ModelFile bytes = {0};
    if (!gltf_read_view(gltf, view, &bytes) || !bytes.bytes) return false;
    size_t stride = json_size(gltf_item(gltf, GLTF_VIEWS, view), "byteStride", 0);
    if (!stride) stride = size * array->width;
    if (stride > 255 || start + (array->count - 1) * stride + size * array->width > bytes.size)
        return fail(gltf->error, "an accessor runs past the end of its data");
    bool normalised = cJSON_IsTrue(json_member(format, "normalized"));
    const uint8_t *item = (const uint8_t *)bytes.bytes + start;
    for (size_t i = 0; i < array->count; i++)
        for (size_t k = 0; k < array->width; k++)
            array->numbers[i * array->width + k] =
                number_at(item + i * stride + k * size, type, normalised);
    return true;
}

static bool apply_sparse(const Gltf *gltf, const cJSON *accessor, GltfArray *array) {
    const cJSON *sparse = json_member(accessor, "sparse"),
                *indices = json_member(sparse, "indices");
    size_t count = json_size(sparse, "count", 0), width = array->width;
    if (!count) return true;
    if (count > array->count) return fail(gltf->error, "a sparse accessor is damaged");
    double *numbers = memory_new(count * (width + 1), sizeof *numbers), *values = numbers + count;
    bool is_valid = read_numbers(gltf, indices, indices, &(GltfArray){numbers, count, 1}) &&
                    read_numbers(gltf, json_member(sparse, "values"), accessor,
                                 &(GltfArray){values, count, width});
    for (size_t i = 0; is_valid && i < count; i++) {
        is_valid = (numbers[i] >= 0 && numbers[i] < (double)array->count) ||
                   fail(gltf->error, "a sparse accessor is damaged");
        if (is_valid)
            memcpy(array->numbers + (size_t)numbers[i] * width, values + i * width,
                   width * sizeof *values);
    }
    memory_free(numbers);
    return is_valid;
}

bool gltf_read_array(const Gltf *gltf, const cJSON *index, GltfArray *array) {
    const cJSON *accessor = gltf_item(gltf, GLTF_ACCESSORS, index);
    const char *type = json_text(accessor, "type");
    size_t width = strcmp(type, "SCALAR") == 0 ? 1
                   : strcmp(type, "MAT4") == 0 ? 16
                   : strncmp(type, "VEC", 3) == 0 && type[3] >= '2' && type[3] <= '4'
                       ? type[3] - '0'
                       : 0;
    *array = (GltfArray){NULL, json_size(accessor, "count", 0), width};
    if (!width || !array->count) return fail(gltf->error, "an accessor is missing or empty");
    if (width == 3 && !model_check_limit(array->count, MODEL_MAX_VERTICES, "vertices", gltf->error))
        return false;
    if (!model_check_limit(array->count * width, MAX_NUMBERS, "numbers in an accessor",
                           gltf->error))
        return false;
    array->numbers = memory_new(array->count * width, sizeof *array->numbers);
    return (!json_member(accessor, "bufferView") ||
            read_numbers(gltf, accessor, accessor, array)) &&
           apply_sparse(gltf, accessor, array);
}
