// Sections of boxes, spheres, cylinders and capsules. Each window here is in the shape's own frame.
#include "physics/section/cutter.h"
#include "physics/tree_walk.h"

enum { FEWEST_SIDES = 12, MOST_SIDES = 32768 };

// A plane along a cylinder is leant by this much, so that it too cuts an ellipse.
#define LEAST_LEAN 1e-7

// Keeps what is within `half` of the shape's origin along `axis`.
static void clip_to_slab(Cutter *cutter, const Window *window, Vec3 axis, double half) {
    Vec3 slope = window_parts(window, axis);
    double start = vec3_dot(window->origin, axis);
    clip_ring(cutter, slope.x, slope.y, half - start);
    clip_ring(cutter, -slope.x, -slope.y, half + start);
}

static void cut_box(Cutter *cutter, const Window *window, Vec3 half) {
    cutter->ring.count = 0;
    for (int i = 0; i < 4; i++)
        LIST_PUSH(cutter->ring, (Flat){i % 3 ? window->radius : -window->radius,
                                       i / 2 ? window->radius : -window->radius});
    clip_to_slab(cutter, window, vec3(1, 0, 0), half.x);
    clip_to_slab(cutter, window, vec3(0, 1, 0), half.y);
    clip_to_slab(cutter, window, vec3(0, 0, 1), half.z);
    finish_ring(cutter, &cutter->slice->shapes);
}

// The ring `centre + a·cos + b·sin`, with enough sides for a circle of `radius`.
static void make_ellipse(Cutter *cutter, Vec3 centre, Vec3 a, Vec3 b, double radius) {
    double wanted = PI * sqrt(radius / (2 * cutter->tolerance));
    int sides = 4 * (int)ceil(clamp(wanted, FEWEST_SIDES, MOST_SIDES) / 4);
    double step_cos = maths_cos(2 * PI / sides), step_sin = maths_sin(2 * PI / sides);
    LIST_RESIZE(cutter->ring, (size_t)sides);
    Flat turn = {1, 0};
    for (int i = 0; i < sides; i++) {
        Vec3 point = vec3_along(vec3_along(centre, a, turn.x), b, turn.y);
        cutter->ring.at[i] = (Flat){point.x, point.y};
        turn = (Flat){turn.x * step_cos - turn.y * step_sin, turn.x * step_sin + turn.y * step_cos};
    }
}

static void cut_sphere(Cutter *cutter, const Window *window, double height, double radius) {
    Vec3 centre = window_parts(window, vec3_sub(vec3(0, height, 0), window->origin));
    if (fabs(centre.z) >= radius) return;
    radius = sqrt(radius * radius - centre.z * centre.z);
    make_ellipse(cutter, centre, vec3(radius, 0, 0), vec3(0, radius, 0), radius);
    finish_ring(cutter, &cutter->slice->shapes);
}

// Where a vector ends up in the window when it is moved along the cylinder into the plane.
static Vec3 shadow_along_y(const Window *window, Vec3 v) {
    double lean = copysign(maximum(fabs(window->normal.y), LEAST_LEAN), window->normal.y);
    v.y = -(v.x * window->normal.x + v.z * window->normal.z) / lean;
    return window_parts(window, v);
}

static void cut_cylinder(Cutter *cutter, const Window *window, double half_height, double radius) {
    Vec3 across = vec3_unit_or(vec3(window->normal.x, 0, window->normal.z), vec3(1, 0, 0));
    make_ellipse(cutter, shadow_along_y(window, vec3_scale(window->origin, -1)),
                 shadow_along_y(window, vec3_scale(across, radius)),
                 window_parts(window, vec3(across.z * radius, 0, -across.x * radius)), radius);
    clip_to_slab(cutter, window, vec3(0, 1, 0), half_height);
    finish_ring(cutter, &cutter->slice->shapes);
}

void cut_convex(Cutter *cutter, const Collider *collider) {
    Window window = window_in(&cutter->window, &collider->placement);
    Vec3 half = collider->half;
    if (collider->shape == SHAPE_BOX) {
        cut_box(cutter, &window, half);
    } else if (collider->shape == SHAPE_CYLINDER) {
        cut_cylinder(cutter, &window, half.y, half.x);
    } else {
        double waist = half.y - half.x;
        cut_sphere(cutter, &window, waist, half.x);
        if (waist <= 0) return;
        cut_sphere(cutter, &window, -waist, half.x);
        cut_cylinder(cutter, &window, waist, half.x);
    }
}

void cut_capsules(Cutter *cutter, const Collider *collider) {
    const CapsuleSet *set = collider->capsules;
    Vec3 corner = collider_land_corner(collider);
    Collider one = collider_default(SHAPE_CAPSULE);
    PointWalk walk;
    point_walk_start(&walk, &set->tree, vec3_sub(cutter->window.origin, corner), vec3(1, 1, 1));
    for (int32_t item; point_walk_next(&walk, cutter->window.radius * sqrt(2), &item);) {
        one.placement.position = vec3_add(corner, set->capsules[item].centre);
        one.placement.rotation = set->capsules[item].rotation;
        one.half = set->capsules[item].half;
        cut_convex(cutter, &one);
    }
}
