// The look of erosion without simulating it: stripes that run downhill, in ever finer layers. Each
// layer follows the slope that the layers before have made, so the gullies branch.
#pragma once

typedef struct {
    double x, z;
} Slope;

// The change in height, from about −depth to depth. `width` is that of the largest gullies, and no
// layer is narrower than `finest`.
double gullies_at(double x, double z, Slope slope, double width, double depth, double finest);
