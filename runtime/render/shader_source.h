// GLSL with its `#include "NAME"` lines expanded, which remembers where each line came from.
#pragma once

#include "base/error.h"

#include <stddef.h>

enum { SHADER_MAX_BYTES = 1 << 18, SHADER_MAX_FILES = 16 };

typedef struct {
    const char *bytes;
    size_t size;
    const char *name; // for messages
} SourceFile;

// What `read` gives must stay valid until the function that was given the reader returns.
// `includer` is NULL for a shader's first file.
typedef struct {
    bool (*read)(void *context, const char *name, const char *includer, SourceFile *file,
                 Error *error);
    void *context;
} SourceReader;

typedef struct {
    int file, line;
} SourceLine;

typedef struct {
    char *text;
    size_t size, capacity;
    SourceLine *lines;
    size_t line_count, line_capacity;
    char files[SHADER_MAX_FILES][160];
    int file_count;
} ShaderSource;

// A file is included at most once. Free the source even if this fails.
bool shader_source_read(ShaderSource *source, const char *name, SourceReader reader, Error *error);
void shader_source_free(ShaderSource *source);

// Turns a driver's log into "FILE:LINE: its first error".
void shader_source_explain(const ShaderSource *source, const char *log, Error *error);
