#include "physics/triangle.h"

// One bit for each of the edges ab, bc and ca that `point` lies beyond, seen along the normal.
// The allowance closes the cracks that rounding would open between neighbours.
static unsigned edges_passed(const Triangle *triangle, Vec3 normal, Vec3 point) {
    Vec3 a = vec3_sub(triangle->a, point);
    double whole = vec3_dot(normal, normal), allowance = -1e-10 * whole;
    double ab = vec3_dot(vec3_cross(a, vec3_sub(triangle->b, triangle->a)), normal);
    double ca = vec3_dot(vec3_cross(vec3_sub(triangle->c, triangle->a), a), normal);
    return (ab < allowance) | (whole - ab - ca < allowance) << 1 | (ca < allowance) << 2;
}

Vec3 triangle_nearest(const Triangle *triangle, Vec3 point) {
    Vec3 normal = triangle_normal(triangle);
    unsigned passed = edges_passed(triangle, normal, point);
    if (!passed) {
        double height = vec3_dot(vec3_sub(point, triangle->a), normal);
        return vec3_along(point, normal, -height / vec3_dot(normal, normal));
    }
    const Vec3 *corners[] = {&triangle->a, &triangle->b, &triangle->c, &triangle->a};
    Vec3 nearest = triangle->a;
    for (double least = INFINITY; passed; passed &= passed - 1) {
        int i = __builtin_ctz(passed);
        Vec3 start = *corners[i], edge = vec3_sub(*corners[i + 1], start);
        double along = vec3_dot(vec3_sub(point, start), edge) / vec3_dot(edge, edge);
        Vec3 on_edge = vec3_along(start, edge, clamp(along, 0, 1)), gap = vec3_sub(point, on_edge);
        if (vec3_dot(gap, gap) >= least) continue;
        least = vec3_dot(gap, gap);
        nearest = on_edge;
    }
    return nearest;
}

static double cast_rim(const Cast *cast, const Triangle *triangle) {
    const Vec3 *corners[] = {&triangle->a, &triangle->b, &triangle->c, &triangle->a};
    double first = INFINITY;
    for (int i = 0; i < 3; i++) {
        Vec3 edge = vec3_sub(*corners[i + 1], *corners[i]);
        first = minimum(first, cast_edge(cast, *corners[i], edge, cast->radius));
        first = minimum(first, cast_point(cast, *corners[i], cast->radius));
    }
    return first;
}

double cast_triangle(const Cast *cast, const Triangle *triangle, double limit) {
    // Heights above the plane are all scaled by the normal's length.
    Vec3 normal = triangle_normal(triangle);
    double height = vec3_dot(vec3_sub(cast->from, triangle->a), normal);
    double closing = vec3_dot(cast->direction, normal) * copysign(1, -height);
    double scale = vec3_length(normal), gap = fabs(height) - cast->radius * scale;

    if (gap > 1e-9 * scale) {
        if (gap > closing * (limit + TOUCH_DEPTH)) return INFINITY;
        double distance = gap / closing;
        if (!edges_passed(triangle, normal, cast_at(cast, distance))) return distance;
        return cast->radius > 0 ? cast_rim(cast, triangle) : INFINITY;
    }
    if (cast->radius == 0) return INFINITY;
    Vec3 toward = vec3_sub(triangle_nearest(triangle, cast->from), cast->from);
    if (vec3_length(toward) <= cast->radius + 1e-9) return 0;
    return vec3_dot(toward, cast->direction) > 0 ? cast_rim(cast, triangle) : INFINITY;
}

Vec3 triangle_face_toward(const Triangle *triangle, Vec3 direction) {
    Vec3 normal = triangle_normal(triangle);
    return vec3_scale(normal, copysign(1 / vec3_length(normal), vec3_dot(normal, direction)));
}

SurfacePoint triangle_touch(const Cast *cast, const Triangle *triangle, double distance) {
    Vec3 centre = cast_at(cast, distance), back = vec3_scale(cast->direction, -1);
    if (cast->radius < SURE_DISTANCE)
        return (SurfacePoint){centre, triangle_face_toward(triangle, back), 0};
    Vec3 point = triangle_nearest(triangle, centre);
    return (SurfacePoint){point, vec3_unit_or(vec3_sub(centre, point), vec3(0, 1, 0)),
                          cast->radius};
}
