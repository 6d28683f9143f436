#pragma once

#include "base/vec3.h"

#include <stdbool.h>

#define CAMERA_NEAR 0.2
#define CAMERA_FAR 30000.0

typedef struct {
    Vec3 position;
    Vec3 forward, right, up; // unit length, and square to each other
    double fov;              // from the bottom of the picture to the top
} Camera;

// `forward` and `up` may have any length, and may be parallel.
Camera camera_make(Vec3 position, Vec3 forward, Vec3 up, double fov);

// x and y run from −1 to 1 across the picture's height, y upward; z is the distance ahead, which is
// negative behind. A point behind the camera still gives the side on which it lies.
Vec3 camera_project(const Camera *camera, Vec3 point);
