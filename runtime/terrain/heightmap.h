// Terrain to and from the files that terrain tools and paint programs use.
#pragma once

#include "image/png.h"
#include "terrain/terrain.h"

typedef enum { MAP_HEIGHTS, MAP_PAINT, MAP_HOLES, MAP_KINDS } MapKind;

// A heightmap is a PNG, or with `is_raw` bare 16-bit samples in either byte order. Paint is red,
// green and blue. Holes are black on white.
bool map_decode(MapKind kind, const void *bytes, size_t size, bool is_raw, Image *map,
                Error *error);

// Paint and holes may have any size, or no pixels. The heights set the layout's samples, and
// their rows are given back as they are used, so that they are not held twice.
Terrain *terrain_from_maps(TerrainLayout layout, Image maps[MAP_KINDS]);

// The layout with which a saved heightmap loads again: the terrain's own, if its heights still fit.
TerrainLayout terrain_saved_layout(const Terrain *terrain);
bool terrain_encode_map(const Terrain *terrain, MapKind kind, Bytes *file, Error *error);
