#include "render/gl/sky_pass.h"

#include "base/memory.h"
#include "render/cloud_map.h"

// shaders/clouds.glsl has the same numbers.
enum { CLOUD_CELLS = 8, BILLOW_HEIGHT = 90 };
enum { SMALLEST_TILE = 64, LARGEST_TILE = 8192 };

void sky_pass_open(void) {
    uint8_t *texels = cloud_map_new();
    upload_pattern(UNIT_CLOUDS, texels, CLOUD_MAP_SIZE);
    memory_free(texels);
}

void sky_pass_close(SkyPass *pass) {
    memory_free(pass->tiles.at);
}

// Tiles are fixed in the world and split as they come near, so that billows keep their shape.
static void add_tiles(SkyPass *pass, const Frame *frame, double x, double z, double width) {
    double top = frame->scene->sky.cloud_height - frame->scene->camera.position.y, half = width / 2;
    Vec3 middle = vec3(x + half, top - BILLOW_HEIGHT / 2.0, z + half);
    if (!view_sees(&frame->view, middle, vec3_length(vec3(half, BILLOW_HEIGHT / 2.0, half))))
        return;
    Vec3 nearest = vec3(clamp(0, x, x + width), top, clamp(0, z, z + width));
    if (width > SMALLEST_TILE &&
        vec3_length(nearest) < width * PRESETS[frame->quality].cloud_detail) {
        int nearest_quarter = (middle.x < 0) | (middle.z < 0) << 1;
        for (int i = 0; i < 4; i++) {
            int quarter = i ^ nearest_quarter;
            add_tiles(pass, frame, x + (quarter & 1) * half, z + (quarter >> 1) * half, half);
        }
    } else {
        LIST_PUSH(pass->tiles, (GridPatch){{x, z, width, 0}});
    }
}

static void draw_clouds(SkyPass *pass, Frame *frame) {
    Vec3 camera = frame->scene->camera.position;
    double x = -remainder(camera.x, LARGEST_TILE), z = -remainder(camera.z, LARGEST_TILE);
    pass->tiles.count = 0;
    add_tiles(pass, frame, x - 2 * LARGEST_TILE, z - 2 * LARGEST_TILE, 4 * LARGEST_TILE);
    if (!frame_use(frame, SHADER_CLOUDS, VARIANT_OPAQUE)) return;
    glFrontFace(GL_CCW);
    glEnable(GL_CULL_FACE);
    patch_grid_draw(&pass->grid, frame, CLOUD_CELLS, CLOUD_CELLS, &pass->tiles);
    glDisable(GL_CULL_FACE);
}

void sky_pass_draw(SkyPass *pass, Frame *frame) {
    frame_set_surface(frame, NULL, BLEND_OPAQUE);
    if (frame->scene->sky.clouds) draw_clouds(pass, frame);
    glDepthMask(GL_FALSE);
    if (frame_use(frame, SHADER_SKY, VARIANT_OPAQUE)) frame_fill_screen(frame);
}
