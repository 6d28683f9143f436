// Meshes of the physics shapes, with the same sizes and centres.
#pragma once

#include "render/mesh.h"

enum { PRIMITIVE_MAX_SEGMENTS = 128 };

Mesh *primitive_box(Vec3 size, Error *error);
Mesh *primitive_cylinder(double radius, double height, int segments, Error *error);
// With a height of twice the radius or less, a sphere.
Mesh *primitive_capsule(double radius, double height, int segments, Error *error);
Mesh *primitive_sprite(Error *error); // a square from −1 to 1 in XY
