#include "render/shader_source.h"

#include "base/memory.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void append_line(ShaderSource *source, const char *text, size_t size, SourceLine origin) {
    source->text = memory_reserve(source->text, &source->capacity, source->size + size + 2, 1);
    memcpy(source->text + source->size, text, size);
    source->size += size;
    memcpy(source->text + source->size++, "\n", 2);
    source->lines = memory_reserve(source->lines, &source->line_capacity, source->line_count + 1,
                                   sizeof *source->lines);
    source->lines[source->line_count++] = origin;
}

static bool is_included(const ShaderSource *source, const char *name) {
    for (int i = 0; i < source->file_count; i++)
        if (strncmp(source->files[i], name, sizeof source->files[i] - 1) == 0) return true;
    return false;
}

static bool add_file(ShaderSource *source, const char *name, const char *includer,
                     SourceReader reader, Error *error);

static bool add_line(ShaderSource *source, const char *text, size_t size, SourceLine origin,
                     SourceReader reader, Error *error) {
    char start[256], name[200], quote;
    snprintf(start, sizeof start, "%.*s", (int)size, text);
    if (sscanf(start, " # include \"%199[^\"]%c", name, &quote) == 2) {
        Error cause;
        return add_file(source, name, source->files[origin.file], reader, &cause) ||
               fail(error, "%s:%d: %s", source->files[origin.file], origin.line, cause.message);
    }
    // The renderer writes the version line itself.
    bool is_version = sscanf(start, " # version %c", &quote) == 1;
    append_line(source, text, is_version ? 0 : size, origin);
    return true;
}

static bool add_file(ShaderSource *source, const char *name, const char *includer,
                     SourceReader reader, Error *error) {
    SourceFile file;
    if (!reader.read(reader.context, name, includer, &file, error)) return false;
    if (is_included(source, file.name)) return true;
    if (source->file_count == SHADER_MAX_FILES || source->size + file.size > SHADER_MAX_BYTES)
        return fail(error, "%s: a shader may have %d files and %d KB in all", file.name,
                    SHADER_MAX_FILES, SHADER_MAX_BYTES >> 10);
    SourceLine origin = {source->file_count++, 1};
    snprintf(source->files[origin.file], sizeof source->files[0], "%s", file.name);

    const char *at = file.bytes, *end = at + file.size;
    if (file.size >= 3 && memcmp(at, "\xef\xbb\xbf", 3) == 0) at += 3;
    for (;; origin.line++) {
        const char *line_end = memchr(at, '\n', end - at);
        if (!add_line(source, at, (line_end ? line_end : end) - at, origin, reader, error))
            return false;
        if (!line_end) return true;
        at = line_end + 1;
    }
}

bool shader_source_read(ShaderSource *source, const char *name, SourceReader reader, Error *error) {
    return add_file(source, name, NULL, reader, error);
}

void shader_source_free(ShaderSource *source) {
    memory_free(source->text);
    memory_free(source->lines);
}

// Mesa writes "0:12(3): error", NVIDIA "0(12) : error" and AMD "ERROR: 0:12:".
static size_t find_line_number(const char *log, const char **message) {
    const char *at = log + strcspn(log, "0123456789\n");
    if (at[0] != '0' || (at[1] != ':' && at[1] != '(') || !isdigit((unsigned char)at[2])) return 0;
    *message = at + strspn(at, "0123456789():");
    *message += strspn(*message, " :");
    return strtoul(at + 2, NULL, 10);
}

void shader_source_explain(const ShaderSource *source, const char *log, Error *error) {
    const char *first_error = strstr(log, "error");
    if (first_error)
        for (const char *at = log; at < first_error; at++)
            if (*at == '\n') log = at + 1;
    const char *message = log;
    size_t line = find_line_number(log, &message);
    int length = (int)strcspn(message, "\n");
    if (!line || !source->line_count) {
        fail(error, "%s: %.*s", source->files[0], length, message);
        return;
    }
    SourceLine origin = source->lines[(line < source->line_count ? line : source->line_count) - 1];
    fail(error, "%s:%d: %.*s", source->files[origin.file], origin.line, length, message);
}
