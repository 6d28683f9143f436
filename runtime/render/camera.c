#include "render/camera.h"

Camera camera_make(Vec3 position, Vec3 forward, Vec3 up, double fov) {
    forward = vec3_unit_or(forward, vec3(0, 0, -1));
    Vec3 level_right = vec3_unit_or(vec3_cross(forward, vec3(0, 1, 0)), vec3(1, 0, 0));
    Vec3 right = vec3_unit_or(vec3_cross(forward, up), level_right);
    return (Camera){position, forward, right, vec3_cross(right, forward), fov};
}

Vec3 camera_project(const Camera *camera, Vec3 point) {
    Vec3 offset = vec3_sub(point, camera->position);
    double ahead = vec3_dot(offset, camera->forward);
    double half_height = maximum(fabs(ahead), 1e-3) * maths_tan(camera->fov / 2);
    return vec3(vec3_dot(offset, camera->right) / half_height,
                vec3_dot(offset, camera->up) / half_height, ahead);
}
