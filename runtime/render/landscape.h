// What the draw list holds of terrain, water and scattered things.
#pragma once

#include "base/transform.h"
#include "render/material.h"
#include "render/mesh.h"
#include "terrain/scatter.h"
#include "terrain/water.h"

enum { TERRAIN_LAYER_LIMIT = 8, TERRAIN_TEXTURE_LIMIT = 4 };
enum { SCENE_MAX_TERRAINS = 256, SCENE_MAX_WATERS = 64, SCENE_MAX_SCATTERS = 4096 };

// scripts/types/terrain.lua describes each.
typedef struct {
    Color color, second_color;
    Interval heights, slopes;
    double height_blend, slope_blend, strata, texture_size, bumps, opacity;
    int paint;   // a channel, or −1
    int texture; // among the material's, or −1
} TerrainLayer;

typedef struct {
    Resource resource;
    TerrainLayer layers[TERRAIN_LAYER_LIMIT];
    Texture *textures[TERRAIN_TEXTURE_LIMIT];
    int layer_count, texture_count;
} TerrainMaterial;

typedef struct {
    Terrain *terrain;
    TerrainMaterial *material; // optional
    Vec3 corner;               // where the terrain's (0, 0, 0) is in the world
} TerrainDraw;

typedef struct {
    Water water;
    double time, clarity, foam;
    Color shallow, deep;
} WaterDraw;

typedef struct {
    Scatter *scatter;
    Vec3 corner;
    Mesh *mesh, *far_mesh; // the second is optional
    Material *material;
    Transform part; // of the mesh within each item
    Color color, second_color;
    double range, wind;
    double item_radius; // about its origin, before scaling; the parts of a model share one
} ScatterDraw;

// Zeroed, it is empty. It holds a reference to all that it points to.
typedef struct {
    LIST(TerrainDraw) terrains;
    LIST(WaterDraw) waters;
    LIST(ScatterDraw) scatters;
    struct {
        size_t terrains, waters, scatters;
    } kept; // so many outlast landscape_clear
} Landscape;

TerrainMaterial *terrain_material_new(Error *error); // with no layers
TerrainLayer terrain_layer_default(void);
const TerrainMaterial *terrain_material_default(void); // grass and rock

bool landscape_add_terrain(Landscape *landscape, TerrainDraw draw, Error *error);
bool landscape_add_water(Landscape *landscape, const WaterDraw *draw, Error *error);
bool landscape_add_scatter(Landscape *landscape, const ScatterDraw *draw, Error *error);
void landscape_clear(Landscape *landscape);
void landscape_free(Landscape *landscape);

// The height of whichever terrain covers a place in the world. False if none does.
bool landscape_height(const Landscape *landscape, double x, double z, double *height);
