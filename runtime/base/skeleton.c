#include "base/skeleton.h"

void skeleton_place(const Skeleton *skeleton, const Transform *pose, Affine *places) {
    for (size_t i = 0; i < skeleton->node_count; i++) {
        const Node *node = &skeleton->nodes[i];
        Affine place = affine_of(pose ? pose[i] : node->rest);
        if (node->parent != NO_PARENT) place = affine_mul(&places[node->parent], &place);
        // Scales multiply down a chain, and would overflow.
        double size = vec3_dot(place.x, place.x) + vec3_dot(place.y, place.y) +
                      vec3_dot(place.z, place.z) + vec3_dot(place.origin, place.origin);
        places[i] = size < 1e18 ? place : (Affine){0};
    }
}
