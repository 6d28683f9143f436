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
    MODEL_MAX_SHIFTS = 1 << 23,
};

#define NO_IMAGE UINT32_MAX

typedef struct {
    uint32_t name; // with no bytes, the files beside the model to try, one to a line
    Span bytes;    // in the text
    uint32_t wrap[2], magnify, minify; // as OpenGL numbers them; 0 for the default
    uint32_t is_data;                  // it holds numbers, and not colours in sRGB
} ModelImage;

typedef enum { MAP_NORMAL, MAP_EMISSION, MAP_METAL, MAP_OCCLUSION, MATERIAL_MAPS } MapRole;

typedef struct {
    uint32_t image;
    // Each of u and v is a sum over a vertex's four texture coordinates, and 1.
    float rows[2][5];
} ModelMap;

typedef struct {
    float color[4]; // in linear light
    float emission[3], shine, translucency, metal, cutoff;
    float normal_strength, occlusion_strength, roughness;
    uint32_t image;
    ModelMap maps[MATERIAL_MAPS];
    uint32_t two_sided, unlit, blended, is_masked;
} ModelMaterial;

#define NO_MAP                                                                                     \
    {                                                                                              \
        NO_IMAGE, {                                                                                \
            {1, 0, 0, 0, 0}, {                                                                     \
                0, 1, 0, 0, 0                                                                      \
            }                                                                                      \
        }                                                                                          \
    }
#define MODEL_MATERIAL_DEFAULTS                                                                    \
    ((ModelMaterial){.color = {1, 1, 1, 1},                                                        \
                     .cutoff = 0.5F,                                                               \
                     .normal_strength = 1,                                                         \
                     .roughness = 1,                                                               \
                     .image = NO_IMAGE,                                                            \
                     .maps = {NO_MAP, NO_MAP, NO_MAP, NO_MAP}})

// A morph target's weight is the x of a node of its own, so that clips blend it like all the rest.
typedef enum { NODE_OF_FILE, NODE_ROOT, NODE_WEIGHT } NodeRole;

typedef struct {
    uint32_t role;
    uint32_t details; // JSON in the text: its extras, light and camera. It may be empty
} NodeNotes;

// How far a morph target moves one vertex.
typedef struct {
    float position[3], normal[3];
} ModelShift;

typedef struct {
    uint32_t node;
    Affine inverse_bind;
} ModelJoint;

typedef struct {
    Span vertices, indices, joints; // its indices and influences count from the first of its own
    uint32_t material;
    uint32_t targets, first_shift; // each target has a shift for every vertex
} ModelMesh;

// A mesh, where a node puts it.
typedef struct {
    uint32_t node, mesh;
    uint32_t first_weight; // a node
} ModelPart;

typedef struct {
    float position[3], normal[3], uv[4], color[4], weights[4];
    uint16_t joints[4];
} ModelVertex;

#define MODEL_TABLES(TABLE)                                                                        \
    TABLE(Node, nodes)                                                                             \
    TABLE(NodeNotes, notes)                                                                        \
    TABLE(ModelShift, shifts)                                                                      \
    TABLE(char, ignored) /* a list of what it uses that we do not read */                          \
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
} Model;

// The same tables, while they grow.
typedef struct {
#define TABLE(Item, name) Bytes name;
    MODEL_TABLES(TABLE)
#undef TABLE
} ModelDraft;

#define DRAFTED(draft, table, Item) ((uint32_t)((draft)->table.size / sizeof(Item)))

uint32_t draft_add_text(ModelDraft *draft, const char *text);
uint32_t draft_add_node(ModelDraft *draft, const char *name, uint32_t parent, Transform rest,
                        NodeNotes notes);
void draft_ignore(ModelDraft *draft, const char *feature); // lists each once
void draft_free(ModelDraft *draft);

void model_pack(ModelDraft *draft, Bytes *packed); // frees the draft
// Checks every index and number in `model->packed`. Free the model whether or not that succeeds.
bool model_unpack(Model *model, Error *error);
void model_free(Model *model);

Skeleton model_skeleton(const Model *model);

// A vertex of a part, moved by the morph targets' weights in `places`.
ModelShift model_morphed(const Model *model, const ModelPart *part, const Affine *places,
                         size_t index);

// Gives a part's vertices at rest, in the model's space, for the caller to free.
Vec3 *model_part_positions(const Model *model, const ModelPart *part);
