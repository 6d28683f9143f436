#include "unit/unit.h"

#include "model/import.h"
#include "unit/mutate.h"

// It has each thing that is rewritten: three sorts of buffer, normalised integers and nodes.
static const char DOCUMENT[] =
    "{\"asset\":{\"version\":\"2.0\"},\"extensionsRequired\":[\"KHR_other\"],"
    "\"buffers\":[{\"byteLength\":6,\"uri\":\"data:;base64,AAECAwQF\"},"
    "{\"byteLength\":32,\"uri\":\"a%20b.bin\"},{\"byteLength\":0}],"
    "\"bufferViews\":[{\"buffer\":0,\"byteOffset\":2},{\"buffer\":1,\"byteStride\":8}],"
    "\"accessors\":[{\"bufferView\":0,\"componentType\":5121,\"normalized\":true,\"count\":1,"
    "\"type\":\"VEC4\"},{\"bufferView\":1,\"byteOffset\":2,\"componentType\":5122,"
    "\"normalized\":true,\"count\":4,\"type\":\"VEC3\"}],"
    "\"nodes\":[{\"name\":\"a\"},{}],\"skins\":[{\"joints\":[0,1]}]}";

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

static bool gather(const Bytes *file) {
    char *bytes = exact_copy(file);
    ModelSource source = {"a.gltf", {bytes, file->size}, read_buffer, NULL};
    Import import = {0};
    Error error = {0};
    bool gathered = import_gather(&source, &import, &error);
    assert_true(gathered ? import.main.size > 0 : error.message[0] != '\0');
    import_free(&import);
    memory_free(bytes);
    return gathered;
}

static void damaged_files_are_gathered_or_refused(void **state) {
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
        accepted += gather(&file);
        memory_free(file.data);
    }
    assert_in_range(accepted, rounds / 20, rounds - rounds / 20);
    assert_int_equal(memory_counts().blocks, blocks);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(damaged_files_are_gathered_or_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
