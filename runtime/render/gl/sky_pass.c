#include "render/gl/sky_pass.h"

#include "base/memory.h"
#include "render/attributes.h"
#include "render/cloud_map.h"

#include <string.h>

// shaders/clouds.glsl has the same numbers.
enum { TILE_CELLS = 8, BILLOW_HEIGHT = 90 };
enum { SMALLEST_TILE = 64, LARGEST_TILE = 8192, TILE_INDICES = TILE_CELLS * TILE_CELLS * 6 };

static void upload_cloud_map(void) {
    uint8_t *texels = cloud_map_new();
    glActiveTexture(GL_TEXTURE0 + UNIT_CLOUDS);
    new_texture_2d(GL_REPEAT);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, CLOUD_MAP_SIZE, CLOUD_MAP_SIZE, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, texels);
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    glActiveTexture(GL_TEXTURE0);
    memory_free(texels);
}

void sky_pass_open(SkyPass *pass) {
    upload_cloud_map();
    // The shader finds a vertex's place in the grid from its index.
    uint16_t indices[TILE_INDICES];
    for (int cell = 0; cell < TILE_CELLS * TILE_CELLS; cell++) {
        uint16_t a = cell + cell / TILE_CELLS, b = a + TILE_CELLS + 1;
        memcpy(indices + cell * 6, (uint16_t[]){a, b, b + 1, a, b + 1, a + 1}, sizeof(uint16_t[6]));
    }
    GLuint index_buffer;
    glGenVertexArrays(1, &pass->vertex_array);
    glBindVertexArray(pass->vertex_array);
    glGenBuffers(1, &index_buffer);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, index_buffer);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, sizeof indices, indices, GL_STATIC_DRAW);
    glGenBuffers(1, &pass->tile_buffer);
    glBindBuffer(GL_ARRAY_BUFFER, pass->tile_buffer);
    set_attribute(0, 3, GL_FLOAT, sizeof pass->tiles[0], 0);
    glVertexAttribDivisor(0, 1);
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
    } else if (pass->tile_count < MAX_CLOUD_TILES) {
        memcpy(pass->tiles[pass->tile_count++], (float[]){x, z, width}, sizeof pass->tiles[0]);
    }
}

static void draw_clouds(SkyPass *pass, Frame *frame) {
    Vec3 camera = frame->scene->camera.position;
    double x = -remainder(camera.x, LARGEST_TILE), z = -remainder(camera.z, LARGEST_TILE);
    pass->tile_count = 0;
    add_tiles(pass, frame, x - 2 * LARGEST_TILE, z - 2 * LARGEST_TILE, 4 * LARGEST_TILE);
    if (!pass->tile_count || !frame_use(frame, SHADER_CLOUDS, VARIANT_OPAQUE)) return;
    glBindVertexArray(pass->vertex_array);
    stream_buffer(GL_ARRAY_BUFFER, pass->tile_buffer, pass->tiles,
                  pass->tile_count * sizeof pass->tiles[0]);
    glFrontFace(GL_CCW);
    glEnable(GL_CULL_FACE);
    glDrawElementsInstanced(GL_TRIANGLES, TILE_INDICES, GL_UNSIGNED_SHORT, NULL, pass->tile_count);
    glDisable(GL_CULL_FACE);
    frame_count_draw(frame, (size_t)pass->tile_count * TILE_INDICES / 3);
}

void sky_pass_draw(SkyPass *pass, Frame *frame) {
    frame_set_surface(frame, NULL, BLEND_OPAQUE);
    if (frame->scene->sky.clouds) draw_clouds(pass, frame);
    glDepthMask(GL_FALSE);
    if (frame_use(frame, SHADER_SKY, VARIANT_OPAQUE)) frame_fill_screen(frame);
}
