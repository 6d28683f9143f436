// A glTF file as a whole: its container, its buffers and its extensions.
#include "model/gltf.h"

#include <string.h>

enum { MAX_VALUES = 1 << 21, MAX_BUFFERS = 1024, MAX_BYTES = 1 << 29 };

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

// `body` is the binary chunk of a .glb.
static bool read_buffer(const ModelSource *source, const cJSON *buffer, ModelFile body,
                        Bytes *contents, Error *error) {
    const char *uri = json_text(buffer, "uri");
    Bytes name = {0};
    gltf_decode_uri(uri, gltf_is_inline(uri) ? contents : &name);
    bool is_read = !name.size || source->read(source->context, name.data, &body, error);
    if (is_read && !gltf_is_inline(uri)) bytes_add(contents, body.bytes, body.size);
    if (is_read && contents->size < json_size(buffer, "byteLength", 0))
        is_read = fail(error, "%s is cut off", name.size ? name.data : "its buffer");
    memory_free(name.data);
    return is_read;
}

static bool read_buffers(const ModelSource *source, const cJSON *root, ModelFile body,
                         Import *import, Error *error) {
    import->files =
        memory_new(cJSON_GetArraySize(json_member(root, "buffers")), sizeof *import->files);
    size_t bytes = 0;
    JSON_EACH(buffer, root, "buffers") {
        Bytes *file = &import->files[import->file_count++];
        if (!read_buffer(source, buffer, body, file, error) ||
            !model_check_limit(bytes += file->size, MAX_BYTES, "bytes in its buffers", error))
            return false;
    }
    return true;
}

static const char *name_of(const cJSON *item) {
    return cJSON_IsString(item) ? item->valuestring : "";
}

static bool is_supported(const char *extension) {
    static const char *const SUPPORTED[] = {
        "KHR_lights_punctual",    "KHR_materials_emissive_strength",
        "KHR_materials_ior",      "KHR_materials_pbrSpecularGlossiness",
        "KHR_materials_specular", "KHR_materials_transmission",
        "KHR_materials_unlit",    "KHR_mesh_quantization",
        "KHR_texture_transform"};
    for (size_t i = 0; i < COUNT_OF(SUPPORTED); i++)
        if (strcmp(extension, SUPPORTED[i]) == 0) return true;
    return false;
}

static bool check_count(const cJSON *object, const char *key, size_t limit, Error *error) {
    return model_check_limit(cJSON_GetArraySize(json_member(object, key)), limit, key, error);
}

static bool check_document(const cJSON *root, Error *error) {
    if (!cJSON_IsObject(root)) return fail(error, "it is cut off, or is not glTF");
    if (strncmp(json_text(json_member(root, "asset"), "version"), "2.", 2) != 0)
        return fail(error, "it is not version 2 of glTF");
    JSON_EACH(skin, root, "skins") {
        if (!check_count(skin, "joints", MODEL_MAX_JOINTS, error)) return false;
    }
    JSON_EACH(item, root, "extensionsRequired") {
        if (!is_supported(name_of(item)))
            return fail(error, "it needs %.60s; export it without %s", name_of(item),
                        strstr(name_of(item), "_compression") ? "compression" : "that extension");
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
    ModelFile json = source->file, body = {0};
    bool binary = json.size >= 4 && memcmp(json.bytes, "glTF", 4) == 0;
    if ((binary && !split_glb(&json, &body, error)) || !check_length(json, error)) return false;
    cJSON *root = cJSON_ParseWithLength(json.bytes, json.size);
    bool is_valid = check_document(root, error) && read_buffers(source, root, body, import, error);
    if (is_valid) bytes_add(&import->main, json.bytes, json.size);
    cJSON_Delete(root);
    return is_valid;
}

bool gltf_convert(const Import *import, ModelDraft *draft, Error *error) {
    static const char *const LISTS[GLTF_LISTS] = {"accessors", "bufferViews", "cameras", "images",
                                                  "materials", "meshes",      "nodes",   "samplers",
                                                  "skins",     "textures",    "lights"};
    cJSON *root = cJSON_ParseWithLength(import->main.data, import->main.size);
    Gltf gltf = {import, root, .draft = draft, .error = error};
    for (int list = 0; list < GLTF_LISTS; list++) {
        const cJSON *owner =
            list == GLTF_LIGHTS ? json_extension(root, "KHR_lights_punctual") : root;
        JSON_EACH(item, owner, LISTS[list]) LIST_PUSH(gltf.lists[list], item);
    }
    JSON_EACH(item, root, "extensionsUsed") {
        if (!is_supported(name_of(item))) draft_ignore(draft, name_of(item));
    }
    bool is_valid = gltf_add_materials(&gltf) && gltf_add_nodes(&gltf) && gltf_add_meshes(&gltf) &&
                    gltf_add_clips(&gltf);
    for (int list = 0; list < GLTF_LISTS; list++) memory_free((void *)gltf.lists[list].at);
    memory_free(gltf.uv_sets);
    memory_free(gltf.places);
    cJSON_Delete(root);
    return is_valid;
}
