#include "physics/mesh_query.h"

#include "physics/tree_walk.h"

static const Vec3 UP = {0, 1, 0};

// Swapping the ends exactly negates it, so two triangles never both claim their shared edge.
static double side_from_above(Vec3 a, Vec3 b) {
    return a.z * b.x - a.x * b.z;
}

// ±1 where the line straight up from `point` passes through the triangle, by its winding.
static int crossing_above(const Triangle *triangle, Vec3 point) {
    Vec3 a = vec3_sub(triangle->a, point), b = vec3_sub(triangle->b, point);
    Vec3 c = vec3_sub(triangle->c, point);
    double u = side_from_above(b, c), v = side_from_above(c, a), w = side_from_above(a, b);
    int sign = (u > 0 && v > 0 && w > 0) - (u < 0 && v < 0 && w < 0);
    return sign * (u * a.y + v * b.y + w * c.y) > 0 ? sign : 0;
}

static bool holds(const CollisionMesh *mesh, Vec3 scale, Vec3 point) {
    if (mesh->closure == MESH_OPEN) return false;
    // The nudge keeps the line off the edges of models built on round numbers.
    point = vec3_div(vec3_add(point, vec3(1.3247179e-7, 0, 0.7548776e-7)), scale);
    if (!bounds_hold(mesh->bounds, point)) return false;
    double length = mesh->bounds.high.y - point.y;
    LineWalk walk;
    line_walk_start(&walk, &mesh->tree, point, UP, length, vec3(0, 0, 0));
    int winding = 0;
    for (int32_t item; line_walk_next(&walk, length, &item);) {
        for (uint32_t i = 0; i < mesh->leaves[item].count; i++) {
            Triangle triangle = leaf_triangle(&mesh->leaves[item], i, vec3(1, 1, 1));
            winding += crossing_above(&triangle, point);
        }
    }
    return mesh->closure == MESH_ORIENTED ? winding != 0 : winding % 2 != 0;
}

static SurfacePoint on_surface(const CollisionMesh *mesh, Vec3 scale, const Triangle *triangle,
                               Vec3 point) {
    Vec3 normal = triangle_face_toward(triangle, UP);
    if (holds(mesh, scale, vec3_along(point, normal, SURE_DISTANCE)))
        normal = vec3_scale(normal, -1);
    return (SurfacePoint){point, normal, 0};
}

SurfacePoint mesh_nearest(const CollisionMesh *mesh, Vec3 scale, Vec3 point, double reach) {
    bool inside = holds(mesh, scale, point);
    double least = INFINITY;
    Triangle nearest;
    Vec3 place;
    PointWalk walk;
    point_walk_start(&walk, &mesh->tree, vec3_div(point, scale), scale);
    for (int32_t item; point_walk_next(&walk, inside ? least : minimum(least, reach), &item);) {
        for (uint32_t i = 0; i < mesh->leaves[item].count; i++) {
            Triangle triangle = leaf_triangle(&mesh->leaves[item], i, scale);
            Vec3 candidate = triangle_nearest(&triangle, point);
            double distance = vec3_distance(candidate, point);
            if (!(distance < least)) continue;
            least = distance;
            nearest = triangle;
            place = candidate;
        }
    }
    if (least == INFINITY) return (SurfacePoint){point, UP, INFINITY};
    if (least < TOUCH_DEPTH) return on_surface(mesh, scale, &nearest, place);
    double distance = inside ? -least : least;
    return (SurfacePoint){place, vec3_scale(vec3_sub(point, place), 1 / distance), distance};
}

double cast_mesh(const Cast *cast, const CollisionMesh *mesh, Vec3 scale, double limit,
                 SurfacePoint *surface) {
    // A ray that starts on the surface is judged by where it is going.
    if (holds(mesh, scale, cast_at(cast, cast->radius > 0 ? 0 : SURE_DISTANCE))) return 0;
    Vec3 inverse = vec3_div(vec3(1, 1, 1), scale);
    LineWalk walk;
    line_walk_start(&walk, &mesh->tree, vec3_mul(cast->from, inverse),
                    vec3_mul(cast->direction, inverse), cast->length,
                    vec3_scale(inverse, cast->radius));
    double first = INFINITY;
    Triangle touched;
    for (int32_t item; first > 0 && line_walk_next(&walk, limit, &item);) {
        for (uint32_t i = 0; i < mesh->leaves[item].count; i++) {
            Triangle triangle = leaf_triangle(&mesh->leaves[item], i, scale);
            double distance = cast_triangle(cast, &triangle, limit);
            if (distance > limit || distance == first) continue;
            limit = first = distance;
            touched = triangle;
        }
    }
    if (first < INFINITY) *surface = triangle_touch(cast, &touched, first);
    return first;
}
