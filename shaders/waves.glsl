// The shape of water. runtime/terrain/water.c adds up the same waves for scripts.
#include "shaders/frame.glsl"

uniform vec4 waves[4]; // the rates along x and z, the angle at the camera, and the amplitude
uniform vec4 water;    // its level from the camera, its wave length, clarity and foam

// The slope along x and z, and the height. Each wave dies away by `reach` of its own lengths.
vec3 waves_at(vec2 across, float distance, float reach) {
    vec3 sum = vec3(0.0);
    for (int i = 0; i < 4; i++) {
        float angle = dot(across, waves[i].xy) + waves[i].z;
        float lengths = distance * length(waves[i].xy) / 6.2832;
        float amplitude = waves[i].w * (1.0 - smoothstep(0.4, 1.0, lengths / reach));
        sum += amplitude * vec3(waves[i].xy * cos(angle), sin(angle));
    }
    return sum;
}
