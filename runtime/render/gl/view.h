// What one pass sees. Its space has the world's axes and the camera at the origin, so that floats
// are as fine 4 km out as at the centre.
#pragma once

#include "render/camera.h"
#include "render/gl/projection.h"
#include "render/land/skyline.h"

typedef struct {
    Projection projection;
    // A thing is too small to draw below this radius, plus that much for each metre of distance.
    double least_radius, least_radius_per_metre;
    double grain_per_metre; // of distance: detail finer than this may be merged
    const Skyline *skyline; // or NULL
} View;

View view_from_camera(const Camera *camera, int width, int height, double grain); // in pixels

// A square of half width `radius` ahead of the camera, seen from the sun.
View view_from_sun(const Camera *camera, Vec3 to_sun, double radius, int texels);

bool view_sees(const View *view, Vec3 centre, double radius);
bool view_sees_box(const View *view, Vec3 low, Vec3 high);
