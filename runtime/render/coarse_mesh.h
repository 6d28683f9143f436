// Copies of a mesh with fewer triangles, for when it is far away. A software driver pays as much
// for a triangle that covers one pixel as for one that covers sixteen.
#pragma once

#include "render/mesh.h"

// The coarsest copy that merges only points within about `cell` of each other, in the mesh's own
// units; or the mesh itself. Copies are made when first asked for, and belong to the mesh.
Mesh *mesh_coarsened(Mesh *mesh, double cell);
