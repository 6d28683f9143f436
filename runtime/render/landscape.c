#include "render/landscape.h"

static void release_textures(void *resource) {
    TerrainMaterial *material = resource;
    for (int i = 0; i < material->texture_count; i++) resource_release(material->textures[i]);
}

TerrainMaterial *terrain_material_new(Error *error) {
    return resource_new(sizeof(TerrainMaterial), 0, release_textures, error);
}

TerrainLayer terrain_layer_default(void) {
    return (TerrainLayer){COLOR_WHITE,        COLOR_WHITE,         ANY_VALUE,    ANY_VALUE,
                          .height_blend = 10, .slope_blend = 0.12, .bumps = 0.3, .texture_size = 10,
                          .opacity = 1,       .paint = -1,         .texture = -1};
}

const TerrainMaterial *terrain_material_default(void) {
    static TerrainMaterial material = {.layer_count = 2};
    TerrainLayer *grass = &material.layers[0], *rock = &material.layers[1];
    *grass = *rock = terrain_layer_default();
    grass->color = color_from_hex(0x4f7d45);
    grass->second_color = color_from_hex(0x93a455);
    rock->color = color_from_hex(0x77707a);
    rock->second_color = color_from_hex(0xa39485);
    rock->slopes.low = 0.62;
    rock->strata = 0.5;
    rock->bumps = 0.8;
    return &material;
}

static bool check_room(size_t used, size_t limit, const char *what, Error *error) {
    return used < limit || fail(error, "a frame may hold at most %zu %s", limit, what);
}

bool landscape_add_terrain(Landscape *landscape, TerrainDraw draw, Error *error) {
    if (!check_room(landscape->terrains.count, SCENE_MAX_TERRAINS, "terrains", error)) return false;
    terrain_retain(draw.terrain);
    resource_retain(draw.material);
    LIST_PUSH(landscape->terrains, draw);
    return true;
}

bool landscape_add_water(Landscape *landscape, const WaterDraw *draw, Error *error) {
    if (!check_room(landscape->waters.count, SCENE_MAX_WATERS, "waters", error)) return false;
    LIST_PUSH(landscape->waters, *draw);
    return true;
}

bool landscape_add_scatter(Landscape *landscape, const ScatterDraw *draw, Error *error) {
    if (!check_room(landscape->scatters.count, SCENE_MAX_SCATTERS, "scattered meshes", error))
        return false;
    scatter_retain(draw->scatter);
    resource_retain(draw->mesh);
    resource_retain(draw->far_mesh);
    resource_retain(draw->material);
    LIST_PUSH(landscape->scatters, *draw);
    return true;
}

void landscape_clear(Landscape *landscape) {
    for (size_t i = landscape->kept.terrains; i < landscape->terrains.count; i++) {
        terrain_release(landscape->terrains.at[i].terrain);
        resource_release(landscape->terrains.at[i].material);
    }
    for (size_t i = landscape->kept.scatters; i < landscape->scatters.count; i++) {
        const ScatterDraw *draw = &landscape->scatters.at[i];
        scatter_release(draw->scatter);
        resource_release(draw->mesh);
        resource_release(draw->far_mesh);
        resource_release(draw->material);
    }
    landscape->terrains.count = landscape->kept.terrains;
    landscape->waters.count = landscape->kept.waters;
    landscape->scatters.count = landscape->kept.scatters;
}

void landscape_free(Landscape *landscape) {
    landscape_clear(landscape);
    memory_free(landscape->terrains.at);
    memory_free(landscape->waters.at);
    memory_free(landscape->scatters.at);
    *landscape = (Landscape){0};
}

bool landscape_height(const Landscape *landscape, double x, double z, double *height) {
    for (size_t i = 0; i < landscape->terrains.count; i++) {
        const TerrainDraw *draw = &landscape->terrains.at[i];
        if (!terrain_covers(draw->terrain, x - draw->corner.x, z - draw->corner.z)) continue;
        *height =
            draw->corner.y + terrain_height(draw->terrain, x - draw->corner.x, z - draw->corner.z);
        return true;
    }
    return false;
}
