#include "render/gl/batches.h"

#include "base/memory.h"
#include "render/coarse_mesh.h"

#include <stdlib.h>

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

static uint64_t serial_of(const void *resource) {
    return resource ? ((const Resource *)resource)->serial : 0;
}

// 0 for draws that can share a call.
static int compare_looks(const SortedDraw *first, const SortedDraw *second) {
    const Draw *a = first->draw, *b = second->draw;
    if (a->blend != b->blend) return COMPARE(a->blend, b->blend);
    if (a->material != b->material) return COMPARE(serial_of(a->material), serial_of(b->material));
    if (first->mesh != second->mesh)
        return COMPARE(serial_of(first->mesh), serial_of(second->mesh));
    if (a->mirrored != b->mirrored) return COMPARE(a->mirrored, b->mirrored);
    return COMPARE(a->skinned, b->skinned);
}

static int compare_draws(const void *first, const void *second) {
    const SortedDraw *a = first, *b = second;
    if (a->draw->blend == b->draw->blend && a->distance != b->distance)
        return COMPARE(b->distance, a->distance);
    int looks = compare_looks(a, b);
    return looks ? looks : COMPARE(a->draw, b->draw);
}

static int compare_nearness(const void *first, const void *second) {
    const Batch *a = first, *b = second;
    return a->nearest != b->nearest ? COMPARE(a->nearest, b->nearest) : COMPARE(a->first, b->first);
}

// From the camera.
static Vec3 instance_origin(const Scene *scene, const Draw *draw, const Instance *instance) {
    const float *offset = instance->offset;
    return vec3_add(vec3_sub(draw->origin, scene->camera.position),
                    vec3(offset[0], offset[1], offset[2]));
}

// Moves `centre` from the instance's origin to the middle of its bounds, and gives their radius.
static double bound(const Draw *draw, const Instance *instance, Vec3 *centre) {
    const float *q = instance->rotation, *s = instance->scale;
    if (!draw->mesh) return (fabsf(s[0]) + vec3_length(vec3(q[0], q[1], q[2]))) / 2;
    Vec3 scaled = vec3_mul(draw->centre, vec3(s[0], s[1], s[2]));
    *centre = vec3_add(*centre, quat_rotate((Quat){q[0], q[1], q[2], q[3]}, scaled));
    return draw->radius * maximum(fabsf(s[0]), maximum(fabsf(s[1]), fabsf(s[2])));
}

// Only a draw of one opaque, untextured instance is given a coarser mesh.
static Mesh *choose_mesh(const Scene *scene, const Draw *draw, const View *view) {
    if (view->grain_per_metre == 0 || draw->count != 1 || draw->blend != BLEND_OPAQUE ||
        material_needs_uvs(draw->material))
        return draw->mesh;
    const Instance *instance = &scene->instances[draw->first];
    Vec3 centre = instance_origin(scene, draw, instance);
    double radius = bound(draw, instance, &centre), distance = vec3_length(centre) - radius;
    if (draw->range > 0 && distance > draw->range) return draw->mesh;
    return mesh_coarsened(draw->mesh, view->grain_per_metre * distance * draw->radius / radius);
}

void batches_sort(Batches *batches, const Scene *scene, const View *view) {
    batches->sorted = memory_reserve(batches->sorted, &batches->sorted_capacity, scene->draw_count,
                                     sizeof *batches->sorted);
    for (size_t i = 0; i < scene->draw_count; i++) {
        const Draw *draw = &scene->draws[i];
        double distance = vec3_distance(draw->origin, scene->camera.position);
        batches->sorted[i] =
            (SortedDraw){draw, draw->mesh ? choose_mesh(scene, draw, view) : batches->sprite,
                         draw->blend == BLEND_ALPHA ? distance : 0};
    }
    qsort(batches->sorted, scene->draw_count, sizeof *batches->sorted, compare_draws);
    batches->instances = memory_reserve(batches->instances, &batches->instance_capacity,
                                        scene->instance_count, sizeof *batches->instances);
}

static bool is_chosen(const Draw *draw, MeshChoice choice) {
    if (choice == MESHES_BLENDED) return draw->blend != BLEND_OPAQUE;
    return draw->blend == BLEND_OPAQUE &&
           (choice == MESHES_OPAQUE || !draw->material || draw->material->options.casts_shadow);
}

static void add_visible(Batches *batches, Batch *batch, const Scene *scene, const Draw *draw,
                        const View *view) {
    double sway = draw->material ? draw->material->options.sway : 0;
    for (size_t i = 0; i < draw->count; i++) {
        const Instance *instance = &scene->instances[draw->first + i];
        Vec3 position = instance_origin(scene, draw, instance), centre = position;
        double radius = bound(draw, instance, &centre), distance = vec3_length(centre);
        if (!view_sees(view, centre, radius + sway)) continue;
        if (draw->range > 0 && distance - radius > draw->range) continue;
        // A sprite never shrinks below a pixel or two: it fades instead.
        if (draw->mesh && radius < view->least_radius + view->least_radius_per_metre * distance)
            continue;
        Instance *visible = &batches->instances[batches->instance_count++];
        *visible = *instance;
        visible->offset[0] = position.x;
        visible->offset[1] = position.y;
        visible->offset[2] = position.z;
        if (draw->mesh && batches->terrains->draw_count)
            visible->first_joint +=
                INSTANCE_FULL_SHADE * terrain_cache_shade(batches->terrains,
                                                          vec3_add(scene->camera.position, centre),
                                                          radius);
        batch->count++;
        batch->nearest = minimum(batch->nearest, distance);
    }
}

static Batch *batch_for(Batches *batches, const SortedDraw *sorted) {
    Batch *last = batches->count ? &batches->batches[batches->count - 1] : NULL;
    if (last && compare_looks(last->look, sorted) == 0) return last;
    batches->batches = memory_reserve(batches->batches, &batches->capacity, batches->count + 1,
                                      sizeof *batches->batches);
    batches->batches[batches->count] = (Batch){sorted, batches->instance_count, 0, INFINITY};
    return &batches->batches[batches->count++];
}

void batches_build(Batches *batches, const Scene *scene, const View *view, MeshChoice choice) {
    batches->count = batches->instance_count = 0;
    for (size_t i = 0; i < scene->draw_count; i++) {
        const Draw *draw = batches->sorted[i].draw;
        if (!is_chosen(draw, choice)) continue;
        Batch *batch = batch_for(batches, &batches->sorted[i]);
        add_visible(batches, batch, scene, draw, view);
        if (!batch->count) batches->count--;
    }
    if (choice == MESHES_OPAQUE && batches->count)
        qsort(batches->batches, batches->count, sizeof *batches->batches, compare_nearness);
}

void batches_free(Batches *batches) {
    memory_free(batches->sorted);
    memory_free(batches->batches);
    memory_free(batches->instances);
}
