#include "render/model_view.h"

#include "base/hash.h"
#include "base/memory.h"

void model_view_keep_tree(ModelView *view, size_t node) {
    const Model *model = &view->drawn->model;
    bool is_within[MODEL_MAX_NODES];
    for (size_t i = 0; i < model->nodes.count; i++) {
        uint32_t parent = model->nodes.items[i].parent;
        is_within[i] = i == node || (parent != NO_PARENT && is_within[parent]);
        view->is_hidden[i] |= !is_within[i];
    }
}

void model_view_centre_on(ModelView *view, size_t node) {
    Transform place = transform_of(&view->drawn->model.places[node]);
    Quat back = quat_inverse(place.rotation);
    view->frame =
        affine_of((Transform){quat_rotate(back, vec3_scale(place.position, -1)), back, {1, 1, 1}});
    view->is_moved = true;
}

Vec3 *model_view_positions(const ModelView *view, const ModelPart *part) {
    const Model *model = &view->drawn->model;
    Vec3 *positions = model_part_positions(model, part);
    for (size_t i = 0; view->is_moved && i < model->meshes.items[part->mesh].vertices.count; i++)
        positions[i] = affine_point(&view->frame, positions[i]);
    return positions;
}

void model_view_find_bounds(ModelView *view) {
    if (view->has_bounds) return;
    view->has_bounds = true;
    Vec3 *low = &view->low, *high = &view->high;
    const Model *model = &view->drawn->model;
    *low = vec3(INFINITY, INFINITY, INFINITY);
    *high = vec3_scale(*low, -1);
    for (size_t i = 0; i < model->parts.count; i++) {
        const ModelPart *part = &model->parts.items[i];
        if (view->is_hidden[part->node]) continue;
        Vec3 *positions = model_view_positions(view, part);
        for (size_t k = 0; k < model->meshes.items[part->mesh].vertices.count; k++) {
            *low = vec3_min(*low, positions[k]);
            *high = vec3_max(*high, positions[k]);
        }
        memory_free(positions);
    }
    if (low->x > high->x) *low = *high = vec3(0, 0, 0);
}

static void fill_palette(const ModelView *view, const ModelMesh *mesh, const Affine *places,
                         JointMatrix *palette) {
    for (size_t i = 0; i < mesh->joints.count; i++) {
        const ModelJoint *joint = &view->drawn->model.joints.items[mesh->joints.first + i];
        Affine place = model_view_place(view, &places[joint->node]);
        Affine a = affine_mul(&place, &joint->inverse_bind);
        palette[i] = (JointMatrix){{a.x.x, a.x.y, a.x.z, 0, a.y.x, a.y.y, a.y.z, 0, a.z.x, a.z.y,
                                    a.z.z, 0, a.origin.x, a.origin.y, a.origin.z, 1}};
    }
}

// A node that is turned within a stretched parent is slanted, which an instance cannot be.
static bool is_sheared(const Affine *a) {
    const Vec3 axes[] = {a->x, a->y, a->z, a->x};
    for (int i = 0; i < 3; i++) {
        double along = vec3_dot(axes[i], axes[i + 1]);
        if (along * along > 1e-6 * vec3_dot(axes[i], axes[i]) * vec3_dot(axes[i + 1], axes[i + 1]))
            return true;
    }
    return false;
}

static void shear_vertex(MeshVertex *vertex, const Affine *a) {
    const float *p = vertex->position, *n = vertex->normal;
    Affine for_normals = {
        vec3_cross(a->y, a->z), vec3_cross(a->z, a->x), vec3_cross(a->x, a->y), {0, 0, 0}};
    Vec3 at = affine_direction(a, vec3(p[0], p[1], p[2]));
    Vec3 normal =
        vec3_unit_or(affine_direction(&for_normals, vec3(n[0], n[1], n[2])), vec3(0, 0, 0));
    memcpy(vertex->position, (float[]){at.x, at.y, at.z}, sizeof vertex->position);
    memcpy(vertex->normal, (float[]){normal.x, normal.y, normal.z}, sizeof vertex->normal);
}

// The part's mesh with its morph targets applied, and then `shear` unless that is NULL.
static Mesh *reshaped_mesh(DrawnModel *drawn, size_t index, const Affine *places,
                           const Affine *shear, Error *error) {
    const ModelPart *part = &drawn->model.parts.items[index];
    const Mesh *plain = drawn->meshes[part->mesh];
    Hash key = {0};
    for (size_t i = 0; i < drawn->model.meshes.items[part->mesh].targets; i++)
        hash_number(&key, places[part->first_weight + i].origin.x);
    if (shear) hash_bytes(&key, shear, offsetof(Affine, origin));
    Reshaped *last = &drawn->reshaped[index];
    if (last->mesh && last->key == key.value) return last->mesh;
    MeshVertex *vertices = memory_copy(plain->vertices, plain->vertex_count, sizeof *vertices);
    for (size_t i = 0; i < plain->vertex_count; i++) {
        ModelShift morphed = model_morphed(&drawn->model, part, places, i);
        memcpy(&vertices[i], &morphed, sizeof morphed);
        if (shear) shear_vertex(&vertices[i], shear);
    }
    resource_release(last->mesh);
    *last = (Reshaped){mesh_reshaped(plain, vertices, error), key.value};
    memory_free(vertices);
    return last->mesh;
}

bool model_view_pose_part(const ModelView *view, size_t index, const Affine *places, Mesh **mesh,
                          Affine *place, Error *error) {
    const ModelPart *part = &view->drawn->model.parts.items[index];
    const ModelMesh *from = &view->drawn->model.meshes.items[part->mesh];
    Affine own = places[part->node], shear = own;
    bool slants = !from->joints.count && is_sheared(&own);
    if (slants) {
        // A mirror stays with the instance, which turns the triangles round.
        double side = vec3_dot(vec3_cross(own.x, own.y), own.z) < 0 ? -1 : 1;
        shear.x.x *= side, shear.y.x *= side, shear.z.x *= side;
        own = (Affine){{side, 0, 0}, {0, 1, 0}, {0, 0, 1}, own.origin};
    }
    *place = model_view_place(view, &own);
    *mesh = slants || from->targets
                ? reshaped_mesh(view->drawn, index, places, slants ? &shear : NULL, error)
                : view->drawn->meshes[part->mesh];
    return *mesh != NULL;
}

bool scene_draw_model(Scene *scene, const ModelView *view, const Affine *places,
                      const DrawOptions *options, Error *error) {
    const Model *model = &view->drawn->model;
    Affine whole = affine_of((Transform){options->position, options->rotation, options->scale});
    JointMatrix palette[MODEL_MAX_JOINTS];
    for (size_t i = 0; i < model->parts.count; i++) {
        const ModelPart *part = &model->parts.items[i];
        const ModelMesh *mesh = &model->meshes.items[part->mesh];
        if (!mesh->indices.count || view->is_hidden[part->node]) continue;
        DrawOptions draw = *options;
        Affine place;
        if (!model_view_pose_part(view, i, places, &draw.mesh, &place, error)) return false;
        if (!draw.material) draw.material = view->drawn->materials[mesh->material];
        if (mesh->joints.count) {
            // Its joints alone place a skinned mesh, as glTF asks.
            fill_palette(view, mesh, places, palette);
            draw.joints = palette;
            draw.joint_count = mesh->joints.count;
        } else {
            place = affine_mul(&whole, &place);
            Transform transform = transform_of(&place);
            draw.position = transform.position;
            draw.rotation = transform.rotation;
            draw.scale = transform.scale;
        }
        if (!scene_draw(scene, &draw, error)) return false;
    }
    return true;
}
