// Chooses which scattered things a view shows, and in how much detail. It works a cell at a time,
// and leaves each item's own sums to shaders/scatter.vert.
#pragma once

#include "render/gl/frame.h"

enum { SCATTER_GRADES = 4 };

// Zeroed, it is ready.
typedef struct {
    Mesh *meshes[SCATTER_GRADES]; // from the finest to the coarsest
    IndexList items[SCATTER_GRADES];
    double full_reach; // within which none is left out
    double range;
    bool is_rough; // the view is the sun's, and so coarse that the last mesh serves for all
} ScatterChoice;

// `view` culls. Detail goes by the camera, so that shadows match what casts them.
void scatter_choose(ScatterChoice *choice, const ScatterDraw *draw, const Frame *frame,
                    const View *view);
void scatter_choice_free(ScatterChoice *choice);
