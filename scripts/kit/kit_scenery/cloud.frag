// A puff of cloud on a sprite: lumpy at its edge, lit from above, and thin close to the camera.
#include "shaders/surface.glsl"

float lumps(vec3 at) {
    return dot(sin(at + 1.3 * sin(at.yzx * 1.7)), vec3(0.33));
}

void main() {
    float radius = length(dFdx(position)) / max(length(dFdx(local_position.xy)), 1e-6);
    vec3 at = (position + camera_position) * (4.5 / radius);
    float lump = lumps(at + 0.05 * time);
#if QUALITY > 0
    lump += 0.45 * lumps(at * 2.6 - 0.08 * time);
#endif
    vec2 out_from_middle = local_position.xy * vec2(1.0, local_position.y < 0.0 ? 1.9 : 1.25);
    float edge = length(out_from_middle);
    float thickness = smoothstep(0.0, 0.42, 0.78 - edge + 0.2 * lump) * saturate(8.0 - 8.0 * edge);
    float lit = saturate(0.62 + 0.75 * local_position.y + 0.22 * lump);
    vec3 light = tint.rgb * mix(cloud_shade * 1.25, cloud_color * 1.35, lit) * (1.0 + glow);
    float near = smoothstep(0.1 * radius, 1.2 * radius, length(position));
    pixel = finish(add_haze(light, position), thickness * near * tint.a);
}
