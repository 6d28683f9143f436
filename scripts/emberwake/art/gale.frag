// Dark cloud that winds round a unit sphere. Lightning lights it from within, by `glow`.
#include "shaders/surface.glsl"

// It can fill the view, so it keeps to cheap functions.
vec3 wave(vec3 at) {
    vec3 along = abs(fract(at) * 2.0 - 1.0);
    return along * along * (3.0 - 2.0 * along) - 0.5;
}

float lumps(vec3 at) {
    return dot(wave(at + 0.42 * wave(at.yzx * 1.37)), vec3(0.66));
}

void main() {
    float distance = length(position), facing = abs(dot(normalize(vertex_normal), position)) / distance;
    vec3 at = local_position;
    float lump = lumps(at * vec3(1.7, 3.6, 1.7) + vec3(0.0, -0.1 * time, 0.0));
#if QUALITY > 0
    lump += 0.42 * lumps(at.zyx * vec3(4.3, 11.0, 4.3) + 0.21 * time) + 0.16 * lumps(at * vec3(12.0, 26.0, 12.0) - 0.4 * time);
#endif
    // Shelves of cloud climb in a spiral, each lit along its top.
    float shelf = fract(at.y * 4.5 + 2.0 * uv.x + 0.42 * lump);
    float crest = shelf * shelf * saturate(9.0 - 9.0 * shelf);
    vec3 dark = tint.rgb * (0.4 + shade_color), pale = 0.3 * cloud_color + 0.25 * shade_color;
    vec3 light = mix(dark, pale, saturate(crest * (0.6 + 0.3 * at.y) + 0.13 * lump + 0.05));
    light += glow * vec3(0.5, 0.55, 0.9) * saturate(0.3 - lump) * (1.0 - shelf);
    float opacity = mix(0.97, 0.7 + 0.3 * crest, square(facing)) * smoothstep(0.0, 0.14, facing - 0.26 + 0.2 * lump + 0.16 * crest);
    opacity *= smoothstep(6.0, 110.0, distance) * (gl_FrontFacing ? 1.0 : 0.8);
    pixel = finish(mix(light, add_haze(light, position), 0.4), opacity * tint.a);
}
