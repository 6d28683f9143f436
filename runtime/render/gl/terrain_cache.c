#include "render/gl/terrain_cache.h"

#include "render/gl/target.h"
#include "render/land/relief.h"
#include "render/scene.h"

enum { MIP_LEVELS = 6, FRAMES_KEPT = 30 };

#define SUN_STEP 0.004 // radians that the sun moves before shadows are made again

// There is a texel for the last sample too.
static int blocks_across(const Terrain *terrain) {
    return terrain->cells / TILE_CELLS + 1;
}

static GLuint new_texture(GLenum format, int side, int levels) {
    GLuint texture = new_texture_2d(GL_CLAMP_TO_EDGE);
    for (int level = 0; level < levels; level++)
        glTexImage2D(GL_TEXTURE_2D, level, (GLint)format, side >> level, side >> level, 0, GL_RGBA,
                     GL_UNSIGNED_BYTE, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, levels - 1);
    if (levels > 1) glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    return texture;
}

static void upload_texels(GLuint texture, Texel *texels, int x, int z) {
    glBindTexture(GL_TEXTURE_2D, texture);
    for (int level = 0, side = TILE_CELLS; level < MIP_LEVELS; level++, side /= 2) {
        glTexSubImage2D(GL_TEXTURE_2D, level, x * side, z * side, side, side, GL_RGBA,
                        GL_UNSIGNED_BYTE, texels);
        texels_halve(texels, side);
    }
}

static void upload_block(const TerrainTextures *entry, const Landscape *landscape, int x, int z) {
    static ReliefBlock block;
    relief_make_block(landscape, &entry->draw, x, z, &block);
    glBindTexture(GL_TEXTURE_2D, entry->heights);
    glTexSubImage2D(GL_TEXTURE_2D, 0, x * TILE_CELLS, z * TILE_CELLS, TILE_CELLS, TILE_CELLS,
                    GL_RED, GL_FLOAT, block.heights);
    upload_texels(entry->relief, block.relief, x, z);
    if (entry->draw.terrain->has_paint) upload_texels(entry->paint, block.paint, x, z);
}

static bool differs_near(const Terrain *before, const Terrain *after, int x, int z) {
    int last = after->tiles_across - 1;
    for (int i = 0; i < 9; i++) {
        int tile = clamp_index(z + i / 3 - 1, last) * (last + 1) + clamp_index(x + i % 3 - 1, last);
        if (before->tiles[tile]->digest != after->tiles[tile]->digest) return true;
    }
    return false;
}

// `before` is what the textures hold, or NULL if that is of no use.
static void upload_changes(TerrainTextures *entry, const Landscape *landscape,
                           const Terrain *before, bool edges) {
    const Terrain *terrain = entry->draw.terrain;
    int across = blocks_across(terrain), far_edge = (terrain->cells - RELIEF_REACH) / TILE_CELLS;
    if (!entry->heights) {
        entry->heights = new_texture(GL_R32F, across * TILE_CELLS, 1);
        entry->relief = new_texture(GL_RGBA8, across * TILE_CELLS, MIP_LEVELS);
    }
    if (terrain->has_paint && !entry->paint)
        entry->paint = new_texture(GL_RGBA8, across * TILE_CELLS, MIP_LEVELS);
    for (int z = 0; z < across; z++)
        for (int x = 0; x < across; x++)
            if (!before || (edges && (!x || !z || x >= far_edge || z >= far_edge)) ||
                (before != terrain && differs_near(before, terrain, x, z)))
                upload_block(entry, landscape, x, z);
}

static void upload_shadow(TerrainTextures *entry, const Landscape *landscape, Vec3 to_sun) {
    hill_shadow_make(&entry->shadow, landscape, &entry->draw, to_sun);
    entry->to_sun = to_sun;
    if (!entry->hill_shadow) entry->hill_shadow = new_texture_2d(GL_CLAMP_TO_EDGE);
    glBindTexture(GL_TEXTURE_2D, entry->hill_shadow);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R32F, entry->shadow.side, entry->shadow.side, 0, GL_RED,
                 GL_FLOAT, entry->shadow.depths);
}

static uint64_t digest_neighbours(const Landscape *landscape, const TerrainDraw *draw) {
    uint64_t sum = 0;
    double size = draw->terrain->layout.size * 1.01;
    for (size_t i = 0; i < landscape->terrains.count; i++) {
        const TerrainDraw *other = &landscape->terrains.at[i];
        Vec3 offset = vec3_sub(other->corner, draw->corner);
        if (other == draw || maximum(offset.x, offset.z) > size ||
            minimum(offset.x, offset.z) < -other->terrain->layout.size * 1.01)
            continue;
        Hash hash = {other->terrain->digest};
        hash_vec3(&hash, offset);
        sum += hash.value;
    }
    return sum;
}

// What only the sun or a neighbour has changed can wait, so one such terrain is done in each frame.
static void refresh(TerrainTextures *entry, const Landscape *landscape, const TerrainDraw *draw,
                    Vec3 to_sun, bool *may_catch_up) {
    Terrain *before = entry->draw.terrain, *terrain = terrain_retain(draw->terrain);
    entry->draw = (TerrainDraw){terrain, .corner = draw->corner};
    uint64_t neighbours = digest_neighbours(landscape, draw);
    bool edges = neighbours != entry->neighbours;
    bool is_new = !before || before->digest != terrain->digest;
    if (is_new || (*may_catch_up && (edges || vec3_distance(to_sun, entry->to_sun) > SUN_STEP))) {
        bool is_alike = before && before->spacing == terrain->spacing &&
                        before->has_paint >= terrain->has_paint;
        upload_changes(entry, landscape, is_alike ? before : NULL, edges);
        upload_shadow(entry, landscape, to_sun);
        entry->neighbours = neighbours;
        *may_catch_up &= is_new;
    }
    terrain_release(before);
}

static int claim(TerrainCache *cache, const Terrain *terrain, bool exact) {
    for (size_t i = 0; i < cache->entries.count; i++) {
        TerrainTextures *entry = &cache->entries.at[i];
        if (entry->last_frame == cache->frame) continue;
        const Terrain *held = entry->draw.terrain;
        // Another view of a split screen may still want it, unless this is an edit of it.
        bool is_spare = entry->last_frame + SCENE_MAX_VIEWS < cache->frame ||
                        vec3_distance(terrain_corner(held), terrain_corner(terrain)) == 0;
        if (exact ? held->digest != terrain->digest : held->cells != terrain->cells || !is_spare)
            continue;
        entry->last_frame = cache->frame;
        return (int)i;
    }
    if (exact) return -1;
    LIST_PUSH(cache->entries, (TerrainTextures){.last_frame = cache->frame});
    return (int)cache->entries.count - 1;
}

static void release_entry(TerrainTextures *entry) {
    terrain_release(entry->draw.terrain);
    hill_shadow_free(&entry->shadow);
    glDeleteTextures(4,
                     (GLuint[]){entry->heights, entry->relief, entry->paint, entry->hill_shadow});
}

void terrain_cache_update(TerrainCache *cache, const Landscape *landscape, Vec3 to_sun) {
    cache->frame++;
    for (size_t i = cache->entries.count; i-- > 0;) {
        if (cache->entries.at[i].last_frame + FRAMES_KEPT > cache->frame) continue;
        release_entry(&cache->entries.at[i]);
        cache->entries.at[i] = cache->entries.at[--cache->entries.count];
    }
    size_t count = cache->draw_count = landscape->terrains.count;
    const TerrainDraw *draws = landscape->terrains.at;
    for (size_t i = 0; i < count; i++) cache->of_draw[i] = claim(cache, draws[i].terrain, true);
    bool may_catch_up = true;
    // It starts further on in each frame, so that a moving sun reaches every terrain.
    for (size_t turn = 0; turn < count; turn++) {
        size_t i = (turn + cache->frame) % count;
        if (cache->of_draw[i] < 0) cache->of_draw[i] = claim(cache, draws[i].terrain, false);
        refresh(&cache->entries.at[cache->of_draw[i]], landscape, &draws[i], to_sun, &may_catch_up);
    }
}

void terrain_cache_free(TerrainCache *cache) {
    for (size_t i = 0; i < cache->entries.count; i++) release_entry(&cache->entries.at[i]);
    memory_free(cache->entries.at);
}

void terrain_textures_use(const TerrainTextures *entry, GLuint program, Vec3 camera) {
    const Terrain *terrain = entry->draw.terrain;
    bind_texture(UNIT_HEIGHTS, entry->heights);
    bind_texture(UNIT_RELIEF, entry->relief);
    bind_texture(UNIT_PAINT, terrain->has_paint ? entry->paint : 0);
    bind_texture(UNIT_HILL_SHADOW, entry->hill_shadow);
    Vec3 corner = vec3_sub(entry->draw.corner, camera);
    glUniform4f(glGetUniformLocation(program, "land_corner"), corner.x, corner.y, corner.z,
                terrain->spacing);
    glUniform4f(glGetUniformLocation(program, "land_grid"), terrain->cells,
                blocks_across(terrain) * TILE_CELLS, entry->shadow.stride, entry->shadow.side);
}

const TerrainTextures *terrain_cache_under(const TerrainCache *cache, Vec3 point) {
    for (size_t i = 0; i < cache->draw_count; i++) {
        const TerrainTextures *entry = terrain_cache_entry(cache, i);
        Vec3 local = vec3_sub(point, entry->draw.corner);
        if (terrain_covers(entry->draw.terrain, local.x, local.z)) return entry;
    }
    return NULL;
}

double terrain_cache_shade(const TerrainCache *cache, Vec3 centre, double radius) {
    const TerrainTextures *entry = terrain_cache_under(cache, centre);
    return entry ? hill_shadow_at(&entry->shadow, vec3_sub(centre, entry->draw.corner), radius) : 0;
}
