#include "terrain/region.h"

enum { LINE_POINT_LIMIT = 50000, FEWEST_PIECES = 8 };

void region_set_point(Region *region, Vec3 point) {
    region->points = memory_copy((Vec3[]){point, point}, 2, sizeof point);
    region->point_count = 2;
}

static size_t pieces_in(const Region *region, const Spline *spline, size_t segment) {
    double piece = maximum((region->radius + region->falloff) / 4, 1);
    size_t most = LINE_POINT_LIMIT / spline->count;
    double wanted =
        maximum(spline_segment_length(&spline->segments[segment]) / piece, FEWEST_PIECES);
    return (size_t)minimum(wanted, (double)most);
}

// Each segment is divided by itself, so lines that share a run of points give the same ground
// there.
void region_set_line(Region *region, const Spline *spline) {
    region->point_count = 1;
    for (size_t i = 0; i < spline->count; i++) region->point_count += pieces_in(region, spline, i);
    Vec3 *point = region->points = memory_new(region->point_count, sizeof *region->points);
    for (size_t i = 0; i < spline->count; i++) {
        const SplineSegment *segment = &spline->segments[i];
        size_t pieces = pieces_in(region, spline, i);
        for (size_t k = 0; k < pieces; k++) {
            double along = spline_segment_length(segment) * (double)k / (double)pieces;
            *point++ = spline_at(spline, segment->start + along).position;
        }
    }
    *point = spline_at(spline, spline->length).position;
}

void region_free(Region *region) {
    memory_free(region->points);
    region->points = NULL;
}

void region_hash(const Region *region, Hash *hash) {
    const double numbers[] = {region->radius,       region->falloff,     region->roughness,
                              region->outside,      region->cover,       region->heights.low,
                              region->heights.high, region->height_blend};
    hash_bytes(hash, numbers, sizeof numbers);
    hash_bytes(hash, region->points, region->point_count * sizeof *region->points);
    noise_hash(&region->patches, hash);
}

// The square of the distance to a piece of the line, seen from above.
static double gap_to(const Vec3 *piece, double x, double z, double *y) {
    double dx = piece[1].x - piece[0].x, dz = piece[1].z - piece[0].z;
    x -= piece[0].x;
    z -= piece[0].z;
    double along = clamp((x * dx + z * dz) / (dx * dx + dz * dz + 1e-18), 0, 1);
    *y = lerp(piece[0].y, piece[1].y, along);
    x -= along * dx;
    z -= along * dz;
    return x * x + z * z;
}

bool region_near(const Region *region, double x, double z, double width, IndexList *pieces) {
    pieces->count = 0;
    if (!region->point_count) return true;
    double half = width / 2, least = INFINITY, unused;
    for (size_t i = 0; i + 1 < region->point_count; i++)
        least = minimum(least, gap_to(&region->points[i], x + half, z + half, &unused));
    // A piece much further off than the nearest is the nearest to no point of the square.
    double reach = minimum(region->radius + region->falloff + region->roughness + half * 1.5,
                           sqrt(least) + half * 3);
    for (uint32_t i = 0; least <= reach * reach && i + 1 < region->point_count; i++)
        if (gap_to(&region->points[i], x + half, z + half, &unused) <= reach * reach)
            LIST_PUSH(*pieces, i);
    return pieces->count || region->outside;
}

// 0 before `edge`, and 1 once `width` past it.
static double fade_in(double value, double edge, double width) {
    return width > 0 ? smoothstep((value - edge) / width) : value > edge;
}

static RegionSample near_line(const Region *region, const IndexList *pieces, Vec3 ground) {
    RegionSample sample = {0};
    double least = INFINITY;
    for (size_t i = 0; i < pieces->count; i++) {
        double y, gap = gap_to(&region->points[pieces->at[i]], ground.x, ground.z, &y);
        if (gap >= least) continue;
        least = gap;
        sample.y = y;
    }
    double gap = sqrt(least), rough = region->roughness;
    if (rough > 0 && gap > region->radius - rough &&
        gap < region->radius + region->falloff + rough) {
        NoiseField edge = {0.25 / rough, 2.1, 0.55, .seed = 11, .octaves = 5};
        gap += rough * clamp(1.6 * noise_2d(&edge, ground.x, ground.z), -1, 1);
    }
    double beyond = fade_in(gap, region->radius, region->falloff);
    sample.weight = region->outside ? beyond : 1 - beyond;
    return sample;
}

RegionSample region_at(const Region *region, const IndexList *pieces, Vec3 ground) {
    RegionSample sample =
        region->point_count ? near_line(region, pieces, ground) : (RegionSample){.weight = 1};
    double blend = region->height_blend;
    sample.weight *= fade_in(ground.y, region->heights.low - blend / 2, blend) *
                     (1 - fade_in(ground.y, region->heights.high - blend / 2, blend));
    if (region->cover < 1 && sample.weight > 0) {
        // Most of the noise's values lie within ±0.45.
        double value = noise_2d(&region->patches, ground.x, ground.z);
        sample.weight *= fade_in(value, (0.5 - region->cover) * 0.9 - 0.1, 0.2);
    }
    return sample;
}
