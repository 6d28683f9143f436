#include "model/materials.h"

#include "model/gltf.h"

#include <assimp/GltfMaterial.h>
#include <stdlib.h>
#include <string.h>

uint32_t draft_add_name(ModelDraft *draft, const char *name) {
    size_t offset = draft->text.size;
    bytes_add(&draft->text, name, strlen(name) + 1);
    return offset;
}

// Assimp names an embedded image by a star and its index.
static const struct aiTexture *find_embedded(const struct aiScene *scene, const char *name) {
    size_t index = name[0] == '*' ? strtoul(name + 1, NULL, 10) : SIZE_MAX;
    return index < scene->mNumTextures ? scene->mTextures[index] : NULL;
}

static uint32_t add_image(const struct aiScene *scene, ModelDraft *draft, const char *name) {
    const ModelImage *images = (const ModelImage *)draft->images.data;
    size_t count = draft->images.size / sizeof *images;
    for (size_t i = 0; i < count; i++)
        if (strcmp(draft->text.data + images[i].name, name) == 0) return i;
    ModelImage image = {.name = draft_add_name(draft, name)};
    const struct aiTexture *embedded = find_embedded(scene, name);
    if (embedded) {
        image.bytes = (Span){draft->text.size, embedded->mWidth};
        bytes_add(&draft->text, embedded->pcData, embedded->mWidth);
    }
    bytes_add(&draft->images, &image, sizeof image);
    return count;
}

static float number_or(const struct aiMaterial *material, const char *key, unsigned type,
                       unsigned index, float fallback) {
    aiGetMaterialFloatArray(material, key, type, index, &fallback, NULL);
    return fallback;
}

static int integer_of(const struct aiMaterial *material, const char *key, unsigned type,
                      unsigned index) {
    int value = 0;
    aiGetMaterialIntegerArray(material, key, type, index, &value, NULL);
    return value;
}

static ModelMaterial read_material(const struct aiMaterial *from, bool from_gltf) {
    struct aiColor4D color = {1, 1, 1, 1}, emitted = {0};
    struct aiString alpha_mode = {0};
    aiGetMaterialColor(from, AI_MATKEY_COLOR_DIFFUSE, &color);
    aiGetMaterialString(from, AI_MATKEY_GLTF_ALPHAMODE, &alpha_mode);
    // A map limits the light to a few spots, and without it the whole surface would glow.
    if (!aiGetMaterialTextureCount(from, aiTextureType_EMISSIVE))
        aiGetMaterialColor(from, AI_MATKEY_COLOR_EMISSIVE, &emitted);
    float opacity = number_or(from, AI_MATKEY_OPACITY, 1);
    bool blended = from_gltf ? strcmp(alpha_mode.data, "BLEND") == 0 : opacity < 1;
    return (ModelMaterial){
        .color = {color.r, color.g, color.b, blended ? opacity : 1},
        .glow = maximum(0, maximum(emitted.r, maximum(emitted.g, emitted.b))),
        .shine = clamp(1 - number_or(from, AI_MATKEY_ROUGHNESS_FACTOR, 1), 0, 1),
        .translucency = clamp(number_or(from, AI_MATKEY_TRANSMISSION_FACTOR, 0), 0, 1),
        .image = NO_IMAGE,
        .two_sided = integer_of(from, AI_MATKEY_TWOSIDED) != 0,
        .unlit = from_gltf && integer_of(from, AI_MATKEY_SHADING_MODEL) == aiShadingMode_Unlit,
        .blended = blended};
}

void convert_materials(const struct aiScene *scene, bool from_gltf, ModelDraft *draft) {
    for (size_t i = 0; i < scene->mNumMaterials; i++) {
        ModelMaterial material = read_material(scene->mMaterials[i], from_gltf);
        struct aiString path;
        if (!aiGetMaterialString(scene->mMaterials[i], AI_MATKEY_TEXTURE_DIFFUSE(0), &path)) {
            Bytes name = {0};
            if (from_gltf) gltf_decode_uri(path.data, &name);
            material.image = add_image(scene, draft, from_gltf ? name.data : path.data);
        }
        bytes_add(&draft->materials, &material, sizeof material);
    }
}
