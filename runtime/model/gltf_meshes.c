// Each primitive becomes one of our meshes, and each node that shows it a part.
#include "model/gltf.h"

#include <stdio.h>
#include <string.h>

enum { TRIANGLES = 4, TRIANGLE_STRIP, TRIANGLE_FAN };

// Copies an attribute, if there is one, into a field of `count` structs.
static bool read_field(const Gltf *gltf, const cJSON *attributes, const char *name, void *field,
                       size_t width, size_t stride, size_t count) {
    const cJSON *index = json_member(attributes, name);
    if (!index) return true;
    GltfArray array;
    bool is_valid =
        gltf_read_array(gltf, index, &array) &&
        (array.count == count || fail(gltf->error, "a mesh's %s has the wrong length", name));
    for (size_t i = 0; is_valid && i < count; i++)
        for (size_t k = 0; k < width && k < array.width; k++)
            ((float *)((char *)field + i * stride))[k] = (float)array.numbers[i * array.width + k];
    memory_free(array.numbers);
    return is_valid;
}

static bool read_set(const Gltf *gltf, const cJSON *attributes, const char *name, size_t set,
                     void *field, size_t width, size_t stride, size_t count) {
    char numbered[48];
    snprintf(numbered, sizeof numbered, "%s_%zu", name, set);
    return read_field(gltf, attributes, numbered, field, width, stride, count);
}

static bool read_vertices(const Gltf *gltf, const cJSON *attributes, const GltfUvSets *sets,
                          ModelVertex *vertices, size_t count) {
    size_t stride = sizeof *vertices;
    for (size_t i = 0; i < count; i++) vertices[i] = (ModelVertex){.color = {1, 1, 1, 1}};
    if (!read_field(gltf, attributes, "POSITION", vertices->position, 3, stride, count) ||
        !read_field(gltf, attributes, "NORMAL", vertices->normal, 3, stride, count) ||
        !read_field(gltf, attributes, "COLOR_0", vertices->color, 4, stride, count) ||
        !read_set(gltf, attributes, "TEXCOORD", sets->first.set, vertices->uv, 2, stride, count) ||
        !read_set(gltf, attributes, "TEXCOORD", sets->second_set, vertices->uv + 2, 2, stride,
                  count))
        return false;
    for (size_t i = 0; i < count; i++) {
        double u = vertices[i].uv[0], v = vertices[i].uv[1];
        for (int row = 0; row < 2; row++) {
            const double *parts = sets->first.rows[row];
            vertices[i].uv[row] = (float)(parts[0] * u + parts[1] * v + parts[2]);
        }
    }
    return true;
}

// Keeps the four strongest.
static void add_influence(ModelVertex *vertex, float joint, float weight) {
    int weakest = 0;
    for (int k = 1; k < 4; k++)
        if (vertex->weights[k] < vertex->weights[weakest]) weakest = k;
    if (!(weight > vertex->weights[weakest])) return;
    vertex->weights[weakest] = weight;
    vertex->joints[weakest] = joint >= 0 && joint < MODEL_MAX_JOINTS ? (uint16_t)joint : UINT16_MAX;
}

static bool read_influences(const Gltf *gltf, const cJSON *attributes, ModelVertex *vertices,
                            size_t count) {
    struct {
        float joints[4], weights[4];
    } *read = memory_new(count, sizeof *read);
    bool is_valid = true;
    size_t sets = json_member(attributes, "JOINTS_1") ? 2 : 1;
    if (sets > 1) draft_ignore(gltf->draft, "more than four joints to a vertex");
    for (size_t set = 0; is_valid && set < sets; set++) {
        is_valid =
            read_set(gltf, attributes, "JOINTS", set, read->joints, 4, sizeof *read, count) &&
            read_set(gltf, attributes, "WEIGHTS", set, read->weights, 4, sizeof *read, count);
        for (size_t i = 0; i < count * 4; i++)
            add_influence(&vertices[i / 4], read[i / 4].joints[i % 4], read[i / 4].weights[i % 4]);
    }
    memory_free(read);
    for (size_t i = 0; i < count; i++) {
        float *weights = vertices[i].weights,
              sum = weights[0] + weights[1] + weights[2] + weights[3];
        for (int k = 0; k < 4; k++) weights[k] = sum > 0 ? weights[k] / sum : (float)(k == 0);
    }
    return is_valid;
}

static bool add_triangles(const Gltf *gltf, const cJSON *primitive, size_t mode, ModelMesh *mesh) {
    GltfArray given = {.count = mesh->vertices.count};
    const cJSON *accessor = json_member(primitive, "indices");
    bool is_valid = !accessor || gltf_read_array(gltf, accessor, &given);
    for (size_t i = 0; is_valid && i + 2 < given.count; i += mode == TRIANGLES ? 3 : 1) {
        size_t odd = mode == TRIANGLE_STRIP && i % 2;
        const size_t corners[] = {mode == TRIANGLE_FAN ? 0 : i, i + 1 + odd, i + 2 - odd};
        uint32_t *indices = bytes_add(&gltf->draft->indices, NULL, sizeof(uint32_t[3]));
        for (int k = 0; k < 3; k++)
            indices[k] =
                accessor ? (uint32_t)clamp(given.numbers[corners[k]], 0, UINT32_MAX) : corners[k];
        mesh->indices.count += 3;
    }
    memory_free(given.numbers);
    return is_valid && model_check_limit(DRAFTED(gltf->draft, indices, uint32_t) / 3,
                                         MODEL_MAX_TRIANGLES, "triangles", gltf->error);
}

static bool add_targets(const Gltf *gltf, const cJSON *primitive, ModelMesh *mesh) {
    size_t count = mesh->vertices.count;
    bool has_normals = json_member(json_member(primitive, "attributes"), "NORMAL");
    JSON_EACH(target, primitive, "targets") {
        if (!model_check_limit(mesh->first_shift + ++mesh->targets * count, MODEL_MAX_SHIFTS,
                               "vertices in its morph targets", gltf->error))
            return false;
        if (json_member(target, "TEXCOORD_0") || json_member(target, "COLOR_0"))
            draft_ignore(gltf->draft, "morphs of colours and texture coordinates");
        ModelShift *shifts = bytes_add(&gltf->draft->shifts, NULL, count * sizeof *shifts);
        if (!read_field(gltf, target, "POSITION", shifts->position, 3, sizeof *shifts, count) ||
            (has_normals &&
             !read_field(gltf, target, "NORMAL", shifts->normal, 3, sizeof *shifts, count)))
            return false;
    }
    return true;
}

static bool add_primitive(const Gltf *gltf, const cJSON *primitive, Span joints) {
    ModelDraft *draft = gltf->draft;
    const cJSON *attributes = json_member(primitive, "attributes"),
                *positions = json_member(attributes, "POSITION");
    size_t mode = json_size(primitive, "mode", TRIANGLES),
           plain = gltf->lists[GLTF_MATERIALS].count;
    if (mode < TRIANGLES) draft_ignore(draft, "points and lines");
    if (mode < TRIANGLES || !positions) return true;
    size_t count = json_size(gltf_item(gltf, GLTF_ACCESSORS, positions), "count", 0);
    size_t first = DRAFTED(draft, vertices, ModelVertex),
           material = json_size(primitive, "material", plain);
    if (!count || material > plain) return fail(gltf->error, "a mesh is damaged");
    if (!model_check_limit(first + count, MODEL_MAX_VERTICES, "vertices", gltf->error))
        return false;
    ModelMesh mesh = {{first, count},
                      {DRAFTED(draft, indices, uint32_t), 0},
                      json_member(attributes, "JOINTS_0") ? joints : (Span){0},
                      material,
                      .first_shift = DRAFTED(draft, shifts, ModelShift)};
    ModelVertex *vertices = bytes_add(&draft->vertices, NULL, count * sizeof *vertices);
    if (!read_vertices(gltf, attributes, &gltf->uv_sets[material], vertices, count) ||
        (mesh.joints.count && !read_influences(gltf, attributes, vertices, count)) ||
        !add_triangles(gltf, primitive, mode, &mesh) || !add_targets(gltf, primitive, &mesh))
        return false;
    bytes_add(&draft->meshes, &mesh, sizeof mesh);
    return true;
}

static bool add_skin(const Gltf *gltf, const cJSON *skin, Span *joints) {
    *joints = (Span){DRAFTED(gltf->draft, joints, ModelJoint), 0};
    GltfArray binds = {0};
    const cJSON *accessor = json_member(skin, "inverseBindMatrices");
    bool is_valid = !accessor || gltf_read_array(gltf, accessor, &binds);
    for (const cJSON *item = json_first(skin, "joints"); is_valid && item; item = item->next) {
        is_valid = (gltf_item(gltf, GLTF_NODES, item) &&
                    (!accessor || (binds.width == 16 && joints->count < binds.count))) ||
                   fail(gltf->error, "a skin is damaged");
        if (!is_valid) break;
        ModelJoint joint = {gltf->places[json_index(item)].node, affine_of(TRANSFORM_IDENTITY)};
        const double *m = accessor ? binds.numbers + (size_t)16 * joints->count : NULL;
        if (m)
            joint.inverse_bind = (Affine){
                {m[0], m[1], m[2]}, {m[4], m[5], m[6]}, {m[8], m[9], m[10]}, {m[12], m[13], m[14]}};
        bytes_add(&gltf->draft->joints, &joint, sizeof joint);
        joints->count++;
    }
    memory_free(binds.numbers);
    return is_valid;
}

// The meshes made from one glTF mesh and skin. Nodes with the same mesh and skin share them.
typedef struct {
    const cJSON *skin;
    bool is_made;
    Span meshes;
} Made;

static bool add_parts(const Gltf *gltf, const cJSON *node, GltfPlace place, Made *all_made) {
    const cJSON *index = json_member(node, "mesh"), *mesh = gltf_item(gltf, GLTF_MESHES, index);
    if (!mesh) return !index || fail(gltf->error, "a node's mesh is not listed");
    const cJSON *skin = gltf_item(gltf, GLTF_SKINS, json_member(node, "skin"));
    Made *made = &all_made[json_index(index)];
    if (!made->is_made || made->skin != skin) {
        *made = (Made){skin, true, {DRAFTED(gltf->draft, meshes, ModelMesh), 0}};
        Span joints;
        if (!add_skin(gltf, skin, &joints)) return false;
        JSON_EACH(primitive, mesh, "primitives") {
            if (!add_primitive(gltf, primitive, joints)) return false;
        }
        made->meshes.count = DRAFTED(gltf->draft, meshes, ModelMesh) - made->meshes.first;
    }
    for (uint32_t i = 0; i < made->meshes.count; i++)
        bytes_add(&gltf->draft->parts,
                  &(ModelPart){place.node, made->meshes.first + i, place.weights.first},
                  sizeof(ModelPart));
    return model_check_limit(DRAFTED(gltf->draft, parts, ModelPart), MODEL_MAX_PARTS, "parts",
                             gltf->error);
}

bool gltf_add_meshes(Gltf *gltf) {
    // In the order of the tree.
    size_t count = DRAFTED(gltf->draft, nodes, Node), *sources = memory_new(count, sizeof *sources);
    for (size_t i = 0; i < gltf->lists[GLTF_NODES].count; i++)
        if (gltf->places[i].node != NO_PARENT) sources[gltf->places[i].node] = i + 1;
    Made *made = memory_new(gltf->lists[GLTF_MESHES].count, sizeof *made);
    bool is_valid = true;
    for (size_t i = 0; is_valid && i < count; i++)
        is_valid = !sources[i] || add_parts(gltf, gltf->lists[GLTF_NODES].at[sources[i] - 1],
                                            gltf->places[sources[i] - 1], made);
    memory_free(made);
    memory_free(sources);
    return is_valid;
}
