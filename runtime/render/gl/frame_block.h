// The uniform block Frame, laid out as shaders/frame.glsl declares it.
#pragma once

#include "render/gl/frame.h"

enum { MAX_LIGHTS = 8, MAX_GROUND_SHADOWS = 4 };

// In std140, a vec3 and the float after it.
typedef struct {
    float x, y, z, w;
} Packed;

typedef struct {
    float view_projection[16];
    float shadow_matrices[MAX_CASCADES][16];
    Packed camera_position, camera_right, camera_up, camera_forward;
    Packed sun_direction, light_direction, sun_color, shade_color;
    Packed zenith, middle, horizon, far_horizon, cloud_color, cloud_shade;
    Packed screen;
    Packed lights[MAX_LIGHTS][2];
    Packed ground_shadows[MAX_GROUND_SHADOWS][2];
    Packed glooms[SCENE_MAX_GLOOMS], gloom_strengths, gloom_count;
} FrameBlock;

FrameBlock frame_block_make(const Frame *frame, const View *view);
