#include "render/gl/frame_block.h"

#include <string.h>

static Packed vector(Vec3 v, double w) {
    return (Packed){v.x, v.y, v.z, w};
}

static Packed color(Color c, double w) {
    return (Packed){c.r, c.g, c.b, w};
}

// Fills the slots with the lights, or the ground shadows, from the largest as seen. Gives the
// count.
static int choose_lights(const Frame *frame, bool shadows, Packed (*slots)[2], int capacity) {
    const Scene *scene = frame->scene;
    double sizes[MAX_LIGHTS];
    int count = 0;
    for (const Light *light = scene->lights; light < scene->lights + scene->light_count; light++) {
        Vec3 position = vec3_sub(light->position, scene->camera.position);
        if (light->is_shadow != shadows) continue;
        if (!shadows && !view_sees(&frame->view, position, light->radius)) continue;
        double size = light->radius / (vec3_length(position) + 1);
        if (count == capacity && size <= sizes[count - 1]) continue;
        int slot = count < capacity ? count++ : count - 1;
        for (; slot > 0 && sizes[slot - 1] < size; slot--) {
            sizes[slot] = sizes[slot - 1];
            memcpy(slots[slot], slots[slot - 1], sizeof slots[slot]);
        }
        sizes[slot] = size;
        slots[slot][0] = vector(position, light->radius);
        slots[slot][1] = color(light->color, light->color.a);
    }
    return count;
}

static void pack_glooms(const Scene *scene, FrameBlock *block) {
    float strengths[SCENE_MAX_GLOOMS] = {0};
    for (size_t i = 0; i < scene->gloom_count; i++) {
        const Gloom *gloom = &scene->glooms[i];
        Vec3 position = vec3_sub(gloom->position, scene->camera.position);
        block->glooms[i] = (Packed){position.x, position.z, gloom->radius, gloom->cleared};
        strengths[i] = gloom->strength;
    }
    memcpy(&block->gloom_strengths, strengths, sizeof strengths);
    block->gloom_count.x = scene->gloom_count;
}

FrameBlock frame_block_make(const Frame *frame, const View *view) {
    const Camera *camera = &frame->scene->camera;
    const Sky *sky = &frame->scene->sky;
    const Preset *preset = &PRESETS[frame->quality];
    double tangent = tan(camera->fov / 2), width = frame->stats.width, height = frame->stats.height;
    FrameBlock block = {
        .camera_position = vector(camera->position, frame->scene->time),
        .camera_right = vector(camera->right, tangent * width / height),
        .camera_up = vector(camera->up, tangent),
        .camera_forward = vector(camera->forward, 2 * tangent / height),
        .sun_direction = vector(sky->sun, sky->stars),
        .light_direction = vector(sky->light, sky->exposure),
        .sun_color = color(sky->sun_color, sky->sun_strength),
        .shade_color = color(sky->shade, sky->haze),
        .zenith = color(sky->zenith, frame->cascades[0].least_radius),
        .middle = color(sky->middle, frame->cascades[1].least_radius),
        .horizon = color(sky->horizon, 0),
        .far_horizon = color(sky->far_horizon, 0),
        .cloud_color = color(sky->cloud_color, sky->cloud_height - camera->position.y),
        .cloud_shade = color(sky->cloud_shade, sky->clouds),
        .screen = {width, height, preset->shadow_size, preset->cloud_detail},
    };
    block.horizon.w = choose_lights(frame, false, block.lights, MAX_LIGHTS);
    block.far_horizon.w = choose_lights(frame, true, block.ground_shadows, MAX_GROUND_SHADOWS);
    pack_glooms(frame->scene, &block);
    memcpy(block.view_projection, view->projection.matrix, sizeof block.view_projection);
    for (int i = 0; i < MAX_CASCADES; i++)
        memcpy(block.shadow_matrices[i], frame->cascades[i].projection.matrix,
               sizeof block.shadow_matrices[i]);
    return block;
}
