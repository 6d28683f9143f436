#include "model/gltf.h"

#include "base/memory.h"
#include "base/scalar.h"
#include "model/check.h"

#include <cJSON.h>
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { INT8 = 5120, UINT8, INT16, UINT16, FLOAT = 5126 };
enum { MAX_VALUES = 1 << 21, MAX_BUFFERS = 1024, MAX_BYTES = 1 << 29 };

typedef struct {
    const ModelSource *source;
    Import *import; // its last file takes the widened numbers
    ModelFile body; // the binary chunk of a .glb
    cJSON **views;
    size_t view_count, bytes;
    Error *error;
} Rewrite;

static cJSON *member(const cJSON *object, const char *key) {
    return cJSON_GetObjectItemCaseSensitive(object, key);
}

static const char *text_of(const cJSON *object, const char *key) {
    const char *text = cJSON_GetStringValue(member(object, key));
    return text ? text : "";
}

static size_t size_of(const cJSON *object, const char *key) {
    double number = cJSON_GetNumberValue(member(object, key));
    return number >= 0 && number < 1e15 ? (size_t)number : 0;
}

static void set_member(cJSON *object, const char *key, cJSON *value) {
    cJSON_DeleteItemFromObjectCaseSensitive(object, key);
    cJSON_AddItemToObject(object, key, value);
}

static void set_size(cJSON *object, const char *key, size_t size) {
    set_member(object, key, cJSON_CreateNumber((double)size));
}

static size_t word_at(const char *bytes) {
    const uint8_t *b = (const uint8_t *)bytes;
    return b[0] | b[1] << 8 | b[2] << 16 | (size_t)b[3] << 24;
}

static bool split_glb(ModelFile *file, ModelFile *body, Error *error) {
    enum { HEADER = 20, CHUNK_HEADER = 8 };
    const char *bytes = file->bytes;
    if (file->size < HEADER || word_at(bytes + 8) > file->size ||
        word_at(bytes + 12) > file->size - HEADER)
        return fail(error, "it is cut off");
    size_t json_size = word_at(bytes + 12), rest = HEADER + json_size + CHUNK_HEADER;
    if (rest < file->size) *body = (ModelFile){bytes + rest, file->size - rest};
    *file = (ModelFile){bytes + HEADER, json_size};
    return true;
}

void gltf_decode_uri(const char *uri, Bytes *name) {
    bytes_add(name, NULL, 0);
    for (; *uri; uri++) {
        char letter = *uri;
        if (letter == '%' && isxdigit((uint8_t)uri[1]) && isxdigit((uint8_t)uri[2])) {
            letter = (char)strtol((char[]){uri[1], uri[2], 0}, NULL, 16);
            uri += 2;
        }
        bytes_add(name, &letter, 1);
    }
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

static bool make_room(Rewrite *r, size_t size) {
    return model_check_limit(r->bytes += size, MAX_BYTES, "bytes in its buffers", r->error);
}

static bool read_buffer(Rewrite *r, const cJSON *buffer, Bytes *contents) {
    const char *uri = text_of(buffer, "uri");
    bool is_inline = strncmp(uri, "data:", 5) == 0;
    if (is_inline) decode_base64(uri + strcspn(uri, ","), contents);
    ModelFile file = is_inline ? (ModelFile){0} : r->body;
    Bytes name = {0};
    gltf_decode_uri(is_inline ? "" : uri, &name);
    bool read = !name.size || r->source->read(r->source->context, name.data, &file, r->error);
    read = read && make_room(r, file.size);
    if (read) bytes_add(contents, file.bytes, file.size);
    if (read && contents->size < size_of(buffer, "byteLength"))
        read = fail(r->error, "%s is cut off", name.size ? name.data : "its buffer");
    memory_free(name.data);
    return read;
}

static void name_buffer(cJSON *buffer, size_t index, size_t size) {
    char name[64];
    snprintf(name, sizeof name, IMPORT_FILE "%zu", index);
    set_member(buffer, "uri", cJSON_CreateString(name));
    set_size(buffer, "byteLength", size);
}

static bool read_buffers(Rewrite *r, cJSON *buffers) {
    Import *import = r->import;
    import->file_count = cJSON_GetArraySize(buffers) + 1;
    import->files = memory_new(import->file_count, sizeof *import->files);
    size_t index = 0;
    for (cJSON *buffer = buffers ? buffers->child : NULL; buffer; buffer = buffer->next, index++) {
        if (!read_buffer(r, buffer, &import->files[index])) return false;
        name_buffer(buffer, index, import->files[index].size);
    }
    return true;
}

static float normalised(const uint8_t *at, size_t type) {
    if (type == UINT8) return at[0] / 255.0F;
    if (type == INT8) return (float)maximum((int8_t)at[0] / 127.0F, -1);
    uint16_t bits = at[0] | at[1] << 8;
    return type == UINT16 ? bits / 65535.0F : (float)maximum((int16_t)bits / 32767.0F, -1);
}

static bool widen_accessor(Rewrite *r, cJSON *accessor) {
    size_t type = size_of(accessor, "componentType"), count = size_of(accessor, "count");
    const char *shape = text_of(accessor, "type");
    if (strcmp(shape, "VEC3") == 0 &&
        !model_check_limit(count, MODEL_MAX_VERTICES, "vertices", r->error))
        return false;
    if (type < INT8 || type > UINT16 || !cJSON_IsTrue(member(accessor, "normalized")) ||
        strncmp(shape, "VEC", 3) != 0 || !member(accessor, "bufferView"))
        return true;

    size_t index = size_of(accessor, "bufferView"), last = r->import->file_count - 1;
    const cJSON *view = index < r->view_count ? r->views[index] : NULL;
    size_t buffer = size_of(view, "buffer"), stride = size_of(view, "byteStride");
    size_t parts = shape[3] & 7, part_size = type < INT16 ? 1 : 2;
    size_t start = size_of(view, "byteOffset") + size_of(accessor, "byteOffset");
    if (!view || buffer >= last) return fail(r->error, "a buffer is not listed");
    if (!stride) stride = parts * part_size;
    Bytes file = r->import->files[buffer], *widened = &r->import->files[last];
    if (!count || count > file.size || stride > 255 ||
        start + (count - 1) * stride + parts * part_size > file.size)
        return fail(r->error, "its buffer %zu is cut off", buffer + 1);
    if (!make_room(r, count * parts * sizeof(float))) return false;

    set_size(accessor, "bufferView", r->view_count);
    set_size(accessor, "byteOffset", widened->size);
    set_size(accessor, "componentType", FLOAT);
    float *floats = bytes_add(widened, NULL, count * parts * sizeof *floats);
    const uint8_t *first = (const uint8_t *)file.data + start;
    for (size_t i = 0; i < count * parts; i++)
        floats[i] = normalised(first + i / parts * stride + i % parts * part_size, type);
    return true;
}

static bool widen_accessors(Rewrite *r, cJSON *root) {
    cJSON *views = member(root, "bufferViews"), *item;
    r->views = memory_new(cJSON_GetArraySize(views), sizeof(cJSON *));
    cJSON_ArrayForEach(item, views) r->views[r->view_count++] = item;
    cJSON_ArrayForEach(item, member(root, "accessors")) if (!widen_accessor(r, item)) return false;

    size_t last = r->import->file_count - 1, size = r->import->files[last].size;
    if (!size) return true;
    cJSON *view = cJSON_CreateObject(), *buffer = cJSON_CreateObject();
    set_size(view, "buffer", last);
    set_size(view, "byteLength", size);
    name_buffer(buffer, last, size);
    cJSON_AddItemToArray(views, view);
    cJSON_AddItemToArray(member(root, "buffers"), buffer);
    return true;
}

static void number_nodes(cJSON *nodes) {
    size_t index = 0;
    for (cJSON *node = nodes ? nodes->child : NULL; node; node = node->next) {
        char name[1000]; // assimp drops a longer one
        snprintf(name, sizeof name, "%zu:%s", index++, text_of(node, "name"));
        set_member(node, "name", cJSON_CreateString(name));
    }
}

static bool check_count(const cJSON *object, const char *key, size_t limit, Error *error) {
    return model_check_limit(cJSON_GetArraySize(member(object, key)), limit, key, error);
}

static bool check_document(const cJSON *root, Error *error) {
    if (!cJSON_IsObject(root)) return fail(error, "it is cut off, or is not glTF");
    if (strncmp(text_of(member(root, "asset"), "version"), "2.", 2) != 0)
        return fail(error, "it is not version 2 of glTF");
    const cJSON *item;
    cJSON_ArrayForEach(item, member(root, "skins")) {
        if (!check_count(item, "joints", MODEL_MAX_JOINTS, error)) return false;
    }
    cJSON_ArrayForEach(item, member(root, "extensionsRequired")) {
        const char *name = cJSON_IsString(item) ? item->valuestring : "";
        if (strstr(name, "_compression") || strstr(name, "_quantization"))
            return fail(error, "it needs %.60s; export it without compression", name);
    }
    return check_count(root, "nodes", MODEL_MAX_NODES, error) &&
           check_count(root, "buffers", MAX_BUFFERS, error);
}

// Parsed, a value takes thirty times the room of its shortest text.
static bool check_length(ModelFile json, Error *error) {
    size_t values = 0;
    for (size_t i = 0; i < json.size; i++) values += json.bytes[i] == ',' || json.bytes[i] == '[';
    return model_check_limit(values, MAX_VALUES, "values in its JSON", error);
}

bool gltf_gather(const ModelSource *source, Import *import, Error *error) {
    Rewrite r = {source, import, .error = error};
    ModelFile json = source->file;
    bool binary = json.size >= 4 && memcmp(json.bytes, "glTF", 4) == 0;
    if ((binary && !split_glb(&json, &r.body, error)) || !check_length(json, error)) return false;
    cJSON *root = cJSON_ParseWithLength(json.bytes, json.size);
    bool sound = check_document(root, error) && read_buffers(&r, member(root, "buffers")) &&
                 widen_accessors(&r, root);
    if (sound) {
        number_nodes(member(root, "nodes"));
        char *text = cJSON_PrintUnformatted(root);
        if (text) bytes_add(&import->main, text, strlen(text));
        cJSON_free(text);
    }
    cJSON_Delete(root);
    memory_free(r.views);
    return sound;
}
