// A model as plain tables that refer to each other by index, so that one run of bytes holds it all.
#pragma once

#include "base/bytes.h"
#include "base/error.h"
#include "base/skeleton.h"

enum {
    MODEL_MAX_VERTICES = 1 << 21, // counting a mesh again for each node that shows it
    MODEL_MAX_TRIANGLES = 1 << 22,
    MODEL_MAX_NODES = 8192,
    MODEL_MAX_PARTS = 8192,
    MODEL_MAX_JOINTS = 1024, // in one skin
    MODEL_MAX_KEYS = 1 << 22,
};

#define NO_IMAGE UINT32_MAX

typedef struct {
    uint32_t name;
    Span bytes; // in the text; with none, the name is that of a file beside the model
} ModelImage;

typedef struct {
    float color[4]; // in linear light
    float glow, shine, translucency;
    uint32_t image;
    uint32_t two_sided, unlit, blended;
} ModelMaterial;

typedef struct {
    uint32_t node;
    Affine inverse_bind;
} ModelJoint;

typedef struct {
    Span vertices, indices, joints; // its indices and influences count from the first of its own
    uint32_t material;
} ModelMesh;

// A mesh, where a node puts it.
typedef struct {
    uint32_t node, mesh;
} ModelPart;

typedef struct {
    float position[3], normal[3], uv[2], color[4], weights[4];
    uint16_t joints[4];
} ModelVertex;

#define MODEL_TABLES(TABLE)                                                                        \
    TABLE(Node, nodes)                                                                             \
    TABLE(Clip, clips)                                                                             \
    TABLE(Channel, channels)                                                                       \
    TABLE(Key, keys)                                                                               \
    TABLE(ModelImage, images)                                                                      \
    TABLE(ModelMaterial, materials)                                                                \
    TABLE(ModelJoint, joints)                                                                      \
    TABLE(ModelMesh, meshes)                                                                       \
    TABLE(ModelPart, parts)                                                                        \
    TABLE(ModelVertex, vertices)                                                                   \
    TABLE(uint32_t, indices)                                                                       \
    TABLE(char, text)                                                                              \
    TABLE(char, warning) /* about a list of materials that could not be read */

typedef struct {
#define TABLE(Item, name)                                                                          \
    struct {                                                                                       \
        const Item *items;                                                                         \
        size_t count;                                                                              \
    }(name);
    MODEL_TABLES(TABLE)
#undef TABLE
    Bytes packed;   // holds the tables
    Affine *places; // of the nodes, at rest
    Vec3 low, high; // bounds, at rest
} Model;

// The same tables, while they grow.
typedef struct {
#define TABLE(Item, name) Bytes name;
    MODEL_TABLES(TABLE)
#undef TABLE
} ModelDraft;

void model_pack(ModelDraft *draft, Bytes *packed); // frees the draft
// Checks every index and number in `model->packed`. Free the model whether or not that succeeds.
bool model_unpack(Model *model, Error *error);
void model_free(Model *model);

Skeleton model_skeleton(const Model *model);

// Gives a part's vertices at rest, in the model's space, for the caller to free.
Vec3 *model_part_positions(const Model *model, const ModelPart *part);
