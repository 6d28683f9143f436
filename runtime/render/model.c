#include "render/model.h"

#include "base/memory.h"
#include "render/primitives.h"

#include <stdio.h>
#include <string.h>

static void destroy(void *resource) {
    DrawnModel *drawn = resource;
    for (size_t i = 0; i < drawn->model.meshes.count; i++) resource_release(drawn->meshes[i]);
    for (size_t i = 0; i < drawn->model.materials.count; i++) resource_release(drawn->materials[i]);
    for (size_t i = 0; drawn->reshaped && i < drawn->model.parts.count; i++)
        resource_release(drawn->reshaped[i].mesh);
    memory_free(drawn->reshaped);
    memory_free(drawn->meshes);
    memory_free(drawn->materials);
    model_free(&drawn->model);
}

static void *gather(const ModelVertex *vertices, size_t count, size_t offset, size_t size) {
    char *column = memory_new(count, size);
    for (size_t i = 0; i < count; i++)
        memcpy(column + i * size, (const char *)&vertices[i] + offset, size);
    return column;
}

static Mesh *make_mesh(const Model *model, const ModelMesh *from, Error *error) {
    const ModelVertex *vertices = model->vertices.items + from->vertices.first;
    size_t count = from->vertices.count;
#define COLUMN(field) gather(vertices, count, offsetof(ModelVertex, field), sizeof vertices->field)
    void *columns[] = {COLUMN(position),
                       COLUMN(normal),
                       COLUMN(uv),
                       COLUMN(color),
                       from->joints.count ? COLUMN(joints) : NULL,
                       from->joints.count ? COLUMN(weights) : NULL};
#undef COLUMN
    MeshData data = {count,      from->indices.count,
                     columns[0], columns[1],
                     columns[2], true,
                     columns[3], columns[4],
                     columns[5], model->indices.items + from->indices.first};
    Mesh *mesh = mesh_new(&data, error);
    for (size_t i = 0; i < COUNT_OF(columns); i++) memory_free(columns[i]);
    return mesh;
}

static Material *make_material(const ModelMaterial *from, Texture *const *textures, bool is_missing,
                               Error *error) {
    MaterialOptions options = MATERIAL_DEFAULTS;
    options.two_sided = from->two_sided;
    options.broken = is_missing;
    if (is_missing) return material_new(&options, error);
    options.color = (Color){from->color[0], from->color[1], from->color[2], from->color[3]};
    if (!from->unlit)
        options.emission = (Color){from->emission[0], from->emission[1], from->emission[2], 1};
    options.metal = from->metal;
    options.cutoff = from->cutoff;
    options.is_masked = from->is_masked;
    options.normal_strength = from->normal_strength;
    options.occlusion_strength = from->occlusion_strength;
    options.roughness = from->roughness;
    for (int i = 0; i < MATERIAL_MAPS; i++) {
        options.maps[i].texture =
            from->maps[i].image == NO_IMAGE ? NULL : textures[from->maps[i].image];
        memcpy(options.maps[i].rows, from->maps[i].rows, sizeof options.maps[i].rows);
    }
    // Without its map, the whole surface would glow.
    if (from->maps[MAP_EMISSION].image != NO_IMAGE && !options.maps[MAP_EMISSION].texture)
        options.emission = (Color){0};
    options.shine = from->shine;
    options.translucency = from->translucency;
    options.blend = from->blended ? BLEND_ALPHA : BLEND_OPAQUE;
    options.lit = !from->unlit;
    options.texture = from->image == NO_IMAGE ? NULL : textures[from->image];
    return material_new(&options, error);
}

static Texture *with_sampler(Texture *texture, const ModelImage *image) {
    enum { NEAREST = 9728 };
    if (!texture) return NULL;
    memcpy(texture->wrap, image->wrap, sizeof texture->wrap);
    texture->minify = image->minify;
    texture->pixelated = image->magnify == NEAREST;
    texture->is_data = image->is_data;
    return texture;
}

static bool make_materials(DrawnModel *drawn, ImageLoader load, void *context, Error *error) {
    const Model *model = &drawn->model;
    Texture **textures = memory_new(model->images.count, sizeof(Texture *));
    for (size_t i = 0; load && i < model->images.count; i++)
        textures[i] =
            with_sampler(load(context, model, &model->images.items[i]), &model->images.items[i]);
    bool made = true;
    for (size_t i = 0; made && i < model->materials.count; i++) {
        const ModelMaterial *from = &model->materials.items[i];
        bool is_missing =
            model->warning.count || (from->image != NO_IMAGE && !textures[from->image]);
        drawn->materials[i] = make_material(from, textures, is_missing, error);
        made = drawn->materials[i] != NULL;
    }
    for (size_t i = 0; i < model->images.count; i++) resource_release(textures[i]);
    memory_free(textures);
    return made;
}

DrawnModel *drawn_model_new(Model *model, const char *name, ImageLoader load, void *context,
                            Error *error) {
    DrawnModel *drawn = resource_new(sizeof *drawn, model->packed.size, destroy, error);
    if (!drawn) {
        model_free(model);
        return NULL;
    }
    drawn->model = *model;
    snprintf(drawn->name, sizeof drawn->name, "%s", name);
    drawn->meshes = memory_new(model->meshes.count, sizeof(Mesh *));
    drawn->materials = memory_new(model->materials.count, sizeof(Material *));
    drawn->reshaped = memory_new(model->parts.count, sizeof *drawn->reshaped);
    bool made = make_materials(drawn, load, context, error);
    for (size_t i = 0; made && i < model->meshes.count; i++) {
        drawn->meshes[i] = make_mesh(model, &model->meshes.items[i], error);
        made = drawn->meshes[i] != NULL;
    }
    if (made) return drawn;
    resource_release(drawn);
    return NULL;
}

static void draft_placeholder(const Mesh *box, const char *warning, ModelDraft *draft) {
    ModelVertex *vertices = bytes_add(&draft->vertices, NULL, box->vertex_count * sizeof *vertices);
    for (size_t i = 0; i < box->vertex_count; i++)
        memcpy(vertices[i].position, box->vertices[i].position, sizeof vertices->position);
    bytes_add(&draft->indices, box->indices, box->index_count * sizeof *box->indices);
    ModelMesh mesh = {.vertices = {0, box->vertex_count}, .indices = {0, box->index_count}};
    bytes_add(&draft->meshes, &mesh, sizeof mesh);
    bytes_add(&draft->materials, &MODEL_MATERIAL_DEFAULTS, sizeof(ModelMaterial));
    draft_add_node(draft, "", NO_PARENT, TRANSFORM_IDENTITY, (NodeNotes){.role = NODE_ROOT});
    bytes_add(&draft->parts, NULL, sizeof(ModelPart));
    bytes_print(&draft->warning, "%s", warning);
}

DrawnModel *drawn_model_placeholder(const char *name, Error *error) {
    Mesh *box = primitive_box(vec3(1, 1, 1), error);
    if (!box) return NULL;
    ModelDraft draft = {0};
    draft_placeholder(box, "it did not load", &draft);
    resource_release(box);
    Model model = {0};
    model_pack(&draft, &model.packed);
    model_unpack(&model, error);
    DrawnModel *drawn = drawn_model_new(&model, name, NULL, NULL, error);
    if (drawn) drawn->is_placeholder = true;
    return drawn;
}
