#include "render/gl/mesh_pass.h"

#include "render/attributes.h"
#include "render/primitives.h"

enum { FIRST_INSTANCE_ATTRIBUTE = 6 };

bool mesh_pass_open(MeshPass *pass, Error *error) {
    glGenBuffers(1, &pass->instance_buffer);
    glGenBuffers(1, &pass->joint_buffer);
    stream_buffer(GL_TEXTURE_BUFFER, pass->joint_buffer, NULL, sizeof(JointMatrix));
    GLuint palette;
    glGenTextures(1, &palette);
    glActiveTexture(GL_TEXTURE0 + UNIT_JOINTS);
    glBindTexture(GL_TEXTURE_BUFFER, palette);
    glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, pass->joint_buffer);
    glActiveTexture(GL_TEXTURE0);
    pass->batches.sprite = primitive_sprite(error);
    return pass->batches.sprite != NULL;
}

void mesh_pass_close(MeshPass *pass) {
    batches_free(&pass->batches);
    resource_release(pass->batches.sprite);
}

void mesh_pass_begin(MeshPass *pass, const Frame *frame, const TerrainCache *terrains) {
    const Scene *scene = frame->scene;
    pass->batches.terrains = terrains;
    batches_sort(&pass->batches, scene, &frame->view);
    if (scene->joint_count)
        stream_buffer(GL_TEXTURE_BUFFER, pass->joint_buffer, scene->joints,
                      scene->joint_count * sizeof *scene->joints);
}

// By the type that the shader declares, so that a value of another size is no error.
static void set_uniform(GLuint program, const Uniform *uniform) {
    GLuint index;
    glGetUniformIndices(program, 1, (const char *[]){uniform->name}, &index);
    if (index == GL_INVALID_INDEX) return;
    GLint type, location = glGetUniformLocation(program, uniform->name);
    glGetActiveUniformsiv(program, 1, &index, GL_UNIFORM_TYPE, &type);
    switch (type) {
    case GL_FLOAT: glUniform1fv(location, 1, uniform->values); break;
    case GL_FLOAT_VEC2: glUniform2fv(location, 1, uniform->values); break;
    case GL_FLOAT_VEC3: glUniform3fv(location, 1, uniform->values); break;
    case GL_FLOAT_VEC4: glUniform4fv(location, 1, uniform->values); break;
    default: break;
    }
}

// As shaders/finishes.glsl reads them.
static void set_maps(GLuint program, const MaterialOptions *material) {
    float rows[MATERIAL_MAPS][3][4];
    const double strengths[MATERIAL_MAPS] = {material->normal_strength, 1, material->roughness,
                                             material->occlusion_strength};
    for (int i = 0; i < MATERIAL_MAPS; i++) {
        const MaterialMap *map = &material->maps[i];
        memcpy(rows[i][0], map->rows[0], sizeof rows[i][0]);
        memcpy(rows[i][1], map->rows[1], sizeof rows[i][1]);
        memcpy(rows[i][2],
               (float[]){map->rows[0][4], map->rows[1][4], map->texture != NULL, strengths[i]},
               sizeof rows[i][2]);
        glActiveTexture(GL_TEXTURE0 + UNIT_MAPS + i);
        if (map->texture) texture_bind(map->texture);
    }
    glActiveTexture(GL_TEXTURE0);
    glUniform4fv(glGetUniformLocation(program, "alula_maps"), MATERIAL_MAPS * 3, rows[0][0]);
}

static GLuint choose_program(const Frame *frame, const Draw *draw, const MaterialOptions *material,
                             MeshChoice choice) {
    unsigned variant = (draw->skinned ? VARIANT_SKINNED : 0) | (draw->mesh ? 0 : VARIANT_SPRITE) |
                       (material->texture ? VARIANT_TEXTURED : 0) |
                       (material->is_masked ? VARIANT_CUT_OUT : 0);
    if (choice == MESHES_CASTING) return frame_use(frame, SHADER_DEPTH, variant);
    if (draw->blend == BLEND_OPAQUE) variant |= VARIANT_OPAQUE;
    if (material->metal * material->shine > 0) variant |= VARIANT_METAL;
    if (draw->mesh && material_has_maps(material)) variant |= VARIANT_MAPPED | VARIANT_METAL;
    GLuint program = 0;
    if (material->shader)
        program = shader_use(material->shader, frame->quality, variant);
    else if (!material->broken)
        program = frame_use(frame, draw->mesh ? SHADER_LIT : SHADER_SPRITE, variant);
    return program ? program : frame_use(frame, SHADER_PLACEHOLDER, variant);
}

static bool use_shader(const Frame *frame, const Draw *draw, const MaterialOptions *material,
                       MeshChoice choice) {
    static const MaterialOptions PLAIN = MATERIAL_DEFAULTS;
    if (!material) material = &PLAIN;
    GLuint program = choose_program(frame, draw, material, choice);
    if (!program) return false;
    if (material->texture || material->is_masked)
        glUniform1f(glGetUniformLocation(program, "alula_cutoff"), material->cutoff);
    if (choice == MESHES_CASTING) return true;
    Color light = material->emission;
    glUniform4f(glGetUniformLocation(program, "alula_finish"), light.r, light.g, light.b,
                material->metal);
    if (material_has_maps(material)) set_maps(program, material);
    for (int i = 0; i < material->uniform_count; i++) set_uniform(program, &material->uniforms[i]);
    return true;
}

void mesh_batch_draw(Frame *frame, const Batch *batch, GLuint instances, MeshChoice choice) {
    const Draw *draw = batch->look->draw;
    const MaterialOptions *material = draw->material ? &draw->material->options : NULL;
    if (!use_shader(frame, draw, material, choice)) return;
    if (material && material->texture) texture_bind(material->texture);
    (!draw->mesh || (material && material->two_sided) ? glDisable : glEnable)(GL_CULL_FACE);
    glFrontFace(draw->mirrored ? GL_CW : GL_CCW);

    Mesh *mesh = batch->look->mesh;
    mesh_bind(mesh);
    glBindBuffer(GL_ARRAY_BUFFER, instances);
    for (GLuint i = 0; i < 4; i++) {
        set_attribute(FIRST_INSTANCE_ATTRIBUTE + i, 4, GL_FLOAT, sizeof(Instance),
                      batch->first * sizeof(Instance) + i * sizeof(float[4]));
        glVertexAttribDivisor(FIRST_INSTANCE_ATTRIBUTE + i, 1);
    }
    glDrawElementsInstanced(GL_TRIANGLES, (GLsizei)mesh->index_count, GL_UNSIGNED_INT, NULL,
                            (GLsizei)batch->count);
    frame_count_draw(frame, mesh->index_count / 3 * batch->count);
}

void mesh_pass_draw(MeshPass *pass, Frame *frame, const View *view, MeshChoice choice) {
    Batches *batches = &pass->batches;
    batches_build(batches, frame->scene, view, choice);
    if (!batches->count) return;
    stream_buffer(GL_ARRAY_BUFFER, pass->instance_buffer, batches->instances,
                  batches->instance_count * sizeof(Instance));
    const Draw *last = NULL;
    for (size_t i = 0; i < batches->count; i++) {
        const Draw *draw = batches->batches[i].look->draw;
        if (!last || last->material != draw->material || last->blend != draw->blend)
            frame_set_surface(frame, draw->material ? &draw->material->options : NULL, draw->blend);
        mesh_batch_draw(frame, &batches->batches[i], pass->instance_buffer, choice);
        last = draw;
    }
    glDisable(GL_CULL_FACE);
}
