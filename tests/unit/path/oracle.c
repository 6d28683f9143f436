#include "oracle.h"

#include "base/scalar.h"

#include <stdio.h>

__extension__ typedef __int128 Wide;

typedef struct {
    GridPoint from, to;
} Edge;

static Edge ring_edge(const Outlines *shapes, size_t ring, size_t i) {
    const GridPoint *points = outlines_ring(shapes, ring);
    size_t count = shapes->rings.at[ring].count;
    return (Edge){points[i % count], points[(i + 1) % count]};
}

static int side(Edge edge, GridPoint point) {
    Wide left = ((Wide)edge.to.x - edge.from.x) * ((Wide)point.y - edge.from.y);
    Wide right = ((Wide)edge.to.y - edge.from.y) * ((Wide)point.x - edge.from.x);
    return (left > right) - (left < right);
}

static bool lies_inside(Edge edge, GridPoint point) {
    return side(edge, point) == 0 && grid_onward(edge.from, point, edge.to) > 0;
}

static const char *pair_fault(Edge a, Edge b, bool same_ring) {
    if (!grid_boxes_meet(grid_box_of(a.from, a.to), grid_box_of(b.from, b.to))) return NULL;
    if (side(a, b.from) * side(a, b.to) < 0 && side(b, a.from) * side(b, a.to) < 0)
        return "edges cross";
    if (lies_inside(a, b.from) || lies_inside(b, a.from)) return "a point lies on an edge";
    if (grid_equal(a.from, b.from) && same_ring) return "a ring touches itself";
    if ((grid_equal(a.from, b.from) && grid_equal(a.to, b.to)) ||
        (grid_equal(a.from, b.to) && grid_equal(a.to, b.from)))
        return "edges coincide";
    return NULL;
}

static const char *edge_fault(const Outlines *shapes, size_t ring, size_t i) {
    Edge edge = ring_edge(shapes, ring, i);
    for (size_t other = ring; other < shapes->rings.count; other++) {
        for (size_t j = other == ring ? i + 1 : 0; j < shapes->rings.at[other].count; j++) {
            const char *fault = pair_fault(edge, ring_edge(shapes, other, j), other == ring);
            if (fault) return fault;
        }
    }
    return NULL;
}

const char *outlines_fault(const Outlines *shapes) {
    for (size_t ring = 0; ring < shapes->rings.count; ring++) {
        Wide area = 0;
        for (size_t i = 0; i < shapes->rings.at[ring].count; i++) {
            Edge edge = ring_edge(shapes, ring, i);
            area += (Wide)edge.from.x * edge.to.y - (Wide)edge.from.y * edge.to.x;
            const char *fault = edge_fault(shapes, ring, i);
            if (fault) return fault;
        }
        if (shapes->rings.at[ring].hole ? area >= 0 : area <= 0) return "a ring winds wrongly";
    }
    GEOSGeometry *geometry = geos_of_result(shapes);
    bool valid = GEOSisValid(geometry) == 1;
    GEOSGeom_destroy(geometry);
    return valid ? NULL : "GEOS finds the shapes wrongly nested";
}

static GEOSGeometry *geos_ring(const Outlines *shapes, size_t ring) {
    size_t count = shapes->rings.at[ring].count;
    GEOSCoordSequence *points = GEOSCoordSeq_create(count + 1, 2);
    for (size_t i = 0; i <= count; i++) {
        GridPoint point = outlines_ring(shapes, ring)[i % count];
        GEOSCoordSeq_setXY(points, i, grid_metres(point.x), grid_metres(point.y));
    }
    return GEOSGeom_createLinearRing(points);
}

GEOSGeometry *geos_of_result(const Outlines *shapes) {
    GEOSGeometry **parts = (GEOSGeometry **)memory_new(shapes->rings.count, sizeof(void *));
    size_t count = 0;
    for (size_t first = 0, end; first < shapes->rings.count; first = end) {
        end = outlines_shape_end(shapes, first);
        for (size_t ring = first; ring < end; ring++) parts[ring] = geos_ring(shapes, ring);
        parts[count++] = GEOSGeom_createPolygon(parts[first], parts + first + 1, end - first - 1);
    }
    GEOSGeometry *all = GEOSGeom_createCollection(GEOS_MULTIPOLYGON, parts, count);
    memory_free(parts);
    return all;
}

// Stray lines have no area, but GEOS cannot overlay a collection that holds them.
static GEOSGeometry *polygons_of(GEOSGeometry *mixed) {
    size_t count = 0, all = GEOSGetNumGeometries(mixed);
    GEOSGeometry **parts = (GEOSGeometry **)memory_new(all, sizeof(void *));
    for (size_t i = 0; i < all; i++) {
        const GEOSGeometry *part = GEOSGetGeometryN(mixed, i);
        if (GEOSGeomTypeId(part) == GEOS_POLYGON) parts[count++] = GEOSGeom_clone(part);
    }
    GEOSGeometry *polygons = GEOSGeom_createCollection(GEOS_MULTIPOLYGON, parts, count);
    memory_free(parts);
    GEOSGeom_destroy(mixed);
    return polygons;
}

GEOSGeometry *geos_combine(GeosOverlay *operation, GEOSGeometry *a, GEOSGeometry *b, double grid) {
    GEOSGeometry *result = polygons_of(operation(a, b, grid));
    GEOSGeom_destroy(a);
    GEOSGeom_destroy(b);
    return result;
}

static GEOSGeometry *geos_filled(const Outlines *shapes, size_t ring) {
    return GEOSGeom_createPolygon(geos_ring(shapes, ring), NULL, 0);
}

GEOSGeometry *geos_of_input(const Outlines *shapes, double grid) {
    GEOSGeometry *all = GEOSGeom_createEmptyPolygon();
    for (size_t first = 0, end; first < shapes->rings.count; first = end) {
        end = outlines_shape_end(shapes, first);
        GEOSGeometry *shape = geos_filled(shapes, first);
        for (size_t ring = first + 1; ring < end; ring++)
            shape = geos_combine(GEOSDifferencePrec, shape, geos_filled(shapes, ring), grid);
        all = geos_combine(GEOSUnionPrec, all, shape, grid);
    }
    return all;
}

GEOSGeometry *geos_buffer(GEOSGeometry *shapes, double distance, JoinStyle join) {
    static const int JOINS[] = {GEOSBUF_JOIN_ROUND, GEOSBUF_JOIN_MITRE, GEOSBUF_JOIN_BEVEL};
    GEOSGeometry *result = GEOSBufferWithStyle(shapes, distance, 16, GEOSBUF_CAP_ROUND, JOINS[join],
                                               OFFSET_DEFAULTS.miter_limit);
    GEOSGeom_destroy(shapes);
    return result;
}

double geos_area_apart(GEOSGeometry *a, GEOSGeometry *b, double grid) {
    GEOSGeometry *apart = geos_combine(GEOSSymDifferencePrec, a, b, grid);
    double area = NAN;
    GEOSArea(apart, &area);
    GEOSGeom_destroy(apart);
    return area;
}

static bool ring_covers(const Outlines *shapes, size_t ring, double x, double y) {
    int winding = 0;
    for (size_t i = 0; i < shapes->rings.at[ring].count; i++) {
        Edge edge = ring_edge(shapes, ring, i);
        if ((edge.from.y > y) == (edge.to.y > y)) continue;
        double part = (y - edge.from.y) / (edge.to.y - edge.from.y);
        if (lerp(edge.from.x, edge.to.x, part) > x) winding += edge.to.y > y ? 1 : -1;
    }
    return winding != 0;
}

bool input_covers(const Outlines *shapes, double x, double y) {
    bool covered = false;
    for (size_t ring = 0; ring < shapes->rings.count; ring++) {
        bool hole = shapes->rings.at[ring].hole;
        if (covered && !hole) return true;
        if (ring_covers(shapes, ring, x * GRID_PER_METRE, y * GRID_PER_METRE)) covered = !hole;
    }
    return covered;
}

double distance_to_edges(const Outlines *shapes, double x, double y) {
    double least = INFINITY;
    for (size_t ring = 0; ring < shapes->rings.count; ring++) {
        for (size_t i = 0; i < shapes->rings.at[ring].count; i++) {
            Edge edge = ring_edge(shapes, ring, i);
            double dx = edge.to.x - edge.from.x, dy = edge.to.y - edge.from.y;
            double px = x * GRID_PER_METRE - edge.from.x, py = y * GRID_PER_METRE - edge.from.y;
            double part = clamp((px * dx + py * dy) / maximum(dx * dx + dy * dy, 1), 0, 1);
            least = minimum(least, pow(px - dx * part, 2) + pow(py - dy * part, 2));
        }
    }
    return grid_metres(sqrt(least));
}

double outlines_perimeter(const Outlines *shapes) {
    double length = 0;
    for (size_t ring = 0; ring < shapes->rings.count; ring++) {
        for (size_t i = 0; i < shapes->rings.at[ring].count; i++) {
            Edge edge = ring_edge(shapes, ring, i);
            length += hypot(edge.to.x - edge.from.x, edge.to.y - edge.from.y);
        }
    }
    return grid_metres(length);
}

void print_outlines(const char *name, const Outlines *shapes) {
    for (size_t ring = 0; ring < shapes->rings.count; ring++) {
        printf("%s %s:", name, shapes->rings.at[ring].hole ? "hole" : "outer");
        for (size_t i = 0; i < shapes->rings.at[ring].count; i++)
            printf(" %d,%d", outlines_ring(shapes, ring)[i].x, outlines_ring(shapes, ring)[i].y);
        printf("\n");
    }
}
