#include "physics/section/cutter.h"
#include "physics/world_walk.h"

Window window_at(Vec3 origin, Vec3 unit_normal, double radius) {
    Vec3 across = fabs(unit_normal.x) < 0.9 ? vec3(1, 0, 0) : vec3(0, 0, -unit_normal.x);
    Vec3 x_axis = vec3_unit_or(vec3_across(across, unit_normal), across);
    return (Window){origin, unit_normal, x_axis, vec3_cross(unit_normal, x_axis), radius};
}

Window window_in(const Window *window, const Placement *placement) {
    Quat back = quat_inverse(placement->rotation);
    return (Window){placement_to_local(placement, window->origin),
                    quat_rotate(back, window->normal), quat_rotate(back, window->x_axis),
                    quat_rotate(back, window->y_axis), window->radius};
}

static void cutter_free(Cutter *cutter) {
    path_workspace_free(cutter->workspace);
    outlines_free(&cutter->loops);
    memory_free(cutter->ring.at);
    memory_free(cutter->clipped.at);
    memory_free(cutter->ends.at);
    memory_free(cutter->places.at);
    memory_free(cutter->mates.at);
}

static void sections_free(Sections *sections) {
    cutter_free(&sections->cutter);
    memory_free(sections->slots.at);
    outlines_free(&sections->middle.shapes);
    outlines_free(&sections->middle.lines);
    outlines_free(&sections->sides.shapes);
    outlines_free(&sections->sides.lines);
    outlines_free(&sections->grown);
    for (CachedTracks *set = sections->cache; set < sections->cache + CACHED_TRACK_SETS; set++) {
        for (size_t i = 0; i < set->tracks.count; i++) track_free(&set->tracks.at[i]);
        memory_free(set->tracks.at);
        memory_free(set->slots.at);
    }
    memory_free(sections);
}

static bool may_touch(const Window *window, double depth, Bounds bounds) {
    Vec3 centre = bounds_centre(bounds), half = vec3_sub(bounds.high, centre);
    Vec3 off = vec3_abs(window_parts(window, vec3_sub(centre, window->origin)));
    return off.z <= vec3_dot(half, vec3_abs(window->normal)) + depth &&
           off.x <= vec3_dot(half, vec3_abs(window->x_axis)) + window->radius &&
           off.y <= vec3_dot(half, vec3_abs(window->y_axis)) + window->radius;
}

static bool is_lower(const void *context, uint32_t a, uint32_t b) {
    (void)context;
    return a < b;
}

static void slice_clear(Slice *slice) {
    outlines_clear(&slice->shapes);
    outlines_clear(&slice->lines);
}

Sections *begin_sections(World *world, const Window *window, double depth, const Filter *filter) {
    if (!world->sections) {
        world->sections = memory_new(1, sizeof *world->sections);
        world->free_sections = sections_free;
        world->sections->cutter.workspace = path_workspace_new();
    }
    slice_clear(&world->sections->middle);
    slice_clear(&world->sections->sides);
    IndexList *slots = &world->sections->slots;
    slots->count = 0;
    PointWalk walk;
    point_walk_start(&walk, world_tree(world), window->origin, vec3(1, 1, 1));
    double reach = window->radius * sqrt(2) + depth;
    for (const Collider *collider; (collider = next_near_point(&walk, world, filter, reach));)
        if (!collider->trigger && may_touch(window, depth, collider_bounds(collider)))
            LIST_PUSH(*slots, collider->id.slot);
    sort_indices(slots->at, slots->count, NULL, is_lower);
    return world->sections;
}

bool cut_collider(Cutter *cutter, const Collider *collider, Window window, Slice *slice,
                  Error *error) {
    cutter->window = window;
    cutter->slice = slice;
    if (collider->mesh || collider->terrain) {
        if (!(collider->mesh ? cut_mesh : cut_terrain)(cutter, collider, error)) return false;
    } else {
        (collider->capsules ? cut_capsules : cut_convex)(cutter, collider);
    }
    if (slice->shapes.points.count + slice->lines.points.count <= PATH_POINT_LIMIT) return true;
    return fail(error, "the section would pass the limit of %d points", PATH_POINT_LIMIT);
}

void clip_ring(Cutter *cutter, double a, double b, double limit) {
    FlatList ring = cutter->ring, *kept = &cutter->clipped;
    kept->count = 0;
    for (size_t i = 0, before = ring.count - 1; i < ring.count; before = i++) {
        Flat from = ring.at[before], to = ring.at[i];
        double from_over = a * from.x + b * from.y - limit, to_over = a * to.x + b * to.y - limit;
        if ((from_over > 0) != (to_over > 0)) {
            double part = from_over / (from_over - to_over);
            LIST_PUSH(*kept, (Flat){lerp(from.x, to.x, part), lerp(from.y, to.y, part)});
        }
        if (to_over <= 0) LIST_PUSH(*kept, to);
    }
    cutter->ring = *kept;
    *kept = ring;
}

void finish_ring(Cutter *cutter, Outlines *to) {
    double radius = cutter->window.radius;
    for (int sign = -1; sign <= 1; sign += 2) {
        clip_ring(cutter, sign, 0, radius);
        clip_ring(cutter, 0, sign, radius);
    }
    if (cutter->ring.count < 3) return;
    for (size_t i = 0; i < cutter->ring.count; i++)
        outlines_add_point(to, cutter->ring.at[i].x, cutter->ring.at[i].y);
    outlines_close_ring(to, false);
}

bool world_section(World *world, const Window *window, double tolerance, const Filter *filter,
                   Outlines *shapes, Error *error) {
    Sections *sections = begin_sections(world, window, 0, filter);
    Cutter *cutter = &sections->cutter;
    Slice *slice = &sections->middle;
    cutter->tolerance = tolerance;
    cutter->nearby_only = false;
    for (size_t i = 0; i < sections->slots.count; i++)
        if (!cut_collider(cutter, &world->slots[sections->slots.at[i]], *window, slice, error))
            return false;

    Outlines *strips = &sections->grown;
    Outlines none = {0};
    if (!path_surround(cutter->workspace, &none, &slice->lines, tolerance, tolerance, strips,
                       error))
        return false;
    outlines_append(&slice->shapes, strips);
    return path_union(cutter->workspace, &slice->shapes, shapes, error);
}
