#include "motion/body/slide.h"

enum { PUSH_ATTEMPTS = 8, SEARCH_RINGS = 40, SEARCH_HALVINGS = 10 };

static bool clears_all(const Planes *planes, Vec3 v, double slack) {
    for (int i = 0; i < planes->count; i++)
        if (vec3_dot(v, planes->normals[i]) < -slack) return false;
    return true;
}

Vec3 planes_allow(const Planes *planes, Vec3 v) {
    double slack = 1e-9 * vec3_length(v);
    if (clears_all(planes, v, 0)) return v;
    // The answer lies in one plane, or along the crease of two, or is zero. The longest is nearest.
    Vec3 best = {0, 0, 0};
    for (int i = 0; i < planes->count; i++) {
        for (int j = 0; j <= i; j++) {
            Vec3 crease =
                vec3_unit_or(vec3_cross(planes->normals[i], planes->normals[j]), vec3(0, 0, 0));
            Vec3 allowed = i == j ? vec3_across(v, planes->normals[i])
                                  : vec3_scale(crease, vec3_dot(v, crease));
            if (vec3_dot(allowed, allowed) > vec3_dot(best, best) &&
                clears_all(planes, allowed, slack))
                best = allowed;
        }
    }
    return best;
}

static Planes slide_along(Step *step, Vec3 wanted, bool level) {
    Body *body = step->body;
    Planes planes = {0};
    while (planes.count < PLANE_LIMIT) {
        Vec3 move = planes_allow(&planes, wanted);
        Hit hit;
        if (vec3_length(move) < 1e-12) break;
        if (!step_sweep(step, body->position, move, &hit)) {
            step_move_to(step, vec3_add(body->position, move));
            break;
        }
        Vec3 stop = vec3_along(body->position, move, hit.fraction);
        step_move_to(step, vec3_along(stop, hit.normal, hit.depth));
        step_note_hit(step, &hit, -vec3_dot(body_velocity(body), hit.normal));
        Vec3 upright = vec3_unit_or(vec3(hit.normal.x, 0, hit.normal.z), hit.normal);
        planes.normals[planes.count++] = level ? upright : hit.normal;
        wanted = vec3_scale(wanted, 1 - hit.fraction);
    }
    return planes;
}

Planes slide(Step *step, Vec3 move) {
    return slide_along(step, move, false);
}

Planes slide_level(Step *step, Vec3 move) {
    return slide_along(step, move, true);
}

Vec3 compass_point(int index) {
    int cell = index + (index >= COMPASS_POINTS / 2); // skips the cube's centre
    int x = cell % 3 - 1, y = 1 - cell / 9, z = cell / 3 % 3 - 1;
    return vec3_unit_or(vec3(x, y, z), vec3(0, 1, 0));
}

static bool find_overlap(const Step *step, Vec3 position, Nearest *overlap) {
    return world_nearest(step->world, position, step->body->radius - TOUCH_DEPTH / 2,
                         &step->body->filter, overlap);
}

// Pushes out of one solid at a time, along the surface of the last if that is in the way.
static bool push_out(const Step *step, Vec3 *position, Nearest overlap) {
    Vec3 last = {0, 0, 0};
    for (int i = 0; i < PUSH_ATTEMPTS; i++) {
        Vec3 normal = overlap.surface.normal, way = normal;
        double facing = vec3_dot(normal, last);
        if (facing < 0 && facing > -0.99)
            way = vec3_scale(vec3_across(normal, last), 1 / (1 - facing * facing));
        *position = vec3_along(*position, way, step->body->radius - overlap.surface.distance);
        last = normal;
        if (!find_overlap(step, *position, &overlap)) return true;
    }
    return false;
}

static Vec3 nearest_free_along(const Step *step, Vec3 blocked, Vec3 free) {
    for (int i = 0; i < SEARCH_HALVINGS; i++) {
        Vec3 middle = vec3_lerp(blocked, free, 0.5);
        *(world_is_clear(step->world, middle, step->body->radius, &step->body->filter) ? &free
                                                                                       : &blocked) =
            middle;
    }
    return free;
}

// For a body that is buried in several solids, or crushed between them: tries ever wider rings.
static Vec3 search_outward(const Step *step, Vec3 start) {
    double inner = 0, outer = step->body->radius / 8;
    for (int ring = 0; ring < SEARCH_RINGS; ring++) {
        for (int i = 0; i < COMPASS_POINTS; i++) {
            Vec3 way = compass_point(i), place = vec3_along(start, way, outer);
            if (world_is_clear(step->world, place, step->body->radius, &step->body->filter))
                return nearest_free_along(step, vec3_along(start, way, inner), place);
        }
        inner = outer;
        outer *= 1.5;
    }
    return start;
}

void leave_solids(Step *step) {
    Body *body = step->body;
    Vec3 position = body->position;
    Nearest overlap;
    if (!find_overlap(step, position, &overlap)) return;
    SurfacePoint surface = overlap.surface;
    if (body->radius - surface.distance > 2 * TOUCH_DEPTH) {
        Hit hit = {.point = surface.point, .normal = surface.normal, .collider = overlap.collider};
        step_note_hit(step, &hit, -vec3_dot(body_velocity(body), surface.normal));
    }
    body->position =
        push_out(step, &position, overlap) ? position : search_outward(step, body->position);
}
