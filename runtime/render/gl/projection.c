#include "render/gl/projection.h"

#include <cglm/cglm.h>
#include <string.h>

static Projection look_through(mat4 lens, vec3 eye, vec3 forward, vec3 up) {
    mat4 look, matrix;
    vec4 planes[6];
    glm_look(eye, forward, up, look);
    glm_mat4_mul(lens, look, matrix);
    glm_frustum_planes(matrix, planes);
    Projection projection;
    memcpy(projection.matrix, matrix, sizeof matrix);
    memcpy(projection.planes, planes, sizeof planes);
    return projection;
}

Projection projection_perspective(float forward[3], float up[3], float fov, float aspect,
                                  float near, float far) {
    mat4 lens;
    glm_perspective(fov, aspect, near, far, lens);
    return look_through(lens, (vec3){0, 0, 0}, forward, up);
}

Projection projection_box(float centre[3], float forward[3], float up[3], float half_width,
                          float half_depth) {
    mat4 lens;
    glm_ortho(-half_width, half_width, -half_width, half_width, -half_depth, half_depth, lens);
    return look_through(lens, centre, forward, up);
}
