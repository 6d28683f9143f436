#include "model/model.h"

#include "base/memory.h"
#include "model/check.h"

#include <string.h>

uint32_t draft_add_text(ModelDraft *draft, const char *text) {
    size_t offset = draft->text.size;
    bytes_add(&draft->text, text, strlen(text) + 1);
    return offset;
}

uint32_t draft_add_node(ModelDraft *draft, const char *name, uint32_t parent, Transform rest,
                        NodeNotes notes) {
    bytes_add(&draft->nodes, &(Node){draft_add_text(draft, name), parent, rest}, sizeof(Node));
    bytes_add(&draft->notes, &notes, sizeof notes);
    return DRAFTED(draft, nodes, Node) - 1;
}

void draft_ignore(ModelDraft *draft, const char *feature) {
    if (draft->ignored.size > 500 || (draft->ignored.size && strstr(draft->ignored.data, feature)))
        return;
    bytes_print(&draft->ignored, "%s%.60s", draft->ignored.size ? ", " : "", feature);
}

void draft_free(ModelDraft *draft) {
#define TABLE(Item, name) memory_free(draft->name.data);
    MODEL_TABLES(TABLE)
#undef TABLE
}

// A table is its size, its bytes, and one to eight zeros, which end text and align what follows.
static size_t padding_after(size_t size) {
    return 8 - size % 8;
}

static void pack_table(Bytes *packed, Bytes *table) {
    bytes_add(packed, &(uint64_t){table->size}, sizeof(uint64_t));
    bytes_add(packed, table->data, table->size);
    bytes_add(packed, NULL, padding_after(table->size));
}

void model_pack(ModelDraft *draft, Bytes *packed) {
#define TABLE(Item, name) pack_table(packed, &draft->name);
    MODEL_TABLES(TABLE)
#undef TABLE
    draft_free(draft);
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

ModelShift model_morphed(const Model *model, const ModelPart *part, const Affine *places,
                         size_t index) {
    const ModelMesh *mesh = &model->meshes.items[part->mesh];
    ModelShift sum;
    memcpy(&sum, &model->vertices.items[mesh->vertices.first + index], sizeof sum);
    for (size_t target = 0; target < mesh->targets; target++) {
        float weight = (float)clamp(places[part->first_weight + target].origin.x, -100, 100);
        const ModelShift *shift =
            &model->shifts.items[mesh->first_shift + target * mesh->vertices.count + index];
        for (int axis = 0; weight != 0 && axis < 3; axis++) {
            sum.position[axis] += weight * shift->position[axis];
            sum.normal[axis] += weight * shift->normal[axis];
        }
    }
    return sum;
}

Vec3 *model_part_positions(const Model *model, const ModelPart *part) {
    const ModelMesh *mesh = &model->meshes.items[part->mesh];
    Vec3 *positions = memory_new(mesh->vertices.count, sizeof *positions);
    for (size_t i = 0; i < mesh->vertices.count; i++) {
        const ModelVertex *vertex = &model->vertices.items[mesh->vertices.first + i];
        ModelShift at = model_morphed(model, part, model->places, i);
        Vec3 point = vec3(at.position[0], at.position[1], at.position[2]);
        positions[i] = mesh->joints.count ? skin_point(model, mesh, vertex, point)
                                          : affine_point(&model->places[part->node], point);
    }
    return positions;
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
    return true;
}

void model_free(Model *model) {
    memory_free(model->packed.data);
    memory_free(model->places);
}
