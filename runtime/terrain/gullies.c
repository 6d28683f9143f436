#include "terrain/gullies.h"

#include "base/hash.h"

enum { MOST_LAYERS = 4 };

// Close to sin(2π · turns), and far cheaper.
static double wave(double turns) {
    double t = turns - floor(turns + 0.5);
    return 8 * t * (1 - 2 * fabs(t));
}

typedef struct {
    double value, rate; // the rate is across the stripes
} Stripes;

// Each corner of a lattice has stripes through a random point near it, and a point blends its four.
static Stripes stripes_at(double x, double z, Slope across, uint64_t seed) {
    double left = floor(x), top = floor(z);
    double u = smoothstep(x - left), v = smoothstep(z - top);
    Stripes sum = {0};
    for (int corner = 0; corner < 4; corner++) {
        int i = corner & 1, j = corner >> 1;
        uint64_t bits = hash_mix(seed + (uint64_t)((int64_t)left + i) * HASH_STEP +
                                 (uint64_t)((int64_t)top + j) * 0xd1b54a32d192ed03u);
        double turns = (x - left - i) * across.x + (z - top - j) * across.z +
                       (double)(bits & 0xffff) / 0x10000;
        double weight = (i ? u : 1 - u) * (j ? v : 1 - v);
        sum.value += weight * wave(turns);
        sum.rate += weight * wave(turns + 0.25);
    }
    return sum;
}

double gullies_at(double x, double z, Slope slope, double width, double depth, double finest) {
    double sum = 0;
    for (int layer = 0; layer < MOST_LAYERS && width >= finest; layer++) {
        double steepness = sqrt(slope.x * slope.x + slope.z * slope.z);
        if (steepness < 1e-6) break;
        // Level ground has no downhill, and is spared.
        double height = depth * smoothstep(steepness / 0.5) * 0.7;
        double scale = 1.1 / maximum(steepness, 0.15);
        Slope across = {-slope.z * scale, slope.x * scale};
        Stripes stripes = stripes_at(x / width, z / width, across, hash_mix((uint64_t)layer));
        sum += height * stripes.value;
        double tilt = height * stripes.rate * 4 / width;
        slope = (Slope){slope.x + tilt * across.x, slope.z + tilt * across.z};
        width *= 0.47;
        depth *= 0.45;
    }
    return sum;
}
