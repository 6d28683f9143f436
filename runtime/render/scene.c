#include "render/scene.h"

#include "base/memory.h"

#include <string.h>

void scene_clear(Scene *scene, double time) {
    for (size_t i = scene->kept.draws; i < scene->draw_count; i++) {
        resource_release(scene->draws[i].mesh);
        resource_release(scene->draws[i].material);
    }
    scene->draw_count = scene->kept.draws;
    scene->instance_count = scene->kept.instances;
    scene->triangle_count = scene->kept.triangles;
    scene->joint_count = scene->kept.joints;
    scene->stroke_count = scene->kept.strokes;
    scene->point_count = scene->kept.points;
    scene->light_count = scene->kept.lights;
    scene->gloom_count = scene->kept.glooms;
    scene->time = time;
    scene->camera_is_fixed = false;
    hud_clear(&scene->hud);
    landscape_clear(&scene->landscape);
    for (int i = 0; i < scene->view_count; i++) scene_clear(&scene->views[i], time);
    scene->view_count = scene->filling = 0;
}

void scene_keep(Scene *scene, bool keeps) {
    const Scene *counted = keeps ? scene : &(Scene){0};
    scene->kept.draws = counted->draw_count;
    scene->kept.instances = counted->instance_count;
    scene->kept.triangles = counted->triangle_count;
    scene->kept.joints = counted->joint_count;
    scene->kept.strokes = counted->stroke_count;
    scene->kept.points = counted->point_count;
    scene->kept.lights = counted->light_count;
    scene->kept.glooms = counted->gloom_count;
    scene->landscape.kept.terrains = counted->landscape.terrains.count;
    scene->landscape.kept.waters = counted->landscape.waters.count;
    scene->landscape.kept.scatters = counted->landscape.scatters.count;
}

void scene_fill_view(Scene *scene, int view, int count) {
    if (scene->filling == 1) {
        scene->camera = scene->views[0].camera;
        scene->sky = scene->views[0].sky;
    }
    if (view && !scene->views) {
        scene->views = memory_new(SCENE_MAX_VIEWS, sizeof *scene);
        for (int i = 0; i < SCENE_MAX_VIEWS; i++) scene_reset(&scene->views[i]);
    }
    if (view && count) {
        scene->view_count = count;
        scene->views[view - 1].sky = scene->sky;
        scene->views[view - 1].time = scene->time;
    }
    scene->filling = view;
}

void scene_reset(Scene *scene) {
    scene_keep(scene, false);
    scene_clear(scene, 0);
    scene->camera = camera_make(vec3(0, 0, 0), vec3(0, 0, -1), vec3(0, 1, 0), 60 * DEGREE);
    scene->sky = sky_default();
}

void scene_free(Scene *scene) {
    scene_keep(scene, false);
    scene_clear(scene, 0);
    landscape_free(&scene->landscape);
    for (int i = 0; scene->views && i < SCENE_MAX_VIEWS; i++) scene_free(&scene->views[i]);
    memory_free(scene->views);
    memory_free(scene->draws);
    memory_free(scene->instances);
    memory_free(scene->joints);
    memory_free(scene->strokes);
    memory_free(scene->points);
    memory_free(scene->hud.items);
    memset(scene, 0, sizeof *scene);
}

static bool check_room(size_t used, size_t wanted, size_t limit, const char *what, Error *error) {
    return wanted <= limit - used || fail(error, "a frame may hold at most %zu %s", limit, what);
}

static Blend choose_blend(const DrawOptions *options) {
    const MaterialOptions *material = options->material ? &options->material->options : NULL;
    if (!material && !options->mesh) return BLEND_GLOW;
    if (material && material->blend != BLEND_OPAQUE) return material->blend;
    bool see_through =
        !options->mesh || options->color.a < 1 || (material && material->color.a < 1);
    return see_through ? BLEND_ALPHA : BLEND_OPAQUE;
}

// A skinned vertex is a blend of the places to which its joints take it, so this holds them all.
static double posed_radius(const Draw *draw, const JointMatrix *joints) {
    double radius = 0;
    for (size_t i = 0; i < draw->mesh->joint_count; i++) {
        const float *m = joints[i].m;
        Vec3 x = vec3(m[0], m[1], m[2]), y = vec3(m[4], m[5], m[6]), z = vec3(m[8], m[9], m[10]);
        Vec3 moved = vec3_along(vec3(m[12], m[13], m[14]), x, draw->centre.x);
        moved = vec3_along(vec3_along(moved, y, draw->centre.y), z, draw->centre.z);
        double scale = maximum(vec3_length(x), maximum(vec3_length(y), vec3_length(z)));
        radius = maximum(radius, vec3_distance(moved, draw->centre) + draw->radius * scale);
    }
    return radius;
}

static void add_joints(Scene *scene, Draw *draw, const JointMatrix *joints) {
    size_t count = draw->mesh->joint_count;
    scene->joints = memory_reserve(scene->joints, &scene->joint_capacity,
                                   scene->joint_count + count, sizeof *joints);
    memcpy(scene->joints + scene->joint_count, joints, count * sizeof *joints);
    scene->joint_count += count;
    draw->radius = posed_radius(draw, joints);
    draw->skinned = true;
}

static Instance make_instance(const DrawOptions *options, size_t first_joint) {
    Vec3 scale = options->scale, stretch = options->stretch;
    Quat turn = options->mesh ? options->rotation : (Quat){stretch.x, stretch.y, stretch.z, 0};
    return (Instance){.glow = options->glow,
                      .rotation = {turn.x, turn.y, turn.z, turn.w},
                      .scale = {scale.x, scale.y, scale.z},
                      .first_joint = first_joint,
                      .color = options->color};
}

static Draw *add_draw(Scene *scene, const DrawOptions *options, size_t count) {
    scene->draws = memory_reserve(scene->draws, &scene->draw_capacity, scene->draw_count + 1,
                                  sizeof *scene->draws);
    Draw *draw = &scene->draws[scene->draw_count++];
    const Mesh *mesh = options->mesh;
    *draw = (Draw){.mesh = resource_retain(options->mesh),
                   .material = resource_retain(options->material),
                   .origin = options->position,
                   .centre = mesh ? vec3_lerp(mesh->low, mesh->high, 0.5) : vec3(0, 0, 0),
                   .radius = mesh ? mesh->radius : 0.5,
                   .range = options->range,
                   .first = scene->instance_count,
                   .count = count,
                   .blend = choose_blend(options),
                   .mirrored = options->scale.x * options->scale.y * options->scale.z < 0};
    return draw;
}

Instance *scene_add_instances(Scene *scene, const DrawOptions *options, size_t count,
                              Error *error) {
    const Mesh *mesh = options->mesh;
    size_t joints = mesh && options->joints ? mesh->joint_count : 0;
    size_t triangles = mesh ? mesh->index_count / 3 * count : 0;
    if (options->joint_count < joints) {
        fail(error, "the mesh uses %zu joints, and was given %zu", joints, options->joint_count);
        return NULL;
    }
    if (!check_room(scene->draw_count, 1, SCENE_MAX_DRAWS, "draws", error) ||
        !check_room(scene->instance_count, count, SCENE_MAX_INSTANCES, "instances", error) ||
        !check_room(scene->triangle_count, triangles, SCENE_MAX_TRIANGLES, "triangles", error) ||
        !check_room(scene->joint_count, joints, SCENE_MAX_JOINTS, "joints", error))
        return NULL;

    Instance instance = make_instance(options, scene->joint_count);
    Draw *draw = add_draw(scene, options, count);
    if (joints) add_joints(scene, draw, options->joints);
    scene->triangle_count += triangles;
    scene->instance_count += count;
    scene->instances = memory_reserve(scene->instances, &scene->instance_capacity,
                                      scene->instance_count, sizeof instance);
    for (size_t i = 0; i < count; i++) scene->instances[draw->first + i] = instance;
    return scene->instances + draw->first;
}

bool scene_draw(Scene *scene, const DrawOptions *options, Error *error) {
    return scene_add_instances(scene, options, 1, error) != NULL;
}

StrokePoint *scene_add_stroke(Scene *scene, StrokeLayer layer, size_t count, Error *error) {
    if (!check_room(scene->stroke_count, 1, SCENE_MAX_DRAWS, "ribbons and lines", error) ||
        !check_room(scene->point_count, count, SCENE_MAX_STROKE_POINTS,
                    "points of ribbons and lines", error))
        return NULL;
    scene->strokes = memory_reserve(scene->strokes, &scene->stroke_capacity,
                                    scene->stroke_count + 1, sizeof *scene->strokes);
    scene->strokes[scene->stroke_count++] = (Stroke){scene->point_count, count, layer};
    scene->point_count += count;
    scene->points = memory_reserve(scene->points, &scene->point_capacity, scene->point_count,
                                   sizeof *scene->points);
    return scene->points + scene->point_count - count;
}

bool scene_add_light(Scene *scene, Light light, Error *error) {
    if (!check_room(scene->light_count, 1, SCENE_MAX_LIGHTS, "lights and ground shadows", error))
        return false;
    scene->lights[scene->light_count++] = light;
    return true;
}

static double distance_to_gloom(const Scene *scene, const Gloom *gloom) {
    return vec3_distance(gloom->position, scene->camera.position) - gloom->radius;
}

void scene_add_gloom(Scene *scene, Gloom gloom) {
    if (scene->gloom_count < SCENE_MAX_GLOOMS) {
        scene->glooms[scene->gloom_count++] = gloom;
        return;
    }
    Gloom *furthest = &gloom;
    for (Gloom *other = scene->glooms; other < scene->glooms + SCENE_MAX_GLOOMS; other++)
        if (distance_to_gloom(scene, other) > distance_to_gloom(scene, furthest)) furthest = other;
    *furthest = gloom;
}
