#include "reference.h"

static double to_segment(Vec3 point, Vec3 a, Vec3 b) {
    Vec3 edge = vec3_sub(b, a);
    double along = vec3_dot(vec3_sub(point, a), edge) / maximum(vec3_dot(edge, edge), 1e-30);
    return vec3_distance(point, vec3_lerp(a, b, clamp(along, 0, 1)));
}

// The corners are relative to the point.
static double to_triangle(Vec3 a, Vec3 b, Vec3 c) {
    Vec3 zero = {0, 0, 0}, ab = vec3_cross(a, b), bc = vec3_cross(b, c), ca = vec3_cross(c, a);
    Vec3 normal = vec3_unit_or(vec3_add(ab, vec3_add(bc, ca)), zero);
    if (vec3_dot(ab, normal) > 0 && vec3_dot(bc, normal) > 0 && vec3_dot(ca, normal) > 0)
        return fabs(vec3_dot(a, normal));
    return minimum(to_segment(zero, a, b), minimum(to_segment(zero, b, c), to_segment(zero, c, a)));
}

static double solid_angle(Vec3 a, Vec3 b, Vec3 c) {
    double la = vec3_length(a), lb = vec3_length(b), lc = vec3_length(c);
    return 2 * atan2(vec3_dot(a, vec3_cross(b, c)), la * lb * lc + vec3_dot(a, b) * lc +
                                                        vec3_dot(b, c) * la + vec3_dot(c, a) * lb);
}

// From inside a closed mesh its triangles fill the whole sky.
static double to_mesh(const Collider *collider, Vec3 point) {
    double least = INFINITY, sky = 0;
    for (size_t i = 0; i < collider->mesh->triangle_count; i++) {
        Triangle t = mesh_triangle(collider->mesh, i, collider->placement.scale);
        Vec3 a = vec3_sub(t.a, point), b = vec3_sub(t.b, point), c = vec3_sub(t.c, point);
        least = minimum(least, to_triangle(a, b, c));
        sky += solid_angle(a, b, c);
    }
    return collider->shape != SHAPE_MESH && fabs(sky) > 2 * PI ? -least : least;
}

static double from_excess(double x, double y, double z) {
    double most = maximum(x, maximum(y, z));
    return most < 0 ? most : vec3_length(vec3(maximum(x, 0), maximum(y, 0), maximum(z, 0)));
}

static double to_collider(const Collider *collider, Vec3 point) {
    Vec3 p = placement_to_local(&collider->placement, point), scale = collider->placement.scale;
    Vec3 half = vec3_scale(vec3_mul(collider->size, scale), 0.5);
    double radius = collider->radius * scale.x, top = collider->height * scale.y / 2;
    switch (collider->shape) {
    case SHAPE_SPHERE: return vec3_length(p) - radius;
    case SHAPE_BOX: return from_excess(fabs(p.x) - half.x, fabs(p.y) - half.y, fabs(p.z) - half.z);
    case SHAPE_CAPSULE:
        return to_segment(p, vec3(0, radius - top, 0), vec3(0, top - radius, 0)) - radius;
    case SHAPE_CYLINDER: return from_excess(hypot(p.x, p.z) - radius, fabs(p.y) - top, -INFINITY);
    default: return to_mesh(collider, p);
    }
}

double reference_distance(const World *world, Vec3 point) {
    double least = INFINITY;
    for (size_t slot = 0; slot < world->slot_count; slot++)
        if (world->slots[slot].id.serial)
            least = minimum(least, to_collider(&world->slots[slot], point));
    return least;
}
