// What water mirrors.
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
