#include "unit/unit.h"

#include "render/shader_source.h"
#include "unit/mutate.h"

#include <stdio.h>

enum { FILE_COUNT = 20 };

static const char TEXT[] = "\xef\xbb\xbf#version 330\r\n#include \"%d\"\n  # include \"0\" // x\n"
                           "void main() {}\n#include \"%d\"";
static const char LOG[] = "0:1(1): warning: a\n0:3(12): error: b\n0(2) : error C1: c";

static const char *const WORDS[] = {"0",
                                    "3",
                                    "19",
                                    "99",
                                    "\n",
                                    "\"",
                                    "\n#include \"",
                                    "%n",
                                    "#",
                                    "\r",
                                    "",
                                    "99999999999999999999999"};

static bool read_file(void *context, const char *name, const char *includer, SourceFile *file,
                      Error *error) {
    (void)includer;
    const SourceFile *files = context;
    for (int i = 0; i < FILE_COUNT; i++)
        if (strcmp(name, files[i].name) == 0) return *file = files[i], true;
    return fail(error, "%s: there is no such file", name);
}

static void expect_an_origin_for_each_line(const ShaderSource *source) {
    size_t lines = 0;
    for (size_t i = 0; i < source->size; i++) lines += source->text[i] == '\n';
    assert_int_equal(lines, source->line_count);
    for (size_t i = 0; i < lines; i++)
        assert_in_range(source->lines[i].file, 0, source->file_count - 1);
}

static bool read_damaged_files(uint64_t stream) {
    char names[FILE_COUNT][12];
    SourceFile files[FILE_COUNT];
    int used = 1 + (int)random_below(&stream, FILE_COUNT);
    size_t damaged = random_below(&stream, used);
    for (int i = 0; i < FILE_COUNT; i++) {
        Bytes text = {0};
        bytes_print(&text, TEXT, (i + 1) % used, i / 2);
        if ((size_t)i == damaged) mutate(&text, WORDS, COUNT_OF(WORDS), &stream);
        snprintf(names[i], sizeof names[i], "%d", i);
        files[i] = (SourceFile){exact_copy(&text), text.size, names[i]};
        memory_free(text.data);
    }

    ShaderSource source = {0};
    Error error = {0};
    bool is_read = shader_source_read(&source, "0", (SourceReader){read_file, files}, &error);
    if (is_read) {
        expect_an_origin_for_each_line(&source);
        Bytes log = {0};
        bytes_add(&log, LOG, sizeof LOG - 1);
        mutate(&log, WORDS, COUNT_OF(WORDS), &stream);
        shader_source_explain(&source, log.data, &error);
        memory_free(log.data);
    }
    // Either message starts with the name of a file.
    assert_in_range(error.message[0], '0', '9');
    shader_source_free(&source);
    for (int i = 0; i < FILE_COUNT; i++) memory_free((void *)files[i].bytes);
    return is_read;
}

static void damaged_includes_are_expanded_or_refused(void **state) {
    (void)state;
    long rounds = fuzz_rounds(2000), accepted = 0;
    for (long round = 0; round < rounds; round++) accepted += read_damaged_files(hash_mix(round));
    assert_in_range(accepted, rounds / 20, rounds - rounds / 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(damaged_includes_are_expanded_or_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
