// The textures of the terrains that are being drawn. A terrain that is new takes over the textures
// of one that has gone, and only the parts that differ are made again. So an edit costs little.
#pragma once

#include "render/land/hill_shadow.h"

#include <glad/gl.h>

typedef struct {
    TerrainDraw draw; // as last drawn. It holds a reference to the terrain alone
    GLuint heights, relief, paint, hill_shadow;
    HillShadow shadow;
    Vec3 to_sun;
    uint64_t neighbours; // a digest of the other terrains that touch it
    uint64_t last_frame;
} TerrainTextures;

typedef struct {
    LIST(TerrainTextures) entries;
    int of_draw[SCENE_MAX_TERRAINS]; // the entry for each of the landscape's terrains
    size_t draw_count;
    uint64_t frame;
} TerrainCache;

void terrain_cache_update(TerrainCache *cache, const Landscape *landscape, Vec3 to_sun);
void terrain_cache_free(TerrainCache *cache);

static inline const TerrainTextures *terrain_cache_entry(const TerrainCache *cache, size_t draw) {
    return &cache->entries.at[cache->of_draw[draw]];
}

// Binds the textures, and sets the uniforms of shaders/land.glsl.
void terrain_textures_use(const TerrainTextures *entry, GLuint program, Vec3 camera);

const TerrainTextures *terrain_cache_under(const TerrainCache *cache, Vec3 point); // or NULL
// From 0 in the sun to 1 in a hill's shadow, for a ball in the world.
double terrain_cache_shade(const TerrainCache *cache, Vec3 centre, double radius);
