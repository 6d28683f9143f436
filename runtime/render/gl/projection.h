// The one place that uses cglm, whose `vec3` type cannot share a file with our function.
#pragma once

typedef struct {
    float matrix[16];
    float planes[6][4]; // left, right, bottom, top, near and far, facing in
} Projection;

Projection projection_perspective(float forward[3], float up[3], float fov, float aspect,
                                  float near, float far);
Projection projection_box(float centre[3], float forward[3], float up[3], float half_width,
                          float half_depth);
