#include "peers.h"

#include "bench/measure.h"

#include <clipper.hpp>
#include <geos_c.h>

#include <cmath>
#include <vector>

using namespace ClipperLib;

static Paths paths_of(const Job &job) {
    Paths paths(job.rings);
    const int32_t *next = job.coordinates;
    for (size_t ring = 0; ring < job.rings; ring++)
        for (uint32_t i = 0; i < job.ring_sizes[ring]; i++, next += 2)
            paths[ring].emplace_back(next[0], next[1]);
    return paths;
}

static Paths clipper_offset(const Job &job, const Paths &paths, double distance) {
    ClipperOffset offset(2, job.tolerance * job.grid_per_metre);
    offset.AddPaths(paths, jtRound, etClosedPolygon);
    Paths result;
    offset.Execute(result, distance * job.grid_per_metre);
    return result;
}

Outcome run_clipper(const Job *job) {
    Paths input = paths_of(*job);
    double start = cpu_seconds();
    Paths result = clipper_offset(*job, input, job->distance + job->fillet);
    if (job->fillet > 0) result = clipper_offset(*job, result, -job->fillet);
    Outcome outcome = {cpu_seconds() - start, 0, 0, 0};
    for (const Path &ring : result) outcome.area += Area(ring) / std::pow(job->grid_per_metre, 2);
    return outcome;
}

static GEOSGeometry *geos_of(const Job &job) {
    std::vector<GEOSGeometry *> polygons;
    for (const Path &ring : paths_of(job)) {
        GEOSCoordSequence *points = GEOSCoordSeq_create(ring.size() + 1, 2);
        for (size_t i = 0; i <= ring.size(); i++) {
            IntPoint point = ring[i % ring.size()];
            GEOSCoordSeq_setXY(points, i, point.X / job.grid_per_metre,
                               point.Y / job.grid_per_metre);
        }
        polygons.push_back(GEOSGeom_createPolygon(GEOSGeom_createLinearRing(points), nullptr, 0));
    }
    return GEOSGeom_createCollection(GEOS_GEOMETRYCOLLECTION, polygons.data(), polygons.size());
}

// Destroys `shapes`. Its arcs get as few chords as the tolerance allows.
static GEOSGeometry *geos_offset(const Job &job, GEOSGeometry *shapes, double distance) {
    double step = 2 * std::acos(1 - job.tolerance / std::fabs(distance));
    GEOSGeometry *result = GEOSBuffer(shapes, distance, static_cast<int>(std::ceil(M_PI_2 / step)));
    GEOSGeom_destroy(shapes);
    return result;
}

Outcome run_geos(const Job *job) {
    initGEOS(nullptr, nullptr);
    GEOSGeometry *shapes = geos_of(*job);
    double start = cpu_seconds();
    shapes = geos_offset(*job, shapes, job->distance + job->fillet);
    if (job->fillet > 0) shapes = geos_offset(*job, shapes, -job->fillet);
    Outcome outcome = {cpu_seconds() - start, 0, 0, 0};
    GEOSArea(shapes, &outcome.area);
    GEOSLength(shapes, &outcome.perimeter);
    GEOSGeom_destroy(shapes);
    finishGEOS();
    return outcome;
}
