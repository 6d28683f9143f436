// Places for many trees or rocks. Like a terrain, it never changes and is shared by counting.
#pragma once

#include "base/error.h"
#include "terrain/region.h"
#include "terrain/terrain.h"

enum { SCATTER_LIMIT = 1000000 };

// scripts/types/terrain.lua describes each.
typedef struct {
    int count, seed; // a count of 0 leaves it to the density
    double density, sink, lean;
    Interval slopes, scales;
    int paint, avoid; // channels, or −1
    Region region;
} ScatterRules;

typedef struct {
    float position[3]; // measured as in the terrain
    float scale;
    float rotation[4];
    float variation; // random, from 0 to 1
    float rank;      // from 0 to 1 through its cell: the higher, the sooner it is thinned out
} ScatterItem;

// A square of the land. Its items are in random order, so its first few are a fair sample.
typedef struct {
    uint32_t first, count;
    HeightRange heights;
    // The first item's rank, times the count. At 0, that item would show at any distance.
    float first_rank;
} ScatterCell;

typedef struct {
    size_t references;
    ScatterItem *items;
    size_t count;
    ScatterCell *cells;
    int cells_across;
    double cell_width, largest_scale;
    double density;      // items to a square metre, round the average item
    HeightRange heights; // of all its items
    Vec3 corner;         // of the terrain
    uint64_t digest;
} Scatter;

Scatter *scatter_new(const Terrain *terrain, const ScatterRules *rules, Error *error);
Scatter *scatter_retain(Scatter *scatter); // both accept NULL
void scatter_release(Scatter *scatter);
