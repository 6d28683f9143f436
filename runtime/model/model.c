#include "model/model.h"

#include "base/memory.h"
#include "model/check.h"

#include <string.h>

// A table is its size, its bytes, and one to eight zeros, which end text and align what follows.
static size_t padding_after(size_t size) {
    return 8 - size % 8;
}

static void pack_table(Bytes *packed, Bytes *table) {
    bytes_add(packed, &(uint64_t){table->size}, sizeof(uint64_t));
    bytes_add(packed, table->data, table->size);
    bytes_add(packed, NULL, padding_after(table->size));
    memory_free(table->data);
}

void model_pack(ModelDraft *draft, Bytes *packed) {
#define TABLE(Item, name) pack_table(packed, &draft->name);
    MODEL_TABLES(TABLE)
#undef TABLE
}

static const void *unpack_table(const Bytes *packed, size_t *at, size_t item_size, size_t *count) {
    uint64_t size;
    if (*at + sizeof size > packed->size) return NULL;
    memcpy(&size, packed->data + *at, sizeof size);
    *at += sizeof size;
    const char *items = packed->data + *at;
    if (size >= packed->size - *at || items[size]) return NULL;
    *at += size + padding_after(size);
    *count = size / item_size;
    return items;
}

Skeleton model_skeleton(const Model *model) {
    return (Skeleton){model->nodes.items, model->nodes.count, model->channels.items,
                      model->keys.items};
}

static Vec3 skin_point(const Model *model, const ModelMesh *mesh, const ModelVertex *vertex,
                       Vec3 point) {
    Vec3 sum = {0};
    for (int k = 0; k < 4; k++) {
        const ModelJoint *joint = &model->joints.items[mesh->joints.first + vertex->joints[k]];
        Vec3 within_joint = affine_point(&joint->inverse_bind, point);
        sum = vec3_along(sum, affine_point(&model->places[joint->node], within_joint),
                         vertex->weights[k]);
    }
    return sum;
}

Vec3 *model_part_positions(const Model *model, const ModelPart *part) {
    const ModelMesh *mesh = &model->meshes.items[part->mesh];
    Vec3 *positions = memory_new(mesh->vertices.count, sizeof *positions);
    for (size_t i = 0; i < mesh->vertices.count; i++) {
        const ModelVertex *vertex = &model->vertices.items[mesh->vertices.first + i];
        Vec3 point = vec3(vertex->position[0], vertex->position[1], vertex->position[2]);
        positions[i] = mesh->joints.count ? skin_point(model, mesh, vertex, point)
                                          : affine_point(&model->places[part->node], point);
    }
    return positions;
}

static void find_bounds(Model *model) {
    Vec3 low = vec3(INFINITY, INFINITY, INFINITY), high = vec3_scale(low, -1);
    for (size_t i = 0; i < model->parts.count; i++) {
        const ModelPart *part = &model->parts.items[i];
        Vec3 *positions = model_part_positions(model, part);
        for (size_t k = 0; k < model->meshes.items[part->mesh].vertices.count; k++) {
            Vec3 p = positions[k];
            low = vec3(minimum(low.x, p.x), minimum(low.y, p.y), minimum(low.z, p.z));
            high = vec3(maximum(high.x, p.x), maximum(high.y, p.y), maximum(high.z, p.z));
        }
        memory_free(positions);
    }
    if (low.x > high.x) return;
    model->low = low;
    model->high = high;
}

bool model_unpack(Model *model, Error *error) {
    size_t at = 0;
#define TABLE(Item, name)                                                                          \
    model->name.items = unpack_table(&model->packed, &at, sizeof(Item), &model->name.count);       \
    if (!model->name.items) return fail(error, "it is too damaged to read");
    MODEL_TABLES(TABLE)
#undef TABLE
    if (!model_check(model, error)) return false;
    Skeleton skeleton = model_skeleton(model);
    model->places = memory_new(skeleton.node_count, sizeof *model->places);
    skeleton_place(&skeleton, NULL, model->places);
    find_bounds(model);
    return true;
}

void model_free(Model *model) {
    memory_free(model->packed.data);
    memory_free(model->places);
}
