#include "render/gl/water_pass.h"

enum { PATCH_REACH = 3 }; // a patch splits when nearer than this many widths
enum { LARGEST_PATCH = 32768 };

typedef struct {
    WaterPass *pass;
    const Frame *frame;
    const WaterPart *part;
    double level, swell; // from the camera; and how far waves rise
    double smallest;
} Choice;

void water_pass_close(WaterPass *pass) {
    memory_free(pass->patches.at);
    memory_free(pass->parts.at);
}

static bool has_area(const WaterPart *part) {
    return part->left < part->right && part->top < part->bottom;
}

static WaterPart overlap_of(WaterPart a, WaterPart b) {
    return (WaterPart){maximum(a.left, b.left), maximum(a.top, b.top), minimum(a.right, b.right),
                       minimum(a.bottom, b.bottom), b.bed};
}

// Gives the terrain what it covers of each part that has no bed yet.
static void split_parts(WaterPass *pass, const TerrainTextures *bed, Vec3 camera) {
    Vec3 corner = vec3_sub(bed->draw.corner, camera);
    double size = bed->draw.terrain->layout.size;
    WaterPart land = {corner.x, corner.z, corner.x + size, corner.z + size, bed};
    for (size_t i = 0, count = pass->parts.count; i < count; i++) {
        WaterPart whole = pass->parts.at[i], over = overlap_of(whole, land);
        if (whole.bed || !has_area(&over)) continue;
        pass->parts.at[i] = over;
        const WaterPart rest[] = {{whole.left, whole.top, whole.right, over.top, NULL},
                                  {whole.left, over.bottom, whole.right, whole.bottom, NULL},
                                  {whole.left, over.top, over.left, over.bottom, NULL},
                                  {over.right, over.top, whole.right, over.bottom, NULL}};
        for (int side = 0; side < 4; side++)
            if (has_area(&rest[side])) LIST_PUSH(pass->parts, rest[side]);
    }
}

static bool is_dry(const Choice *choice, const WaterPart *area) {
    if (!choice->part->bed) return false;
    const TerrainDraw *bed = &choice->part->bed->draw;
    Vec3 corner = vec3_sub(bed->corner, choice->frame->scene->camera.position);
    HeightRange range = terrain_range_in(bed->terrain, area->left - corner.x, area->top - corner.z,
                                         area->right - corner.x, area->bottom - corner.z);
    return corner.y + range.low > choice->level + choice->swell;
}

static void choose_patches(const Choice *choice, double x, double z, double width) {
    WaterPart area = overlap_of((WaterPart){x, z, x + width, z + width, NULL}, *choice->part);
    if (!has_area(&area) ||
        !view_sees_box(&choice->frame->view,
                       vec3(area.left, choice->level - choice->swell, area.top),
                       vec3(area.right, choice->level + choice->swell, area.bottom)) ||
        is_dry(choice, &area))
        return;
    Vec3 nearest = vec3(clamp(0, x, x + width), choice->level, clamp(0, z, z + width));
    double half = width / 2;
    if (half >= choice->smallest && vec3_length(nearest) < width * PATCH_REACH) {
        for (int i = 0; i < 4; i++)
            choose_patches(choice, x + (i & 1) * half, z + (i >> 1) * half, half);
    } else {
        LIST_PUSH(choice->pass->patches, (GridPatch){{x, z, width, 0}});
    }
}

// Angles are wrapped here, in doubles, so that the waves stay smooth far out and late on.
static void set_water(GLuint program, const WaterDraw *draw, Vec3 camera) {
    float waves[WATER_WAVES][4];
    for (int i = 0; i < WATER_WAVES; i++) {
        const Wave *wave = &draw->water.waves[i];
        memcpy(waves[i],
               (float[]){wave->rate_x, wave->rate_z,
                         wrap_angle(wave_angle(wave, camera.x, camera.z, draw->time)),
                         wave->amplitude},
               sizeof waves[i]);
    }
    glUniform4fv(glGetUniformLocation(program, "waves"), WATER_WAVES, waves[0]);
    glUniform4f(glGetUniformLocation(program, "water"), draw->water.position.y - camera.y,
                draw->water.wave_length, draw->clarity, draw->foam);
    glUniform3fv(glGetUniformLocation(program, "shallow_color"), 1, &draw->shallow.r);
    glUniform3fv(glGetUniformLocation(program, "deep_color"), 1, &draw->deep.r);
}

static void draw_water(WaterPass *pass, Frame *frame, const TerrainCache *terrains,
                       const WaterDraw *draw) {
    const Water *water = &draw->water;
    Vec3 camera = frame->scene->camera.position, middle = vec3_sub(water->position, camera);
    pass->parts.count = 0;
    LIST_PUSH(pass->parts,
              (WaterPart){middle.x - water->width / 2, middle.z - water->length / 2,
                          middle.x + water->width / 2, middle.z + water->length / 2, NULL});
    for (size_t i = 0; i < terrains->draw_count; i++)
        split_parts(pass, terrain_cache_entry(terrains, i), camera);
    int cells = PRESETS[frame->quality].water_cells;
    Choice choice = {pass, frame, .level = middle.y, .swell = water->wave_height / 2,
                     .smallest = water->wave_height > 0 ? water->wave_length / 3 : 64};
    for (size_t i = 0; i < pass->parts.count; i++) {
        const WaterPart *part = choice.part = &pass->parts.at[i];
        pass->patches.count = 0;
        choose_patches(&choice, -remainder(camera.x, LARGEST_PATCH) - 2 * LARGEST_PATCH,
                       -remainder(camera.z, LARGEST_PATCH) - 2 * LARGEST_PATCH, 4 * LARGEST_PATCH);
        if (!pass->patches.count) continue;
        GLuint program =
            frame_use(frame, SHADER_WATER, VARIANT_OPAQUE | (part->bed ? VARIANT_ON_LAND : 0));
        if (!program) continue;
        set_water(program, draw, camera);
        glUniform1i(glGetUniformLocation(program, "patch_cells"), cells);
        glUniform4f(glGetUniformLocation(program, "water_part"), part->left, part->top, part->right,
                    part->bottom);
        if (part->bed) terrain_textures_use(part->bed, program, camera);
        (part->bed ? glEnable : glDisable)(GL_BLEND);
        patch_grid_draw(&pass->grid, frame, cells, cells, &pass->patches);
    }
}

void water_pass_draw(WaterPass *pass, Frame *frame, const TerrainCache *terrains) {
    const Landscape *landscape = &frame->scene->landscape;
    if (!landscape->waters.count) return;
    frame_set_surface(frame, NULL, BLEND_OPAQUE);
    // The opacity is a second output, since the first one's alpha makes the sun's glint bloom.
    glBlendFunc(GL_SRC1_ALPHA, GL_ONE_MINUS_SRC1_ALPHA);
    // Far off, the depth buffer cannot tell shallow water from its bed.
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(0, -2);
    for (size_t i = 0; i < landscape->waters.count; i++)
        draw_water(pass, frame, terrains, &landscape->waters.at[i]);
    glDisable(GL_POLYGON_OFFSET_FILL);
    glDisable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ZERO);
}
