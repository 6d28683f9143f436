#include "render/gl/view.h"

#define FLOATS(v) ((float[]){(v).x, (v).y, (v).z})

static const double SHADOW_REACH = 400; // metres from which a thing can still cast into the square

View view_from_camera(const Camera *camera, int width, int height, double grain) {
    double pixel = 2 * tan(camera->fov / 2) / height;
    return (View){projection_perspective(FLOATS(camera->forward), FLOATS(camera->up), camera->fov,
                                         (float)width / height, CAMERA_NEAR, CAMERA_FAR),
                  .least_radius_per_metre = pixel / 4, .grain_per_metre = pixel * grain};
}

View view_from_sun(const Camera *camera, Vec3 to_sun, double radius, int texels) {
    Camera sun = camera_make(vec3(0, 0, 0), vec3_scale(to_sun, -1), vec3(0, 1, 0), 0);
    double texel = 2 * radius / texels;
    // It moves by whole texels of the world, so that the edges of shadows do not crawl.
    Vec3 centre = vec3_scale(camera->forward, radius * 0.7);
    Vec3 in_world = vec3_add(camera->position, centre);
    centre = vec3_along(centre, sun.right, -remainder(vec3_dot(in_world, sun.right), texel));
    centre = vec3_along(centre, sun.up, -remainder(vec3_dot(in_world, sun.up), texel));
    View view = {
        projection_box(FLOATS(centre), FLOATS(sun.forward), FLOATS(sun.up), radius, radius),
        .least_radius = texel};
    view.projection.planes[4][3] += SHADOW_REACH; // depth clamping flattens these onto the box
    return view;
}

bool view_sees(const View *view, Vec3 centre, double radius) {
    for (int i = 0; i < 6; i++) {
        const float *plane = view->projection.planes[i];
        if (!(vec3_dot(vec3(plane[0], plane[1], plane[2]), centre) + plane[3] >= -radius))
            return false;
    }
    return !view->skyline ||
           !skyline_hides(view->skyline, vec3(centre.x, centre.y + radius, centre.z), radius);
}

bool view_sees_box(const View *view, Vec3 low, Vec3 high) {
    for (int i = 0; i < 6; i++) {
        const float *plane = view->projection.planes[i];
        double furthest = plane[0] * (plane[0] > 0 ? high.x : low.x) +
                          plane[1] * (plane[1] > 0 ? high.y : low.y) +
                          plane[2] * (plane[2] > 0 ? high.z : low.z);
        if (!(furthest + plane[3] >= 0)) return false;
    }
    if (!view->skyline) return true;
    Vec3 half = vec3((high.x - low.x) / 2, 0, (high.z - low.z) / 2);
    return !skyline_hides(view->skyline, vec3_sub(high, half), vec3_length(half));
}
