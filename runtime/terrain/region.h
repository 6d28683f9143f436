// A part of the land, with soft edges: where a step of a recipe acts, or where things are
// scattered. scripts/types/terrain.lua describes each field. Positions are the ones that scripts
// use.
#pragma once

#include "base/list.h"
#include "base/noise.h"
#include "path/spline.h"

typedef struct {
    double low, high;
} Interval;

#define ANY_VALUE ((Interval){-INFINITY, INFINITY})

typedef struct {
    Vec3 *points; // a line, or one point; with none the region is everywhere. It owns them
    size_t point_count;
    double radius, falloff, roughness;
    bool outside;
    NoiseField patches; // used if `cover` is below 1
    double cover;
    Interval heights;
    double height_blend;
} Region;

#define REGION_DEFAULTS ((Region){.radius = 0, .cover = 1, .heights = ANY_VALUE})

void region_set_point(Region *region, Vec3 point);
void region_set_line(Region *region, const Spline *spline); // once its distances are set
void region_free(Region *region);
void region_hash(const Region *region, Hash *hash);

// Lists the pieces of the region's line that matter within a square. False if the region certainly
// misses the square.
bool region_near(const Region *region, double x, double z, double width, IndexList *pieces);

typedef struct {
    double weight; // from 0 to 1
    double y;      // of the nearest point of the line
} RegionSample;

RegionSample region_at(const Region *region, const IndexList *pieces, Vec3 ground);
