#include "base/transform.h"

Affine affine_mul(const Affine *a, const Affine *b) {
    return (Affine){affine_direction(a, b->x), affine_direction(a, b->y), affine_direction(a, b->z),
                    affine_point(a, b->origin)};
}

Affine affine_of(Transform transform) {
    Quat turn = transform.rotation;
    return (Affine){quat_rotate(turn, vec3(transform.scale.x, 0, 0)),
                    quat_rotate(turn, vec3(0, transform.scale.y, 0)),
                    quat_rotate(turn, vec3(0, 0, transform.scale.z)), transform.position};
}

// Each candidate is the rotation times one of its own parts, so the longest is the most exact.
static Quat rotation_of(Vec3 x, Vec3 y, Vec3 z) {
    Quat candidates[] = {{y.z - z.y, z.x - x.z, x.y - y.x, 1 + x.x + y.y + z.z},
                         {1 + x.x - y.y - z.z, x.y + y.x, x.z + z.x, y.z - z.y},
                         {x.y + y.x, 1 - x.x + y.y - z.z, y.z + z.y, z.x - x.z},
                         {x.z + z.x, y.z + z.y, 1 - x.x - y.y + z.z, x.y - y.x}};
    Quat best = candidates[0];
    for (int i = 1; i < 4; i++)
        if (quat_dot(candidates[i], candidates[i]) > quat_dot(best, best)) best = candidates[i];
    return quat_normalize(best);
}

Transform transform_of(const Affine *a) {
    double sign = vec3_dot(vec3_cross(a->x, a->y), a->z) < 0 ? -1 : 1;
    Vec3 x = vec3_scale(a->x, sign), none = {0};
    // An axis that is scaled to nothing takes its direction from the other two.
    Quat rotation = rotation_of(vec3_unit_or(x, vec3_unit_or(vec3_cross(a->y, a->z), none)),
                                vec3_unit_or(a->y, vec3_unit_or(vec3_cross(a->z, x), none)),
                                vec3_unit_or(a->z, vec3_unit_or(vec3_cross(x, a->y), none)));
    return (Transform){
        a->origin, rotation, {sign * vec3_length(x), vec3_length(a->y), vec3_length(a->z)}};
}
