#include "render/gl/terrain_pass.h"

#include "render/land/grain_map.h"

typedef struct {
    TerrainPass *pass;
    const View *view;
    const Terrain *terrain;
    Vec3 corner;         // from the camera
    int patch_level;     // of the blocks that the finest patches cover
    double fine_reach;   // metres within which those are used
    double altitude;     // of the camera above all terrain
    double hidden_below; // by deep water, from the camera
} Choice;

void terrain_pass_close(TerrainPass *pass) {
    terrain_cache_free(&pass->cache);
    memory_free(pass->patches.at);
    memory_free(pass->walls.at);
}

// Trilinear filtering doubles the cost of a fetch in software, so the low preset goes without.
static void smooth_between_levels(int unit, const Frame *frame) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                    frame->quality == QUALITY_LOW ? GL_LINEAR_MIPMAP_NEAREST
                                                  : GL_LINEAR_MIPMAP_LINEAR);
    glActiveTexture(GL_TEXTURE0);
}

void terrain_pass_begin(TerrainPass *pass, const Frame *frame) {
    const Landscape *landscape = &frame->scene->landscape;
    terrain_cache_update(&pass->cache, landscape, frame->scene->sky.light);
    if (!landscape->terrains.count && !landscape->waters.count) return;
    if (!pass->has_grain) {
        uint8_t *texels = grain_map_new();
        upload_pattern(UNIT_GRAIN, texels, GRAIN_MAP_SIZE);
        memory_free(texels);
        pass->has_grain = true;
    }
    smooth_between_levels(UNIT_GRAIN, frame);
}

// The sides are numbered as shaders/terrain.vert expects.
static void add_walls(const Choice *choice, GridPatch patch, int level, int x, int z) {
    int last = terrain_blocks_across(choice->terrain, level) - 1;
    const bool is_at_edge[] = {z == 0, x == last, z == last, x == 0};
    for (int side = 0; side < 4; side++) {
        patch.numbers[3] = (float)side;
        if (is_at_edge[side]) LIST_PUSH(choice->pass->walls, patch);
    }
}

static void choose_patches(const Choice *choice, int level, int x, int z) {
    const Terrain *terrain = choice->terrain;
    int last = terrain_blocks_across(terrain, level) - 1;
    if (x > last || z > last) return;
    // A coarser surface may lie anywhere within the range of the block above.
    int above = level < terrain->top_level;
    HeightRange range = terrain_block_range(terrain, level + above, x >> above, z >> above);
    bool has_walls = !terrain->has_holes && (!x || !z || x == last || z == last);
    double width = terrain->spacing * (1 << level);
    Vec3 low = vec3_add(choice->corner,
                        vec3(x * width, has_walls ? terrain_base(terrain) : range.low, z * width));
    Vec3 high = vec3(low.x + width, choice->corner.y + range.high, low.z + width);
    if (high.y < choice->hidden_below || !view_sees_box(choice->view, low, high)) return;

    Vec3 nearest = vec3(clamp(0, low.x, high.x), choice->altitude, clamp(0, low.z, high.z));
    int stride = level > choice->patch_level ? 1 << (level - choice->patch_level) : 1;
    if (stride > 1 && vec3_length(nearest) < choice->fine_reach * stride / 2) {
        int nearest_quarter = (low.x + high.x < 0) | (low.z + high.z < 0) << 1;
        for (int i = 0; i < 4; i++) {
            int quarter = i ^ nearest_quarter;
            choose_patches(choice, level - 1, 2 * x + (quarter & 1), 2 * z + (quarter >> 1));
        }
        return;
    }
    GridPatch patch = {{(float)(x << level), (float)(z << level), (float)stride, -1}};
    LIST_PUSH(choice->pass->patches, patch);
    if (has_walls) add_walls(choice, patch, level, x, z);
}

// A mask rises from 0 to 1 as value · scale + offset does.
static void set_edges(float numbers[4], Interval interval, double blend) {
    double scale = 1 / maximum(blend, 1e-4);
    numbers[0] = scale;
    numbers[1] = clamp(0.5 - interval.low * scale, -1e12, 1e12);
    numbers[2] = -scale;
    numbers[3] = clamp(0.5 + interval.high * scale, -1e12, 1e12);
}

// As shaders/terrain_layers.glsl reads them.
static void set_layers(GLuint program, const TerrainMaterial *material) {
    struct {
        Color color, second_color;
        float heights[4], slopes[4], paint[4], image[4];
    } layers[TERRAIN_LAYER_LIMIT] = {0};
    float image_scales[TERRAIN_TEXTURE_LIMIT] = {0};
    double cliff = PI / 2;
    for (int i = 0; i < material->layer_count; i++) {
        const TerrainLayer *layer = &material->layers[i];
        if (layer->slopes.low > 0) cliff = minimum(cliff, layer->slopes.low);
        layers[i].color = layer->color;
        layers[i].color.a = layer->strata;
        layers[i].second_color = layer->second_color;
        layers[i].second_color.a = layer->bumps;
        set_edges(layers[i].heights, layer->heights, layer->height_blend);
        set_edges(layers[i].slopes, layer->slopes, layer->slope_blend);
        layers[i].paint[layer->paint < 0 ? 3 : layer->paint] = layer->opacity;
        if (layer->texture < 0) continue;
        layers[i].image[layer->texture] = 1;
        image_scales[layer->texture] = 1 / layer->texture_size;
        glActiveTexture(GL_TEXTURE0 + UNIT_MAPS + layer->texture);
        texture_bind(material->textures[layer->texture]);
    }
    glActiveTexture(GL_TEXTURE0);
    glUniform4fv(glGetUniformLocation(program, "layers"), TERRAIN_LAYER_LIMIT * 6,
                 (const float *)layers);
    glUniform2f(glGetUniformLocation(program, "cliff_slope"), cliff, cos(cliff));
    glUniform1i(glGetUniformLocation(program, "layer_count"), material->layer_count);
    glUniform4fv(glGetUniformLocation(program, "image_scales"), 1, image_scales);
}

// One altitude serves all terrains, so that neighbours choose the same detail where they meet.
static double altitude_above(const Scene *scene) {
    double top = -INFINITY;
    for (size_t i = 0; i < scene->landscape.terrains.count; i++) {
        const TerrainDraw *draw = &scene->landscape.terrains.at[i];
        top = maximum(top, draw->corner.y + draw->terrain->range.high);
    }
    return maximum(scene->camera.position.y - top, 0);
}

static double hidden_below(const Scene *scene) {
    double height = -INFINITY;
    for (size_t i = 0; i < scene->landscape.waters.count; i++) {
        const WaterDraw *draw = &scene->landscape.waters.at[i];
        double level = draw->water.position.y - scene->camera.position.y;
        if (water_is_sea(&draw->water) && level < -draw->water.wave_height)
            height = maximum(height, level - draw->water.wave_height - draw->clarity);
    }
    return height;
}

static void draw_terrain(const Choice *choice, Frame *frame, size_t index, bool is_casting) {
    TerrainPass *pass = choice->pass;
    const TerrainMaterial *material = frame->scene->landscape.terrains.at[index].material;
    if (!material) material = terrain_material_default();
    unsigned variant = VARIANT_OPAQUE | (choice->terrain->has_holes ? VARIANT_CUT_OUT : 0) |
                       (material->texture_count && !is_casting ? VARIANT_TEXTURED : 0);
    GLuint program = frame_use(frame, is_casting ? SHADER_TERRAIN_DEPTH : SHADER_TERRAIN, variant);
    if (!program) return;
    terrain_textures_use(terrain_cache_entry(&pass->cache, index), program,
                         frame->scene->camera.position);
    smooth_between_levels(UNIT_RELIEF, frame);
    int cells = 1 << choice->patch_level;
    glUniform4f(glGetUniformLocation(program, "land_detail"), cells, choice->fine_reach,
                choice->altitude, terrain_base(choice->terrain));
    if (!is_casting) set_layers(program, material);
    // From a cave, the ground is seen from below.
    (choice->terrain->has_holes ? glDisable : glEnable)(GL_CULL_FACE);
    patch_grid_draw(&pass->grid, frame, cells, cells, &pass->patches);
    if (!is_casting) patch_grid_draw(&pass->grid, frame, cells, 1, &pass->walls);
}

void terrain_pass_draw(TerrainPass *pass, Frame *frame, const View *view, bool is_casting) {
    const Scene *scene = frame->scene;
    if (!scene->landscape.terrains.count) return;
    const Preset *preset = &PRESETS[frame->quality];
    Choice choice = {pass, view, .patch_level = preset->terrain_patch_level,
                     .altitude = altitude_above(scene), .hidden_below = hidden_below(scene)};
    frame_set_surface(frame, NULL, BLEND_OPAQUE);
    glFrontFace(GL_CCW);
    for (size_t i = 0; i < scene->landscape.terrains.count; i++) {
        const TerrainDraw *draw = &scene->landscape.terrains.at[i];
        choice.terrain = draw->terrain;
        choice.corner = vec3_sub(draw->corner, scene->camera.position);
        choice.fine_reach = preset->terrain_detail * draw->terrain->spacing;
        pass->patches.count = pass->walls.count = 0;
        choose_patches(&choice, draw->terrain->top_level, 0, 0);
        if (pass->patches.count) draw_terrain(&choice, frame, i, is_casting);
    }
    glDisable(GL_CULL_FACE);
}
