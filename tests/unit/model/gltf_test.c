#include "unit/unit.h"

#include "model/import.h"
#include "unit/mutate.h"

// It has a little of each thing that is read.
static const char DOCUMENT[] =
    "{\"asset\":{\"version\":\"2.0\"},\"extensionsUsed\":[\"KHR_other\"],"
    "\"buffers\":[{\"byteLength\":6,\"uri\":\"data:;base64,AAECAAAA\"},"
    "{\"byteLength\":32,\"uri\":\"a%20b.bin\"},{\"byteLength\":0}],"
    "\"bufferViews\":[{\"buffer\":0,\"byteLength\":6},{\"buffer\":1,\"byteStride\":8,"
    "\"byteLength\":32}],"
    "\"accessors\":[{\"bufferView\":0,\"componentType\":5121,\"count\":3,\"type\":\"SCALAR\"},"
    "{\"bufferView\":1,\"byteOffset\":2,\"componentType\":5122,\"normalized\":true,\"count\":3,"
    "\"type\":\"VEC3\","
    "\"sparse\":{\"count\":1,\"indices\":{\"bufferView\":0,\"componentType\":5121},\"values\":{"
    "\"bufferView\":0}}},"
    "{\"componentType\":5126,\"count\":3,\"type\":\"VEC4\"}],"
    "\"images\":[{\"bufferView\":0}],\"textures\":[{\"source\":0}],"
    "\"materials\":[{\"normalTexture\":{\"index\":0,\"texCoord\":1}}],\"cameras\":[{}],"
    "\"meshes\":[{\"primitives\":[{\"attributes\":{\"POSITION\":1,\"JOINTS_0\":2,\"WEIGHTS_0\":2},"
    "\"indices\":0,\"mode\":5,\"material\":0,\"targets\":[{\"POSITION\":1}]}]}],"
    "\"animations\":[{\"channels\":[{\"sampler\":0,\"target\":{\"node\":0,\"path\":\"weights\"}}],"
    "\"samplers\":[{\"input\":0,\"output\":1,\"interpolation\":\"CUBICSPLINE\"}]}],"
    "\"nodes\":[{\"name\":\"a\",\"mesh\":0,\"skin\":0,\"children\":[1]},{\"camera\":0,\"extras\":{"
    "\"a\":1}}],"
    "\"skins\":[{\"joints\":[0,1]}]}";

static const char *const WORDS[] = {"0",    "1",   "2",    "3",     "9",    "-1",   "0.5",
                                    "255",  "1e9", "9e14", "1e999", "5120", "5123", "4294967296",
                                    "null", "[]",  "{}",   "\"\"",  "%",    "%00",  "\\u0000"};

static bool read_buffer(void *context, const char *name, ModelFile *file, Error *error) {
    static const char BUFFER[32] = "0123456789abcdef0123456789abcde";
    (void)context;
    *file = (ModelFile){BUFFER, sizeof BUFFER};
    return strcmp(name, "a b.bin") == 0 || fail(error, "%s: there is no such file", name);
}

static void add_word(Bytes *file, size_t word) {
    bytes_add(file, (uint8_t[]){word, word >> 8, word >> 16, word >> 24}, 4);
}

static void wrap_as_glb(Bytes *text) {
    Bytes file = {0};
    bytes_add(&file, "glTF\2\0\0\0", 8);
    add_word(&file, 20 + text->size + 12);
    add_word(&file, text->size);
    bytes_add(&file, "JSON", 4);
    bytes_add(&file, text->data, text->size);
    bytes_add(&file, "\4\0\0\0BIN\0abcd", 12);
    memory_free(text->data);
    *text = file;
}

static bool read_model(const Bytes *file) {
    char *bytes = exact_copy(file);
    ModelSource source = {"a.gltf", {bytes, file->size}, read_buffer, NULL};
    Import import = {0};
    Error error = {0};
    bool is_read = import_gather(&source, &import, &error);
    Bytes request = {0};
    Model model = {0};
    if (is_read) import_pack(&import, &request);
    is_read =
        is_read && import_convert(&request, &model.packed, &error) && model_unpack(&model, &error);
    assert_true(is_read ? model.nodes.count > 0 : error.message[0] != '\0');
    for (size_t i = 0; is_read && i < model.parts.count; i++)
        memory_free(model_part_positions(&model, &model.parts.items[i]));
    model_free(&model);
    memory_free(request.data);
    import_free(&import);
    memory_free(bytes);
    return is_read;
}

static void damaged_files_are_read_or_refused(void **state) {
    (void)state;
    long rounds = fuzz_rounds(5000), accepted = 0;
    size_t blocks = memory_counts().blocks;
    for (long round = 0; round < rounds; round++) {
        uint64_t stream = hash_mix(round);
        Bytes file = {0};
        bytes_add(&file, DOCUMENT, sizeof DOCUMENT - 1);
        if (round % 3 != 0) mutate(&file, WORDS, COUNT_OF(WORDS), &stream);
        if (round % 3 != 1) wrap_as_glb(&file);
        if (round % 3 == 0) {
            file.data[8 + random_below(&stream, 8)] = (char)random_below(&stream, 256);
            file.size -= random_below(&stream, 2) * random_below(&stream, file.size);
        }
        accepted += read_model(&file);
        memory_free(file.data);
    }
    assert_in_range(accepted, rounds / 20, rounds - rounds / 20);
    assert_int_equal(memory_counts().blocks, blocks);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(damaged_files_are_read_or_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
