#include "physics/convex.h"

static SurfacePoint surface_at(Vec3 point, Vec3 normal, double distance) {
    return (SurfacePoint){vec3_along(point, normal, -distance), normal, distance};
}

static SurfacePoint capsule_nearest(Vec3 half, Vec3 point) {
    double waist = half.y - half.x;
    Vec3 offset = vec3(point.x, point.y - clamp(point.y, -waist, waist), point.z);
    Vec3 any = waist > 0 ? vec3(1, 0, 0) : vec3(0, 1, 0);
    return surface_at(point, vec3_unit_or(offset, any), vec3_length(offset) - half.x);
}

static SurfacePoint box_nearest(Vec3 half, Vec3 point) {
    Vec3 excess = vec3_sub(vec3_abs(point), half);
    Vec3 sign = vec3(copysign(1, point.x), copysign(1, point.y), copysign(1, point.z));
    double most = vec3_largest(excess);
    if (most > 1e-9) {
        Vec3 out = vec3(maximum(excess.x, 0), maximum(excess.y, 0), maximum(excess.z, 0));
        double distance = vec3_length(out);
        return surface_at(point, vec3_mul(sign, vec3_scale(out, 1 / distance)), distance);
    }
    if (excess.y == most) return surface_at(point, vec3(0, sign.y, 0), most);
    return surface_at(point, excess.x == most ? vec3(sign.x, 0, 0) : vec3(0, 0, sign.z), most);
}

// Seen from the side, a cylinder is a box.
static SurfacePoint cylinder_nearest(Vec3 half, Vec3 point) {
    Vec3 level = vec3(point.x, 0, point.z);
    SurfacePoint side =
        box_nearest(vec3(half.x, half.y, 1e30), vec3(vec3_length(level), point.y, 0));
    Vec3 normal = vec3_scale(vec3_unit_or(level, vec3(1, 0, 0)), side.normal.x);
    normal.y = side.normal.y;
    return surface_at(point, normal, side.distance);
}

SurfacePoint convex_nearest(ConvexKind kind, Vec3 half, Vec3 point) {
    if (kind == CONVEX_CAPSULE) return capsule_nearest(half, point);
    return kind == CONVEX_BOX ? box_nearest(half, point) : cylinder_nearest(half, point);
}

static double cast_capsule(const Cast *cast, Vec3 half) {
    double waist = half.y - half.x, radius = half.x + cast->radius;
    double top = cast_point(cast, vec3(0, waist, 0), radius);
    if (waist <= 0) return top;
    Vec3 foot = vec3(0, -waist, 0);
    return minimum(minimum(top, cast_point(cast, foot, radius)),
                   cast_edge(cast, foot, vec3(0, 2 * waist, 0), radius));
}

static void clip_to_slab(double from, double direction, double half, double *enter, double *leave) {
    if (fabs(direction) < 1e-15) {
        if (fabs(from) > half) *enter = INFINITY;
        return;
    }
    double side = copysign(half, direction), inverse = 1 / direction;
    *enter = maximum(*enter, (-side - from) * inverse);
    *leave = minimum(*leave, (side - from) * inverse);
}

// Enters the grown box, which is already the answer for a flat face. From there it follows Newton's
// method: distance to a convex shape is convex along a line, so that never overshoots.
static double cast_edged(const Cast *cast, ConvexKind kind, Vec3 half) {
    double at = 0, leave = cast->length + TOUCH_DEPTH;
    clip_to_slab(cast->from.x, cast->direction.x, half.x + cast->radius, &at, &leave);
    clip_to_slab(cast->from.y, cast->direction.y, half.y + cast->radius, &at, &leave);
    clip_to_slab(cast->from.z, cast->direction.z, half.z + cast->radius, &at, &leave);
    for (int i = 0; i < 64 && at <= leave; i++) {
        SurfacePoint surface = convex_nearest(kind, half, cast_at(cast, at));
        double gap = surface.distance - cast->radius;
        double closing = -vec3_dot(surface.normal, cast->direction);
        if (gap < 1e-10 + 1e-15 * at) return at;
        if (closing <= 0) break;
        at += gap / closing;
    }
    return INFINITY;
}

double cast_convex(const Cast *cast, ConvexKind kind, Vec3 half) {
    if (vec3_largest(vec3_sub(vec3_abs(cast->from), half)) <= cast->radius + TOUCH_DEPTH) {
        SurfacePoint start = convex_nearest(kind, half, cast->from);
        // A ray cannot be shrunk to allow for touching, so the shape gives way instead.
        if (start.distance < (cast->radius > 0 ? cast->radius : -TOUCH_DEPTH)) return 0;
        if (vec3_dot(start.normal, cast->direction) >= 0) return INFINITY;
    }
    return kind == CONVEX_CAPSULE ? cast_capsule(cast, half) : cast_edged(cast, kind, half);
}
