// What the files that read glTF 2 share. Nothing in a document is trusted.
#pragma once

#include "base/list.h"
#include "model/check.h"
#include "model/source.h"

#include <cJSON.h>

#define GLTF_NONE SIZE_MAX

// The document's arrays, since cJSON finds an item only by walking to it.
typedef enum {
    GLTF_ACCESSORS,
    GLTF_VIEWS,
    GLTF_CAMERAS,
    GLTF_IMAGES,
    GLTF_MATERIALS,
    GLTF_MESHES,
    GLTF_NODES,
    GLTF_SAMPLERS,
    GLTF_SKINS,
    GLTF_TEXTURES,
    GLTF_LIGHTS,
    GLTF_LISTS
} GltfList;

// Which set of texture coordinates a texture uses, and the rows of its transform.
typedef struct {
    size_t set;
    double rows[2][3];
} GltfUv;

// What a material asks of the vertices that it colours.
typedef struct {
    GltfUv first; // applied to them
    size_t second_set;
} GltfUvSets;

// Where one of the document's nodes went. Its node is NO_PARENT if it is not in the scene.
typedef struct {
    uint32_t node;
    Span weights;
} GltfPlace;

typedef struct {
    const Import *import;
    const cJSON *root;
    LIST(const cJSON *) lists[GLTF_LISTS];
    GltfUvSets *uv_sets; // by material
    GltfPlace *places;   // by node
    ModelDraft *draft;
    Error *error;
} Gltf;

// Each accepts NULL, and a member of the wrong type counts as missing.
const cJSON *json_member(const cJSON *object, const char *key);
const cJSON *json_extension(const cJSON *object, const char *name);
const char *json_text(const cJSON *object, const char *key); // "" if it is missing
double json_number(const cJSON *object, const char *key, double otherwise);
size_t json_index(const cJSON *value); // or GLTF_NONE
size_t json_size(const cJSON *object, const char *key, size_t otherwise);
void json_floats(const cJSON *object, const char *key, float *numbers, int count);
const cJSON *json_first(const cJSON *object, const char *key); // of an array

// NOLINTBEGIN(bugprone-macro-parentheses): it declares the item
#define JSON_EACH(item, object, key)                                                               \
    for (const cJSON *item = json_first(object, key); (item); (item) = (item)->next)
// NOLINTEND(bugprone-macro-parentheses)

const cJSON *gltf_item(const Gltf *gltf, GltfList list, const cJSON *index); // or NULL

// Appends what a URI spells: a file's name, or the bytes of one that is written into the URI.
bool gltf_is_inline(const char *uri);
void gltf_decode_uri(const char *uri, Bytes *decoded);

bool gltf_read_view(const Gltf *gltf, const cJSON *index, ModelFile *bytes);

// An accessor's numbers. Free them whether or not reading succeeds.
typedef struct {
    double *numbers;
    size_t count, width; // of items, and the numbers in each
} GltfArray;

bool gltf_read_array(const Gltf *gltf, const cJSON *index, GltfArray *array);

// In this order.
bool gltf_add_materials(Gltf *gltf); // and after the document's, one for meshes that name none
bool gltf_add_nodes(Gltf *gltf);
bool gltf_add_meshes(Gltf *gltf);
bool gltf_add_clips(Gltf *gltf);
