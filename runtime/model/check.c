#include "model/check.h"

#define LARGEST 1e9

bool model_check_limit(size_t count, size_t limit, const char *what, Error *error) {
    return count <= limit || fail(error, "it has %zu %s; the limit is %zu", count, what, limit);
}

static bool within(Span span, size_t count) {
    return (size_t)span.first + span.count <= count;
}

static bool usable(const float *numbers, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (!(fabsf(numbers[i]) <= LARGEST)) return false;
    return true;
}

static bool usable_affine(Affine a) {
    return vec3_length(a.x) + vec3_length(a.y) + vec3_length(a.z) + vec3_length(a.origin) <=
           LARGEST;
}

static bool nodes_are_valid(const Model *model) {
    if (model->notes.count != model->nodes.count) return false;
    for (size_t i = 0; i < model->nodes.count; i++) {
        const Node *node = &model->nodes.items[i];
        if (node->name >= model->text.count || model->notes.items[i].details >= model->text.count ||
            (node->parent != NO_PARENT && node->parent >= i) ||
            !(fabs(quat_dot(node->rest.rotation, node->rest.rotation) - 1) < 1e-6) ||
            !usable_affine(affine_of(node->rest)))
            return false;
    }
    for (size_t i = 0; i < model->joints.count; i++) {
        const ModelJoint *joint = &model->joints.items[i];
        if (joint->node >= model->nodes.count || !usable_affine(joint->inverse_bind)) return false;
    }
    return model->nodes.count > 0;
}

static bool clips_are_valid(const Model *model) {
    size_t keys = model->keys.count;
    for (size_t i = 0; i < keys; i++)
        if (!usable(&model->keys.items[i].time, 1) || !usable(model->keys.items[i].value, 4))
            return false;
    for (size_t i = 0; i < model->channels.count; i++) {
        const Channel *channel = &model->channels.items[i];
        if (channel->node >= model->nodes.count || !within(channel->position, keys) ||
            !within(channel->rotation, keys) || !within(channel->scale, keys))
            return false;
    }
    for (size_t i = 0; i < model->clips.count; i++) {
        const Clip *clip = &model->clips.items[i];
        if (clip->name >= model->text.count || !within(clip->channels, model->channels.count) ||
            clip->channels.count > model->nodes.count || !usable(&clip->duration, 1) ||
            clip->duration < 0)
            return false;
    }
    return true;
}

static bool materials_are_valid(const Model *model) {
    for (size_t i = 0; i < model->images.count; i++) {
        const ModelImage *image = &model->images.items[i];
        if (image->name >= model->text.count || !within(image->bytes, model->text.count))
            return false;
    }
    for (size_t i = 0; i < model->materials.count; i++) {
        const ModelMaterial *m = &model->materials.items[i];
        if ((m->image != NO_IMAGE && m->image >= model->images.count) || !usable(m->color, 4) ||
            !usable(m->emission, 3) ||
            !usable((float[]){m->shine, m->translucency, m->metal, m->cutoff, m->normal_strength,
                              m->occlusion_strength, m->roughness},
                    7))
            return false;
        for (const ModelMap *map = m->maps; map < m->maps + MATERIAL_MAPS; map++)
            if ((map->image != NO_IMAGE && map->image >= model->images.count) ||
                !usable(map->rows[0], 5) || !usable(map->rows[1], 5))
                return false;
    }
    return true;
}

static bool mesh_is_valid(const Model *model, const ModelMesh *mesh) {
    if (!within(mesh->vertices, model->vertices.count) || mesh->indices.count % 3 ||
        !within(mesh->indices, model->indices.count) || mesh->joints.count > MODEL_MAX_JOINTS ||
        !within(mesh->joints, model->joints.count) || mesh->material >= model->materials.count)
        return false;
    size_t shifts = (size_t)mesh->targets * mesh->vertices.count;
    if (mesh->first_shift + shifts > model->shifts.count) return false;
    for (size_t i = 0; i < shifts; i++) {
        const ModelShift *shift = &model->shifts.items[mesh->first_shift + i];
        if (!usable(shift->position, 3) || !usable(shift->normal, 3)) return false;
    }
    for (size_t i = 0; i < mesh->indices.count; i++)
        if (model->indices.items[mesh->indices.first + i] >= mesh->vertices.count) return false;
    for (size_t i = 0; i < mesh->vertices.count; i++) {
        const ModelVertex *v = &model->vertices.items[mesh->vertices.first + i];
        if (!usable(v->position, 3) || !usable(v->normal, 3) || !usable(v->uv, 4) ||
            !usable(v->color, 4) || !usable(v->weights, 4))
            return false;
        for (int k = 0; k < 4 && mesh->joints.count; k++)
            if (v->joints[k] >= mesh->joints.count) return false;
    }
    return true;
}

static bool check_parts(const Model *model, Error *error) {
    size_t vertices = 0, triangles = 0;
    for (size_t i = 0; i < model->parts.count; i++) {
        const ModelPart *part = &model->parts.items[i];
        if (part->node >= model->nodes.count || part->mesh >= model->meshes.count ||
            !within((Span){part->first_weight, model->meshes.items[part->mesh].targets},
                    model->nodes.count))
            return fail(error, "its nodes are damaged");
        vertices += model->meshes.items[part->mesh].vertices.count;
        triangles += model->meshes.items[part->mesh].indices.count / 3;
    }
    // A file of clips or markers alone has a use; one of nothing was cut off, or is no model.
    bool has_markers = false;
    for (size_t i = 0; i < model->notes.count; i++)
        has_markers |= model->text.items[model->notes.items[i].details] != 0;
    if (!triangles && !model->clips.count && !has_markers)
        return fail(error, "it has no triangles");
    return model_check_limit(model->parts.count, MODEL_MAX_PARTS, "parts", error) &&
           model_check_limit(vertices, MODEL_MAX_VERTICES, "vertices", error) &&
           model_check_limit(triangles, MODEL_MAX_TRIANGLES, "triangles", error);
}

bool model_check(const Model *model, Error *error) {
    if (!model_check_limit(model->nodes.count, MODEL_MAX_NODES, "nodes", error) ||
        !model_check_limit(model->keys.count, MODEL_MAX_KEYS, "keys", error))
        return false;
    if (!nodes_are_valid(model)) return fail(error, "its nodes are damaged");
    if (!clips_are_valid(model)) return fail(error, "its clips are damaged");
    if (!materials_are_valid(model)) return fail(error, "its materials are damaged");
    for (size_t i = 0; i < model->meshes.count; i++)
        if (!mesh_is_valid(model, &model->meshes.items[i]))
            return fail(error, "its mesh %zu is damaged", i + 1);
    return check_parts(model, error);
}
