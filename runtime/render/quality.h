#pragma once

#include <stdbool.h>

typedef enum { QUALITY_LOW, QUALITY_MEDIUM, QUALITY_HIGH, QUALITY_COUNT } Quality;

enum { MAX_CASCADES = 2 };

// Shaders see the preset as QUALITY, and choose their own detail by it.
typedef struct {
    int samples;
    bool finishes;   // with bloom, a vignette, and a filter for edges if it has no samples
    int shadow_size; // of each cascade, in texels
    int cascade_count;
    double cascade_radius[MAX_CASCADES];
    double cloud_detail;     // tiles split when nearer than this many of their widths
    double grain;            // in pixels: far meshes lose the detail that is finer
    int terrain_patch_level; // a patch is 2ⁿ cells across
    double terrain_detail;   // in cells: how far off the full grid is drawn. At least 5 patches
    int water_cells;         // along a side of a patch
    double scatter_items;    // roughly the most that one scatter shows
    double scatter_grain;    // in pixels of a small picture: the detail that their meshes may lose
} Preset;

static const Preset PRESETS[QUALITY_COUNT] = {
    [QUALITY_LOW] = {0, false, 640, 1, {75}, 1.5, 4, 3, 40, 4, 2200, 24},
    [QUALITY_MEDIUM] = {0, true, 1024, 2, {32, 220}, 2.5, 0, 4, 80, 8, 16000, 8},
    [QUALITY_HIGH] = {4, true, 2048, 2, {44, 380}, 4, 0, 4, 128, 8, 50000, 5},
};
