// The scene's tree of nodes, with what scripts can read of each.
#include "model/gltf.h"

#include <stdio.h>

static Transform read_transform(const cJSON *node) {
    if (json_member(node, "matrix")) {
        float m[16] = {[0] = 1, [5] = 1, [10] = 1};
        json_floats(node, "matrix", m, 16);
        return transform_of(&(Affine){
            {m[0], m[1], m[2]}, {m[4], m[5], m[6]}, {m[8], m[9], m[10]}, {m[12], m[13], m[14]}});
    }
    float at[3] = {0}, turn[4] = {0, 0, 0, 1}, scale[3] = {1, 1, 1};
    json_floats(node, "translation", at, 3);
    json_floats(node, "rotation", turn, 4);
    json_floats(node, "scale", scale, 3);
    Quat rotation = {turn[0], turn[1], turn[2], turn[3]};
    return (Transform){{at[0], at[1], at[2]},
                       quat_dot(rotation, rotation) > 1e-12 ? quat_normalize(rotation)
                                                            : QUAT_IDENTITY,
                       {scale[0], scale[1], scale[2]}};
}

static void copy_number(cJSON *to, const char *name, const cJSON *from, const char *key) {
    if (cJSON_IsNumber(json_member(from, key)))
        cJSON_AddNumberToObject(to, name, json_number(from, key, 0));
}

// scripts/types/model.lua describes what this and the next make.
static void add_light(cJSON *details, const cJSON *from) {
    cJSON *light = cJSON_AddObjectToObject(details, "light");
    cJSON_AddStringToObject(light, "type", json_text(from, "type"));
    cJSON_AddNumberToObject(light, "intensity", json_number(from, "intensity", 1));
    copy_number(light, "range", from, "range");
    float color[3] = {1, 1, 1};
    json_floats(from, "color", color, 3);
    double srgb[3];
    for (int i = 0; i < 3; i++) {
        double linear = clamp(color[i], 0, 1);
        srgb[i] = linear <= 0.0031308 ? linear * 12.92 : 1.055 * maths_pow(linear, 1 / 2.4) - 0.055;
    }
    cJSON_AddItemToObject(light, "color", cJSON_CreateDoubleArray(srgb, 3));
    const cJSON *spot = json_member(from, "spot");
    if (!spot) return;
    cJSON_AddNumberToObject(light, "inner_angle", json_number(spot, "innerConeAngle", 0));
    cJSON_AddNumberToObject(light, "outer_angle", json_number(spot, "outerConeAngle", PI / 4));
}

static void add_camera(cJSON *details, const cJSON *from) {
    cJSON *camera = cJSON_AddObjectToObject(details, "camera");
    const cJSON *lens = json_member(from, json_text(from, "type"));
    cJSON_AddStringToObject(camera, "type", json_text(from, "type"));
    copy_number(camera, "fov", lens, "yfov");
    copy_number(camera, "half_height", lens, "ymag");
    copy_number(camera, "near", lens, "znear");
    copy_number(camera, "far", lens, "zfar");
}

static uint32_t add_details(const Gltf *gltf, const cJSON *node) {
    const cJSON *extras = json_member(node, "extras");
    const cJSON *light = gltf_item(
        gltf, GLTF_LIGHTS, json_member(json_extension(node, "KHR_lights_punctual"), "light"));
    const cJSON *camera = gltf_item(gltf, GLTF_CAMERAS, json_member(node, "camera"));
    if (!cJSON_IsObject(extras) && !light && !camera) return 0;
    cJSON *details = cJSON_CreateObject();
    if (cJSON_IsObject(extras))
        cJSON_AddItemToObject(details, "extras", cJSON_Duplicate(extras, true));
    if (light) add_light(details, light);
    if (camera) add_camera(details, camera);
    char *text = cJSON_PrintUnformatted(details);
    uint32_t offset = text ? draft_add_text(gltf->draft, text) : 0;
    cJSON_free(text);
    cJSON_Delete(details);
    return offset;
}

static Span add_weights(const Gltf *gltf, const cJSON *node) {
    const cJSON *mesh = gltf_item(gltf, GLTF_MESHES, json_member(node, "mesh"));
    const cJSON *weight = json_first(json_member(node, "weights") ? node : mesh, "weights");
    const cJSON *name = json_first(json_member(mesh, "extras"), "targetNames");
    Span span = {DRAFTED(gltf->draft, nodes, Node), 0};
    JSON_EACH(target, json_first(mesh, "primitives"), "targets") {
        if (span.first + span.count > MODEL_MAX_NODES) break;
        char numbered[32];
        snprintf(numbered, sizeof numbered, "target %u", ++span.count);
        Transform rest = TRANSFORM_IDENTITY;
        if (weight && cJSON_IsNumber(weight)) rest.position.x = weight->valuedouble;
        draft_add_node(gltf->draft, name && cJSON_IsString(name) ? name->valuestring : numbered,
                       NO_PARENT, rest, (NodeNotes){.role = NODE_WEIGHT});
        weight = weight ? weight->next : NULL;
        name = name ? name->next : NULL;
    }
    return span;
}

static bool add_tree(Gltf *gltf, size_t index, uint32_t parent) {
    if (index >= gltf->lists[GLTF_NODES].count || gltf->places[index].node != NO_PARENT)
        return fail(gltf->error, "its nodes do not make a tree");
    const cJSON *node = gltf->lists[GLTF_NODES].at[index];
    NodeNotes notes = {NODE_OF_FILE, add_details(gltf, node)};
    GltfPlace *place = &gltf->places[index];
    place->node =
        draft_add_node(gltf->draft, json_text(node, "name"), parent, read_transform(node), notes);
    place->weights = add_weights(gltf, node);
    JSON_EACH(child, node, "children") {
        if (!add_tree(gltf, json_index(child), place->node)) return false;
    }
    return true;
}

// Those of the scene; or in a file with none, every node that is no other's child.
static void find_roots(const Gltf *gltf, IndexList *roots) {
    const cJSON *scene = json_first(gltf->root, "scenes");
    for (size_t i = json_size(gltf->root, "scene", 0); scene && i > 0; i--) scene = scene->next;
    JSON_EACH(root, scene, "nodes") LIST_PUSH(*roots, (uint32_t)json_index(root));
    if (scene) return;
    bool is_child[MODEL_MAX_NODES] = {false};
    for (size_t i = 0; i < gltf->lists[GLTF_NODES].count; i++)
        JSON_EACH(child, gltf->lists[GLTF_NODES].at[i], "children")
    is_child[json_index(child) % MODEL_MAX_NODES] = true;
    for (uint32_t i = 0; i < gltf->lists[GLTF_NODES].count; i++)
        if (!is_child[i]) LIST_PUSH(*roots, i);
}

bool gltf_add_nodes(Gltf *gltf) {
    gltf->places = memory_new(gltf->lists[GLTF_NODES].count, sizeof *gltf->places);
    for (size_t i = 0; i < gltf->lists[GLTF_NODES].count; i++) gltf->places[i].node = NO_PARENT;
    IndexList roots = {0};
    find_roots(gltf, &roots);
    uint32_t parent = roots.count == 1
                          ? NO_PARENT
                          : draft_add_node(gltf->draft, "ROOT", NO_PARENT, TRANSFORM_IDENTITY,
                                           (NodeNotes){.role = NODE_ROOT});
    bool is_valid = true;
    for (size_t i = 0; is_valid && i < roots.count; i++)
        is_valid = add_tree(gltf, roots.at[i], parent);
    memory_free(roots.at);
    return is_valid;
}
