// What water mirrors.
#include "shaders/land.glsl"
#include "shaders/surroundings.glsl"

// Water reaches the horizon, so its haze is whole before the camera's range ends.
vec4 water_haze(vec3 position) {
    float distance = length(position), end = smoothstep(9000.0, 28000.0, distance);
    vec4 haze = haze_at(position);
    return mix(haze, vec4(sky_color(position / max(distance, 1e-6)), 1.0), end);
}

// Far waves show mostly the faces that lean toward the camera, and those mirror the higher sky.
vec3 mirrored_ray(vec3 view, vec3 normal) {
    vec3 ray = reflect(view, normal);
    return normalize(vec3(ray.x, abs(ray.y) + 0.06, ray.z));
}

// The share of a mirrored ray that meets land.
float mirrored_land(vec3 position, vec3 ray) {
    float hidden = 0.0;
#ifdef ON_LAND
    for (float reach = 14.0; reach < 1500.0; reach *= QUALITY == 2 ? 1.6 : 2.4) {
        vec3 at = position + ray * reach;
        vec2 place = clamp(land_place(at), 0.0, land_grid.x);
        hidden = max(hidden, saturate((land_height(place) - at.y) / (reach * 0.06)) *
                                 (1.0 - haze_amount(reach)));
    }
#endif
    return hidden;
}

vec3 mirrored_color(vec3 ray, float land) {
    return mix(sky_color(ray), shade_color * 0.08 + sun_color * 0.05, land * 0.85);
}
