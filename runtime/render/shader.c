#include "render/shader.h"

#include "base/memory.h"
#include "base/problems.h"

#include <glad/gl.h>
#include <stdio.h>
#include <string.h>

static void destroy(void *resource) {
    Shader *shader = resource;
    if (resource_is_uploaded(shader))
        for (int quality = 0; quality < QUALITY_COUNT; quality++)
            for (int variant = 0; variant < VARIANT_COUNT; variant++)
                glDeleteProgram(shader->programs[quality][variant].name);
    shader_source_free(&shader->vertex);
    shader_source_free(&shader->fragment);
}

Shader *shader_new(const char *vertex, const char *fragment, SourceReader reader, Error *error) {
    Shader *shader = resource_new(sizeof *shader, SHADER_MAX_BYTES, destroy, error);
    if (shader && shader_source_read(&shader->vertex, vertex, reader, error) &&
        shader_source_read(&shader->fragment, fragment, reader, error))
        return shader;
    resource_release(shader);
    return NULL;
}

static bool attach_stage(GLuint program, GLenum type, const char *header,
                         const ShaderSource *source, Error *error) {
    GLuint stage = glCreateShader(type);
    const char *start = type == GL_VERTEX_SHADER ? "#define VERTEX\n#line 1\n" : "#line 1\n";
    glShaderSource(stage, 3, (const char *[]){header, start, source->text ? source->text : ""},
                   NULL);
    glCompileShader(stage);
    GLint compiled;
    glGetShaderiv(stage, GL_COMPILE_STATUS, &compiled);
    if (!compiled) {
        char log[4096] = "";
        glGetShaderInfoLog(stage, sizeof log, NULL, log);
        shader_source_explain(source, log, error);
    }
    glAttachShader(program, stage);
    glDeleteShader(stage);
    return compiled;
}

static bool link_stages(GLuint program, const Shader *shader, Error *error) {
    static const char *const OUTPUTS[] = {"instance_position", "instance_rotation",
                                          "instance_scale", "instance_color"};
    if (shader->makes_instances)
        glTransformFeedbackVaryings(program, COUNT_OF(OUTPUTS), OUTPUTS, GL_INTERLEAVED_ATTRIBS);
    glLinkProgram(program);
    GLint linked;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked) return true;
    char log[512] = "";
    glGetProgramInfoLog(program, sizeof log, NULL, log);
    return fail(error, "%s: does not link with %s: %.*s", shader->fragment.files[0],
                shader->vertex.files[0], (int)strcspn(log, "\n"), log);
}

// GLSL 3.30 cannot say these itself.
static void bind_inputs(GLuint program) {
    static const char *const SAMPLERS[] = {
        "image",       "second_image", "shadow_map",  "joint_palette",   "cloud_map",
        "height_map",  "relief_map",   "paint_map",   "hill_shadow_map", "grain_map",
        "alula_map_0", "alula_map_1",  "alula_map_2", "alula_map_3"};
    static const char *const BLOCKS[] = {"Frame", "Surface"};
    glUseProgram(program);
    for (size_t unit = 0; unit < COUNT_OF(SAMPLERS); unit++)
        glUniform1i(glGetUniformLocation(program, SAMPLERS[unit]), (GLint)unit);
    for (size_t binding = 0; binding < COUNT_OF(BLOCKS); binding++) {
        GLuint block = glGetUniformBlockIndex(program, BLOCKS[binding]);
        if (block != GL_INVALID_INDEX) glUniformBlockBinding(program, block, binding);
    }
}

static GLuint build(const Shader *shader, Quality quality, unsigned variant, Error *error) {
    static const char *const MACROS[] = {"SKINNED", "TEXTURED", "SPRITE", "OPAQUE",
                                         "CUT_OUT", "ON_LAND",  "METAL",  "MAPPED"};
    char header[256];
    int length =
        snprintf(header, sizeof header, "#version 330 core\n#define QUALITY %d\n", quality);
    for (size_t i = 0; i < COUNT_OF(MACROS); i++)
        if (variant >> i & 1)
            length += snprintf(header + length, sizeof header - length, "#define %s\n", MACROS[i]);
    GLuint program = glCreateProgram();
    if (attach_stage(program, GL_VERTEX_SHADER, header, &shader->vertex, error) &&
        attach_stage(program, GL_FRAGMENT_SHADER, header, &shader->fragment, error) &&
        link_stages(program, shader, error)) {
        bind_inputs(program);
        return program;
    }
    glDeleteProgram(program);
    return 0;
}

static Program *find_program(Shader *shader, Quality quality, unsigned variant) {
    if (!resource_is_uploaded(shader)) {
        memset(shader->programs, 0, sizeof shader->programs);
        resource_mark_uploaded(shader);
    }
    return &shader->programs[quality][variant];
}

unsigned shader_compile(Shader *shader, Quality quality, unsigned variant, Error *error) {
    Program *program = find_program(shader, quality, variant);
    if (!program->name) program->name = build(shader, quality, variant, error);
    program->failed = !program->name;
    return program->name;
}

unsigned shader_use(Shader *shader, Quality quality, unsigned variant) {
    if (find_program(shader, quality, variant)->failed) return 0;
    Error error;
    GLuint program = shader_compile(shader, quality, variant, &error);
    if (program)
        glUseProgram(program);
    else
        problems_add(PROBLEM_SEEN, &error);
    return program;
}
