// The way from light to a pixel.
#include "shaders/frame.glsl"

// A software driver runs both sides of every branch, unless it knows the answer as it compiles.
#ifdef OPAQUE
#define MATERIAL_BLEND 0.0
#else
#define MATERIAL_BLEND material.blend
#endif

// Leaves ordinary colours as they were chosen, and rolls bright ones off through yellow to white.
vec3 tone_map(vec3 light) {
    const float KNEE = 0.68;
    light += 0.06 * max(largest(light) - 1.0, 0.0);
    vec3 over = max(light - KNEE, 0.0);
    return min(light, KNEE) + over * (1.0 - KNEE) / (over + 1.0 - KNEE);
}

// Within a level of sRGB, and far cheaper than its power.
vec3 to_srgb(vec3 linear) {
    vec3 root = sqrt(linear), fourth = sqrt(root);
    return max(0.8173 * root + 0.3122 * fourth - 0.05 * linear - 0.08, min(linear * 12.92, 0.04));
}

// What a fragment shader writes, for the material's way of blending. Where alpha is not needed for
// blending, it tells the bloom how far past white the pixel is.
vec4 finish(vec3 light, float opacity) {
    bool adds = MATERIAL_BLEND > 1.5;
    light = max(light, 0.0) * (adds ? exposure * opacity : exposure);
    float excess = 1.0 - 1.0 / max(largest(light), 1.0);
    vec3 mapped = tone_map(light);
    float peak = largest(mapped);
    if (adds && MATERIAL_BLEND < 2.5) return vec4(sqrt(mapped * peak), peak * 0.85);
    if (adds) return vec4(mapped, excess);
    float dither = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
    return vec4(to_srgb(mapped) + dither / 255.0, MATERIAL_BLEND > 0.5 ? opacity : excess);
}
