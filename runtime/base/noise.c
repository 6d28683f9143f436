// Each corner of a lattice has a random slope, and a point blends the slopes of its cell's corners.
#include "base/noise.h"

// Odd numbers with well-mixed bits, which spread a corner's coordinates over the whole word.
static const uint64_t AXIS_STEPS[] = {0xd1b54a32d192ed03u, 0xaef17502108ef2d9u,
                                      0xdb4f0b9175ae2165u};

// Where a point lies along one axis of the lattice.
typedef struct {
    uint64_t keys[2]; // of the corners before and after it
    double within, blend;
} Axis;

// Gradient noise is zero at every corner. The seed shifts the lattice, so that whole numbers, which
// scripts like to ask for, do not fall there.
static Axis locate(double coordinate, int axis, uint64_t seed) {
    coordinate += 0.2 + (double)(seed >> (16 * axis) & 0xffff) * (0.6 / 0x10000);
    double corner = floor(coordinate), t = coordinate - corner;
    uint64_t key = (uint64_t)(int64_t)corner * AXIS_STEPS[axis];
    return (Axis){{key, key + AXIS_STEPS[axis]}, t, t * t * t * (t * (t * 6 - 15) + 10)};
}

// From 0 to 15.
static unsigned pick_slope(uint64_t key) {
    return (unsigned)(((key ^ key >> 32) * HASH_STEP) >> 60);
}

static double slope_2d(uint64_t key, double x, double y) {
    // Every 22.5°, and none along an axis. Their length is √2, which lets the noise reach ±1.
    static const double PARTS[] = {0.2758993792829431, 0.7856949583871021, 1.1758756024193588,
                                   1.3870398453221475};
    unsigned pick = pick_slope(key);
    return (pick & 4 ? -x : x) * PARTS[pick & 3] + (pick & 8 ? -y : y) * PARTS[3 - (pick & 3)];
}

static double slope_3d(uint64_t key, Vec3 offset) {
    // Toward a cube's twelve edges. Four that balance each other come twice.
    static const Vec3 SLOPES[] = {{1, 1, 0}, {-1, 1, 0}, {1, -1, 0}, {-1, -1, 0},
                                  {1, 0, 1}, {-1, 0, 1}, {1, 0, -1}, {-1, 0, -1},
                                  {0, 1, 1}, {0, -1, 1}, {0, 1, -1}, {0, -1, -1},
                                  {1, 1, 0}, {-1, 1, 0}, {0, -1, 1}, {0, -1, -1}};
    return vec3_dot(SLOPES[pick_slope(key)], offset);
}

static double layer_2d(uint64_t seed, Vec3 point) {
    Axis x = locate(point.x, 0, seed), y = locate(point.y, 1, seed);
    double rows[2];
    for (int j = 0; j < 2; j++) {
        uint64_t key = seed + y.keys[j];
        rows[j] = lerp(slope_2d(key + x.keys[0], x.within, y.within - j),
                       slope_2d(key + x.keys[1], x.within - 1, y.within - j), x.blend);
    }
    return lerp(rows[0], rows[1], y.blend);
}

static double layer_3d(uint64_t seed, Vec3 point) {
    Axis x = locate(point.x, 0, seed), y = locate(point.y, 1, seed), z = locate(point.z, 2, seed);
    double rows[4];
    for (int row = 0; row < 4; row++) {
        int j = row & 1, k = row >> 1;
        uint64_t key = seed + y.keys[j] + z.keys[k];
        Vec3 offset = {x.within, y.within - j, z.within - k};
        rows[row] = lerp(slope_3d(key + x.keys[0], offset),
                         slope_3d(key + x.keys[1], vec3_sub(offset, vec3(1, 0, 0))), x.blend);
    }
    return lerp(lerp(rows[0], rows[1], y.blend), lerp(rows[2], rows[3], y.blend), z.blend);
}

static inline double sum_layers(const NoiseField *field, Vec3 point,
                                double (*layer)(uint64_t seed, Vec3 point)) {
    double sum = 0, total = 0, weight = 1, frequency = field->frequency;
    uint64_t seed = (uint64_t)field->seed;
    for (int octave = 0; octave < field->octaves; octave++) {
        seed = hash_mix(seed);
        double value = layer(seed, vec3_scale(point, frequency));
        sum += weight * (field->ridged ? 1 - 2 * fabs(value) : value);
        total += weight;
        weight *= field->gain;
        frequency *= field->lacunarity;
    }
    return clamp(sum / total, -1, 1);
}

double noise_2d(const NoiseField *field, double x, double y) {
    return sum_layers(field, vec3(x, y, 0), layer_2d);
}

double noise_3d(const NoiseField *field, Vec3 point) {
    return sum_layers(field, point, layer_3d);
}

void noise_hash(const NoiseField *field, Hash *hash) {
    hash_bytes(hash, field, offsetof(NoiseField, ridged));
    hash_integer(hash, field->ridged);
}
