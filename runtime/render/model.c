#include "render/model.h"

#include "base/memory.h"
#include "render/primitives.h"

#include <stdio.h>
#include <string.h>

static void destroy(void *resource) {
    DrawnModel *drawn = resource;
    for (size_t i = 0; i < drawn->model.meshes.count; i++) resource_release(drawn->meshes[i]);
    for (size_t i = 0; i < drawn->model.materials.count; i++) resource_release(drawn->materials[i]);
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
    MeshData data = {count,      from->indices.count, columns[0],
                     columns[1], columns[2],          columns[3],
                     columns[4], columns[5],          model->indices.items + from->indices.first};
    Mesh *mesh = mesh_new(&data, error);
    for (size_t i = 0; i < COUNT_OF(columns); i++) memory_free(columns[i]);
    return mesh;
}

static Material *make_material(const ModelMaterial *from, Texture *texture, bool is_missing,
                               Error *error) {
    MaterialOptions options = MATERIAL_DEFAULTS;
    options.two_sided = from->two_sided;
    options.broken = is_missing;
    if (is_missing) return material_new(&options, error);
    options.color = (Color){from->color[0], from->color[1], from->color[2], from->color[3]};
    options.glow = from->glow;
    options.shine = from->shine;
    options.translucency = from->translucency;
    options.blend = from->blended ? BLEND_ALPHA : BLEND_OPAQUE;
    options.lit = !from->unlit;
    options.texture = texture;
    return material_new(&options, error);
}

static bool make_materials(DrawnModel *drawn, ImageLoader load, void *context, Error *error) {
    const Model *model = &drawn->model;
    Texture **textures = memory_new(model->images.count, sizeof(Texture *));
    for (size_t i = 0; load && i < model->images.count; i++)
        textures[i] = load(context, model, &model->images.items[i]);
    bool made = true;
    for (size_t i = 0; made && i < model->materials.count; i++) {
        const ModelMaterial *from = &model->materials.items[i];
        Texture *texture = from->image == NO_IMAGE ? NULL : textures[from->image];
        bool is_missing = model->warning.count || (from->image != NO_IMAGE && !texture);
        drawn->materials[i] = make_material(from, texture, is_missing, error);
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
    bytes_add(&draft->materials, &(ModelMaterial){.image = NO_IMAGE}, sizeof(ModelMaterial));
    bytes_add(&draft->nodes, &(Node){0, NO_PARENT, TRANSFORM_IDENTITY}, sizeof(Node));
    bytes_add(&draft->parts, NULL, sizeof(ModelPart));
    bytes_add(&draft->text, NULL, 1);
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

static void fill_palette(const Model *model, const ModelMesh *mesh, const Affine *places,
                         JointMatrix *palette) {
    for (size_t i = 0; i < mesh->joints.count; i++) {
        const ModelJoint *joint = &model->joints.items[mesh->joints.first + i];
        Affine a = affine_mul(&places[joint->node], &joint->inverse_bind);
        palette[i] = (JointMatrix){{a.x.x, a.x.y, a.x.z, 0, a.y.x, a.y.y, a.y.z, 0, a.z.x, a.z.y,
                                    a.z.z, 0, a.origin.x, a.origin.y, a.origin.z, 1}};
    }
}

bool scene_draw_model(Scene *scene, const DrawnModel *drawn, const Affine *places,
                      const DrawOptions *options, Error *error) {
    const Model *model = &drawn->model;
    Affine whole = affine_of((Transform){options->position, options->rotation, options->scale});
    JointMatrix palette[MODEL_MAX_JOINTS];
    for (size_t i = 0; i < model->parts.count; i++) {
        const ModelPart *part = &model->parts.items[i];
        const ModelMesh *mesh = &model->meshes.items[part->mesh];
        if (!mesh->indices.count) continue;
        DrawOptions draw = *options;
        draw.mesh = drawn->meshes[part->mesh];
        if (!draw.material) draw.material = drawn->materials[mesh->material];
        if (mesh->joints.count) {
            // Its joints alone place a skinned mesh, as glTF asks.
            fill_palette(model, mesh, places, palette);
            draw.joints = palette;
            draw.joint_count = mesh->joints.count;
        } else {
            Affine place = affine_mul(&whole, &places[part->node]);
            Transform transform = transform_of(&place);
            draw.position = transform.position;
            draw.rotation = transform.rotation;
            draw.scale = transform.scale;
        }
        if (!scene_draw(scene, &draw, error)) return false;
    }
    return true;
}
