#include "model/gltf.h"

#include <string.h>

typedef struct {
    Gltf *gltf;
    uint32_t (*images)[2]; // our image's index plus one, by glTF texture and by `is_data`
    Span *bytes;           // by the document's image, once copied
    bool is_valid;
} Reading;

static Span copy_bytes(Reading *reading, const cJSON *source) {
    Bytes *text = &reading->gltf->draft->text;
    size_t start = text->size;
    const cJSON *view = json_member(source, "bufferView");
    ModelFile file = {0};
    if (view) reading->is_valid &= gltf_read_view(reading->gltf, view, &file);
    if (file.size) bytes_add(text, file.bytes, file.size);
    if (gltf_is_inline(json_text(source, "uri"))) gltf_decode_uri(json_text(source, "uri"), text);
    return (Span){start, text->size - start};
}

static uint32_t add_image(Reading *reading, const cJSON *reference, bool is_data) {
    Gltf *gltf = reading->gltf;
    const cJSON *index = json_member(reference, "index");
    const cJSON *texture = gltf_item(gltf, GLTF_TEXTURES, index);
    const cJSON *source = gltf_item(gltf, GLTF_IMAGES, json_member(texture, "source"));
    if (!source) return NO_IMAGE;
    uint32_t *known = &reading->images[json_index(index)][is_data];
    if (*known) return *known - 1;
    Span *bytes = &reading->bytes[json_size(texture, "source", 0)];
    if (!bytes->count) *bytes = copy_bytes(reading, source);
    Bytes name = {0};
    gltf_decode_uri(bytes->count ? "" : json_text(source, "uri"), &name);
    const cJSON *sampler = gltf_item(gltf, GLTF_SAMPLERS, json_member(texture, "sampler"));
    ModelImage image = {draft_add_text(gltf->draft, name.data),
                        *bytes,
                        {json_size(sampler, "wrapS", 0), json_size(sampler, "wrapT", 0)},
                        json_size(sampler, "magFilter", 0),
                        json_size(sampler, "minFilter", 0),
                        is_data};
    memory_free(name.data);
    bytes_add(&gltf->draft->images, &image, sizeof image);
    *known = DRAFTED(gltf->draft, images, ModelImage);
    return *known - 1;
}

static GltfUv read_uv(const cJSON *reference) {
    const cJSON *transform = json_extension(reference, "KHR_texture_transform");
    float offset[2] = {0, 0}, scale[2] = {1, 1};
    json_floats(transform, "offset", offset, 2);
    json_floats(transform, "scale", scale, 2);
    SinCos turn = maths_sincos(wrap_angle(json_number(transform, "rotation", 0)));
    return (GltfUv){json_size(transform, "texCoord", json_size(reference, "texCoord", 0)),
                    {{turn.cos * scale[0], turn.sin * scale[1], offset[0]},
                     {-turn.sin * scale[0], turn.cos * scale[1], offset[1]}}};
}

// A vertex holds two pairs of coordinates: the colour's, transformed, and another set as it is. A
// map of the colour's set undoes that transform before its own, unless it can have the second pair.
static ModelMap read_map(Reading *reading, const cJSON *reference, bool is_data, GltfUvSets *sets) {
    ModelMap map = {.image = add_image(reading, reference, is_data)};
    GltfUv uv = read_uv(reference);
    const double *a = sets->first.rows[0], *b = sets->first.rows[1];
    double area = a[0] * b[1] - a[1] * b[0];
    bool is_first = uv.set == sets->first.set && fabs(area) > 1e-12;
    if (map.image != NO_IMAGE && !is_first) {
        if (sets->second_set == GLTF_NONE) sets->second_set = uv.set;
        if (sets->second_set != uv.set)
            draft_ignore(reading->gltf->draft, "a third set of texture coordinates");
    }
    for (int row = 0; row < 2; row++) {
        const double *own = uv.rows[row];
        double u = is_first ? (own[0] * b[1] - own[1] * b[0]) / area : 0;
        double v = is_first ? (own[1] * a[0] - own[0] * a[1]) / area : 0;
        const double parts[] = {u, v, is_first ? 0 : own[0], is_first ? 0 : own[1],
                                own[2] - u * a[2] - v * b[2]};
        for (int i = 0; i < 5; i++) map.rows[row][i] = (float)parts[i];
    }
    return map;
}

static float share(const cJSON *object, const char *key, double otherwise) {
    return (float)clamp(json_number(object, key, otherwise), 0, 1);
}

// How strong its highlights are, beside those of glTF's default.
static float highlight_of(const cJSON *from) {
    double ior = maximum(json_number(json_extension(from, "KHR_materials_ior"), "ior", 1.5), 0);
    double mirrored = (ior - 1) * (ior - 1) / ((ior + 1) * (ior + 1));
    return (float)minimum(mirrored / 0.04, 1) *
           share(json_extension(from, "KHR_materials_specular"), "specularFactor", 1);
}

static void read_alpha(const cJSON *from, ModelMaterial *material) {
    const char *mode = json_text(from, "alphaMode");
    material->blended = strcmp(mode, "BLEND") == 0;
    if (material->blended) return;
    material->is_masked = strcmp(mode, "MASK") == 0;
    double cutoff = material->is_masked ? json_number(from, "alphaCutoff", 0.5) : 0;
    material->cutoff = (float)clamp(cutoff / maximum(material->color[3], 1e-6), 0, 2);
    material->color[3] = 1;
}

static ModelMaterial read_material(Reading *reading, const cJSON *from, GltfUvSets *sets) {
    ModelMaterial material = MODEL_MATERIAL_DEFAULTS;
    const cJSON *pbr = json_member(from, "pbrMetallicRoughness");
    const cJSON *older = json_extension(from, "KHR_materials_pbrSpecularGlossiness");
    const cJSON *color =
        older ? json_member(older, "diffuseTexture") : json_member(pbr, "baseColorTexture");
    json_floats(older ? older : pbr, older ? "diffuseFactor" : "baseColorFactor", material.color,
                4);
    material.image = add_image(reading, color, false);
    *sets = (GltfUvSets){read_uv(color), GLTF_NONE};
    read_alpha(from, &material);

    const cJSON *normal = json_member(from, "normalTexture"),
                *shade = json_member(from, "occlusionTexture");
    material.maps[MAP_NORMAL] = read_map(reading, normal, true, sets);
    material.maps[MAP_EMISSION] =
        read_map(reading, json_member(from, "emissiveTexture"), false, sets);
    material.maps[MAP_METAL] =
        read_map(reading, json_member(pbr, "metallicRoughnessTexture"), true, sets);
    material.maps[MAP_OCCLUSION] = read_map(reading, shade, true, sets);
    material.normal_strength = (float)json_number(normal, "scale", 1);
    material.occlusion_strength = share(shade, "strength", 1);

    json_floats(from, "emissiveFactor", material.emission, 3);
    double strength =
        json_number(json_extension(from, "KHR_materials_emissive_strength"), "emissiveStrength", 1);
    for (int i = 0; i < 3; i++)
        material.emission[i] = (float)clamp(material.emission[i] * strength, 0, 1000);
    material.roughness =
        older ? 1 - share(older, "glossinessFactor", 1) : share(pbr, "roughnessFactor", 1);
    material.metal = older ? 0 : share(pbr, "metallicFactor", 1);
    material.shine = (1 - material.roughness) * (float)maximum(highlight_of(from), material.metal);
    material.translucency =
        share(json_extension(from, "KHR_materials_transmission"), "transmissionFactor", 0);
    material.two_sided = cJSON_IsTrue(json_member(from, "doubleSided"));
    material.unlit = json_extension(from, "KHR_materials_unlit") != NULL;
    return material;
}

bool gltf_add_materials(Gltf *gltf) {
    size_t count = gltf->lists[GLTF_MATERIALS].count;
    if (!model_check_limit(count, MODEL_MAX_PARTS, "materials", gltf->error)) return false;
    Reading reading = {gltf, memory_new(gltf->lists[GLTF_TEXTURES].count, sizeof *reading.images),
                       memory_new(gltf->lists[GLTF_IMAGES].count, sizeof *reading.bytes), true};
    gltf->uv_sets = memory_new(count + 1, sizeof *gltf->uv_sets);
    for (size_t i = 0; i <= count; i++) {
        const cJSON *from = i < count ? gltf->lists[GLTF_MATERIALS].at[i] : NULL;
        ModelMaterial material = read_material(&reading, from, &gltf->uv_sets[i]);
        bytes_add(&gltf->draft->materials, &material, sizeof material);
    }
    memory_free(reading.images);
    memory_free(reading.bytes);
    return reading.is_valid;
}
