// A prism is a closed mesh: a wall for each edge of its outline, and two caps cut into ears.
#include "physics/mesh.h"

typedef struct {
    Vec3 points[PRISM_POINT_LIMIT];
    size_t count;
} Outline;

// Positive where a, b, c turns left.
static double turn(Vec3 a, Vec3 b, Vec3 c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

static bool same_point(Vec3 a, Vec3 b) {
    return a.x == b.x && a.y == b.y;
}

static bool opposite(double a, double b) {
    return (a > 0 && b < 0) || (a < 0 && b > 0);
}

static bool crosses_itself(const Outline *outline) {
    const Vec3 *points = outline->points;
    for (size_t i = 0; i + 2 < outline->count; i++) {
        for (size_t j = i + 2; j < outline->count; j++) {
            Vec3 a = points[i], b = points[i + 1], c = points[j];
            Vec3 d = points[j + 1 < outline->count ? j + 1 : 0];
            if (opposite(turn(a, b, c), turn(a, b, d)) && opposite(turn(c, d, a), turn(c, d, b)))
                return true;
        }
    }
    return false;
}

// Leaves it counter-clockwise, with no point repeated.
static bool read_outline(Outline *outline, const double *numbers, size_t count, Error *error) {
    if (count % 2)
        return fail(error, "outline has %zu numbers; it needs two for each point", count);
    if (count / 2 > PRISM_POINT_LIMIT)
        return fail(error, "an outline may have at most %d points", PRISM_POINT_LIMIT);
    Vec3 *points = outline->points;
    size_t kept = 0;
    for (size_t i = 0; i < count; i += 2) {
        points[kept] = vec3(numbers[i], numbers[i + 1], 0);
        if (!kept || !same_point(points[kept], points[kept - 1])) kept++;
    }
    if (kept > 1 && same_point(points[0], points[kept - 1])) kept--;
    outline->count = kept;
    if (crosses_itself(outline)) return fail(error, "the outline crosses itself");

    double area = 0;
    for (size_t i = 2; i < kept; i++) area += turn(points[0], points[i - 1], points[i]);
    if (fabs(area) < 1e-9) return fail(error, "the outline encloses no area");
    for (size_t i = 0; area < 0 && i < kept / 2; i++) {
        Vec3 swapped = points[i];
        points[i] = points[kept - 1 - i];
        points[kept - 1 - i] = swapped;
    }
    return true;
}

// Whether the corner after `first` can be cut off the ring that `next` links.
static bool is_ear(const Vec3 *points, const uint16_t *next, size_t first) {
    size_t last = next[next[first]];
    Vec3 a = points[first], b = points[next[first]], c = points[last];
    double area = turn(a, b, c);
    if (area <= 1e-12) return area >= -1e-12;
    for (size_t i = next[last]; i != first; i = next[i]) {
        Vec3 p = points[i];
        if (turn(c, a, p) >= -1e-12 && turn(a, b, p) >= 0 && turn(b, c, p) >= 0 &&
            !same_point(p, a) && !same_point(p, b) && !same_point(p, c))
            return false;
    }
    return true;
}

static bool add_caps(CollisionMesh *mesh, const Outline *outline) {
    size_t count = outline->count;
    uint16_t next[PRISM_POINT_LIMIT] = {0};
    for (size_t i = 0; i < count; i++) next[i] = (uint16_t)((i + 1) % count);
    // Moving on after each cut keeps the triangles fat, and so the tree tight.
    for (size_t left = count, at = 0, misses = 0; left > 2; at = next[at]) {
        if (!is_ear(outline->points, next, at)) {
            if (++misses > left) return false;
            continue;
        }
        size_t tip = next[at], last = next[tip];
        mesh_add_triangle(mesh, at, tip, last);
        mesh_add_triangle(mesh, count + at, count + last, count + tip);
        next[at] = (uint16_t)last;
        misses = 0;
        left--;
    }
    return true;
}

CollisionMesh *mesh_from_outline(const double *outline, size_t numbers, double depth,
                                 Error *error) {
    Outline ring = {0};
    if (!read_outline(&ring, outline, numbers, error)) return NULL;
    size_t count = ring.count;
    CollisionMesh *mesh = mesh_begin(2 * count, 4 * count, outline, numbers);
    for (size_t i = 0; i < count; i++) {
        size_t next = (i + 1) % count;
        mesh->vertices[i] = vec3(ring.points[i].x, ring.points[i].y, depth / 2);
        mesh->vertices[count + i] = vec3(ring.points[i].x, ring.points[i].y, -depth / 2);
        mesh_add_triangle(mesh, i, count + i, next);
        mesh_add_triangle(mesh, next, count + i, count + next);
    }
    if (add_caps(mesh, &ring)) return mesh_finish(mesh, error);
    mesh_release(mesh);
    fail(error, "the outline crosses itself");
    return NULL;
}
