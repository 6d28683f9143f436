#include "path/workspace.h"

PathWorkspace *path_workspace_new(void) {
    return memory_new(1, sizeof(PathWorkspace));
}

void path_workspace_free(PathWorkspace *workspace) {
    if (!workspace) return;
    resolver_free(&workspace->resolver);
    outlines_free(&workspace->parts);
    outlines_free(&workspace->valid);
    outlines_free(&workspace->curves);
    memory_free(workspace->kept.at);
    memory_free(workspace);
}

static bool add_valid_shape(PathWorkspace *workspace, const Outlines *shapes, size_t first,
                            size_t end, Error *error) {
    Resolver *resolver = &workspace->resolver;
    if (end == first + 1)
        return resolve_rings(resolver, shapes, first, end, FILL_NONZERO, &workspace->valid, error);
    Outlines *parts = &workspace->parts;
    outlines_clear(parts);
    for (size_t ring = first; ring < end; ring++) {
        size_t added = parts->rings.count;
        if (!resolve_rings(resolver, shapes, ring, ring + 1, FILL_NONZERO, parts, error))
            return false;
        if (ring != first) outlines_reverse(parts, added);
    }
    return resolve_rings(resolver, parts, 0, parts->rings.count, FILL_POSITIVE, &workspace->valid,
                         error);
}

bool make_each_valid(PathWorkspace *workspace, const Outlines *shapes, Error *error) {
    outlines_clear(&workspace->valid);
    for (size_t first = 0, end; first < shapes->rings.count; first = end) {
        end = outlines_shape_end(shapes, first);
        if (!add_valid_shape(workspace, shapes, first, end, error)) return false;
    }
    return true;
}

bool add_union(PathWorkspace *workspace, const Outlines *shapes, Outlines *result, Error *error) {
    const Outlines *valid = &workspace->valid;
    return make_each_valid(workspace, shapes, error) &&
           resolve_rings(&workspace->resolver, valid, 0, valid->rings.count, FILL_POSITIVE, result,
                         error);
}

bool path_union(PathWorkspace *workspace, const Outlines *shapes, Outlines *result, Error *error) {
    resolver_begin(&workspace->resolver);
    outlines_clear(result);
    return add_union(workspace, shapes, result, error);
}

// United, each side winds once or not at all. Both together wind twice; and with `b` turned round,
// only what is in `a` alone winds positively.
static bool combine(PathWorkspace *workspace, const Outlines *a, const Outlines *b, FillRule rule,
                    Outlines *result, Error *error) {
    Outlines *both = &workspace->curves;
    if (!path_union(workspace, a, both, error)) return false;
    size_t first_of_b = both->rings.count;
    if (!add_union(workspace, b, both, error)) return false;
    if (rule == FILL_POSITIVE) outlines_reverse(both, first_of_b);
    outlines_clear(result);
    return resolve_rings(&workspace->resolver, both, 0, both->rings.count, rule, result, error);
}

bool path_difference(PathWorkspace *workspace, const Outlines *a, const Outlines *b,
                     Outlines *result, Error *error) {
    return combine(workspace, a, b, FILL_POSITIVE, result, error);
}

bool path_intersection(PathWorkspace *workspace, const Outlines *a, const Outlines *b,
                       Outlines *result, Error *error) {
    return combine(workspace, a, b, FILL_TWICE, result, error);
}

bool path_add_filled(PathWorkspace *workspace, const Outlines *rings, FillRule rule,
                     Outlines *shapes, Error *error) {
    resolver_begin(&workspace->resolver);
    return resolve_rings(&workspace->resolver, rings, 0, rings->rings.count, rule, shapes, error);
}
