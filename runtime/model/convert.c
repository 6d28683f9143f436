#include "model/convert.h"

#include "base/memory.h"
#include "model/check.h"
#include "model/materials.h"

#include <stdlib.h>
#include <string.h>

#define DRAFTED(table, Item) ((uint32_t)(draft->table.size / sizeof(Item)))

typedef struct {
    ModelDraft *draft;
    bool from_gltf;
    uint32_t by_number[MODEL_MAX_NODES]; // our index of each of the file's nodes
} Converter;

static Affine affine_from(const struct aiMatrix4x4 *m) {
    return (Affine){
        {m->a1, m->b1, m->c1}, {m->a2, m->b2, m->c2}, {m->a3, m->b3, m->c3}, {m->a4, m->b4, m->c4}};
}

static uint32_t *slot_of(Converter *converter, const struct aiString *name) {
    return &converter->by_number[strtoul(name->data, NULL, 10) % MODEL_MAX_NODES];
}

static void add_node(Converter *converter, const struct aiNode *from, uint32_t parent) {
    ModelDraft *draft = converter->draft;
    uint32_t index = DRAFTED(nodes, Node);
    // The root that assimp puts over several has no number.
    const char *colon = converter->from_gltf ? strchr(from->mName.data, ':') : NULL;
    if (colon) *slot_of(converter, &from->mName) = index;
    Affine place = affine_from(&from->mTransformation);
    Node node = {draft_add_name(draft, colon ? colon + 1 : from->mName.data), parent,
                 transform_of(&place)};
    bytes_add(&draft->nodes, &node, sizeof node);
    for (size_t i = 0; i < from->mNumMeshes; i++)
        bytes_add(&draft->parts, &(ModelPart){index, from->mMeshes[i]}, sizeof(ModelPart));
    for (size_t i = 0; i < from->mNumChildren; i++) add_node(converter, from->mChildren[i], index);
}

static ModelVertex read_vertex(const struct aiMesh *mesh, size_t i) {
    ModelVertex vertex = {.color = {1, 1, 1, 1}};
    memcpy(vertex.position, &mesh->mVertices[i], sizeof vertex.position);
    if (mesh->mNormals) memcpy(vertex.normal, &mesh->mNormals[i], sizeof vertex.normal);
    if (mesh->mTextureCoords[0]) memcpy(vertex.uv, &mesh->mTextureCoords[0][i], sizeof vertex.uv);
    if (mesh->mColors[0]) memcpy(vertex.color, &mesh->mColors[0][i], sizeof vertex.color);
    return vertex;
}

// Colours given with three parts come from assimp with an alpha of nothing.
static void mend_alpha(ModelVertex *vertices, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (vertices[i].color[3] != 0) return;
    for (size_t i = 0; i < count; i++) vertices[i].color[3] = 1;
}

// Keeps the four strongest.
static void add_influence(ModelVertex *vertex, uint16_t joint, float weight) {
    int weakest = 0;
    for (int k = 1; k < 4; k++)
        if (vertex->weights[k] < vertex->weights[weakest]) weakest = k;
    if (!(weight > vertex->weights[weakest])) return;
    vertex->weights[weakest] = weight;
    vertex->joints[weakest] = joint;
}

static void add_skin(Converter *converter, const struct aiMesh *mesh, ModelVertex *vertices) {
    for (size_t i = 0; i < mesh->mNumBones; i++) {
        const struct aiBone *bone = mesh->mBones[i];
        ModelJoint joint = {*slot_of(converter, &bone->mName), affine_from(&bone->mOffsetMatrix)};
        bytes_add(&converter->draft->joints, &joint, sizeof joint);
        for (size_t k = 0; k < bone->mNumWeights; k++)
            if (bone->mWeights[k].mVertexId < mesh->mNumVertices)
                add_influence(&vertices[bone->mWeights[k].mVertexId], i, bone->mWeights[k].mWeight);
    }
    for (size_t i = 0; i < mesh->mNumVertices; i++) {
        float *weights = vertices[i].weights,
              sum = weights[0] + weights[1] + weights[2] + weights[3];
        for (int k = 0; k < 4; k++) weights[k] = sum > 0 ? weights[k] / sum : (float)(k == 0);
    }
}

static bool add_mesh(Converter *converter, const struct aiMesh *from, Error *error) {
    ModelDraft *draft = converter->draft;
    ModelMesh mesh = {{DRAFTED(vertices, ModelVertex), from->mNumVertices},
                      {DRAFTED(indices, uint32_t), 0},
                      {DRAFTED(joints, ModelJoint), from->mNumBones},
                      from->mMaterialIndex};
    if (!model_check_limit((size_t)mesh.vertices.first + from->mNumVertices, MODEL_MAX_VERTICES,
                           "vertices", error))
        return false;
    ModelVertex *vertices =
        bytes_add(&draft->vertices, NULL, from->mNumVertices * sizeof *vertices);
    for (size_t i = 0; i < from->mNumVertices; i++) vertices[i] = read_vertex(from, i);
    mend_alpha(vertices, from->mNumVertices);
    if (from->mNumBones) add_skin(converter, from, vertices);
    for (size_t i = 0; i < from->mNumFaces; i++)
        if (from->mFaces[i].mNumIndices == 3)
            bytes_add(&draft->indices, from->mFaces[i].mIndices, 3 * sizeof(uint32_t));
    mesh.indices.count = DRAFTED(indices, uint32_t) - mesh.indices.first;
    bytes_add(&draft->meshes, &mesh, sizeof mesh);
    return true;
}

static Span add_vector_keys(ModelDraft *draft, const struct aiVectorKey *keys, uint32_t count,
                            double tick) {
    Span span = {DRAFTED(keys, Key), count};
    for (size_t i = 0; i < count; i++) {
        struct aiVector3D v = keys[i].mValue;
        bytes_add(&draft->keys, &(Key){keys[i].mTime * tick, {v.x, v.y, v.z}}, sizeof(Key));
    }
    return span;
}

static Span add_rotation_keys(ModelDraft *draft, const struct aiQuatKey *keys, uint32_t count,
                              double tick) {
    Span span = {DRAFTED(keys, Key), count};
    for (size_t i = 0; i < count; i++) {
        struct aiQuaternion v = keys[i].mValue;
        Quat q = quat_normalize((Quat){v.x, v.y, v.z, v.w});
        bytes_add(&draft->keys, &(Key){keys[i].mTime * tick, {q.x, q.y, q.z, q.w}}, sizeof(Key));
    }
    return span;
}

static void add_clip(Converter *converter, const struct aiAnimation *from) {
    ModelDraft *draft = converter->draft;
    double tick = 1 / from->mTicksPerSecond;
    Bytes numbered = {0};
    bytes_print(&numbered, "clip %u", DRAFTED(clips, Clip) + 1);
    Clip clip = {draft_add_name(draft, from->mName.length ? from->mName.data : numbered.data),
                 from->mDuration * tick,
                 {DRAFTED(channels, Channel), 0}};
    memory_free(numbered.data);
    for (size_t i = 0; i < from->mNumChannels; i++) {
        const struct aiNodeAnim *keys = from->mChannels[i];
        Channel channel = {.node = *slot_of(converter, &keys->mNodeName)};
        if (channel.node == NO_PARENT) continue; // a node of another scene
        channel.position =
            add_vector_keys(draft, keys->mPositionKeys, keys->mNumPositionKeys, tick);
        channel.rotation =
            add_rotation_keys(draft, keys->mRotationKeys, keys->mNumRotationKeys, tick);
        channel.scale = add_vector_keys(draft, keys->mScalingKeys, keys->mNumScalingKeys, tick);
        bytes_add(&draft->channels, &channel, sizeof channel);
        clip.channels.count++;
    }
    bytes_add(&draft->clips, &clip, sizeof clip);
}

bool convert_scene(const struct aiScene *scene, bool from_gltf, ModelDraft *draft, Error *error) {
    if (!scene->mRootNode) return fail(error, "it has no scene");
    Converter converter = {.draft = draft, .from_gltf = from_gltf};
    for (size_t i = 0; i < MODEL_MAX_NODES; i++) converter.by_number[i] = NO_PARENT;
    add_node(&converter, scene->mRootNode, NO_PARENT);
    convert_materials(scene, from_gltf, draft);
    for (size_t i = 0; i < scene->mNumMeshes; i++)
        if (!add_mesh(&converter, scene->mMeshes[i], error)) return false;
    for (size_t i = 0; i < scene->mNumAnimations; i++) add_clip(&converter, scene->mAnimations[i]);
    return true;
}
