// Some or all of a model's nodes, and how they are drawn.
#pragma once

#include "render/model.h"

typedef struct {
    DrawnModel *drawn;
    Affine frame; // from the model's space to the view's
    bool is_moved;
    bool has_bounds; // the two below have been found
    Vec3 low, high;
    bool is_hidden[MODEL_MAX_NODES];
} ModelView;

void model_view_keep_tree(ModelView *view, size_t node); // hides all but it and what hangs from it
void model_view_centre_on(ModelView *view,
                          size_t node); // makes its position and rotation the origin

static inline Affine model_view_place(const ModelView *view, const Affine *place) {
    return view->is_moved ? affine_mul(&view->frame, place) : *place;
}

// As model_part_positions, in the view's space.
Vec3 *model_view_positions(const ModelView *view, const ModelPart *part);
void model_view_find_bounds(ModelView *view);

// The mesh that shows a part, which belongs to the model, and its place unless it has a skin.
bool model_view_pose_part(const ModelView *view, size_t index, const Affine *places, Mesh **mesh,
                          Affine *place, Error *error);

// `places` has one entry for each node. A material in the options replaces all of the model's own.
bool scene_draw_model(Scene *scene, const ModelView *view, const Affine *places,
                      const DrawOptions *options, Error *error);
