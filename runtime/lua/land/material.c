// terrain.material
#include "lua/land/land.h"

#include <stdio.h>

static const char FUNCTION[] = "terrain.material";

const Class TERRAIN_MATERIAL_CLASS = {"terrain material", sizeof(void *),
                                      .destroy = release_handle};

static int add_texture(lua_State *L, TerrainMaterial *material, Texture *texture) {
    if (material->texture_count == TERRAIN_TEXTURE_LIMIT)
        raise_error(L, "%s: at most %d layers can have a texture", FUNCTION, TERRAIN_TEXTURE_LIMIT);
    material->textures[material->texture_count] = resource_retain(texture);
    return material->texture_count++;
}

static TerrainLayer read_layer(lua_State *L, int index, const char *what,
                               TerrainMaterial *material) {
    static const Option OPTIONS[] = {OPTION_OTHER("color"),
                                     OPTION_OTHER("second_color"),
                                     OPTION_OTHER("texture"),
                                     HEIGHT_OPTIONS(TerrainLayer, heights),
                                     SLOPE_OPTIONS(TerrainLayer),
                                     OPTION_RANGE(TerrainLayer, height_blend, 0, 1e6),
                                     OPTION_RANGE(TerrainLayer, slope_blend, 0, SLOPE_LIMIT),
                                     OPTION_RANGE(TerrainLayer, strata, 0, 1),
                                     OPTION_RANGE(TerrainLayer, bumps, 0, 1),
                                     OPTION_RANGE(TerrainLayer, opacity, 0, 1),
                                     OPTION_RANGE(TerrainLayer, texture_size, 0.01, 1e6),
                                     OPTION_CHOICE(TerrainLayer, paint, CHANNEL_NAMES),
                                     {0}};
    TerrainLayer layer = terrain_layer_default();
    check_table(L, index, what);
    read_options(L, index, what, OPTIONS, &layer);
    option_color(L, index, what, "color", &layer.color);
    if (!option_color(L, index, what, "second_color", &layer.second_color))
        layer.second_color = layer.color;
    Texture *texture = option_resource(L, index, what, "texture", &TEXTURE_CLASS);
    if (texture) layer.texture = add_texture(L, material, texture);
    return layer;
}

int new_terrain_material(lua_State *L) {
    lua_settop(L, 1);
    size_t count = is_table(L, 1) ? lua_objlen(L, 1) : 0;
    if (count < 1 || count > TERRAIN_LAYER_LIMIT)
        raise_error(L, "%s needs a list of from 1 to %d layers", FUNCTION, TERRAIN_LAYER_LIMIT);
    Error error;
    void **handle = push_resource(L, &TERRAIN_MATERIAL_CLASS);
    TerrainMaterial *material = *handle = terrain_material_new(&error);
    finish_resource(L, FUNCTION, &error);
    for (int i = 0; i < (int)count; i++) {
        char what[48];
        snprintf(what, sizeof what, "%s: layer %d", FUNCTION, i + 1);
        lua_rawgeti(L, 1, i + 1);
        material->layers[material->layer_count++] = read_layer(L, 3, what, material);
        lua_settop(L, 2);
    }
    return 1;
}
