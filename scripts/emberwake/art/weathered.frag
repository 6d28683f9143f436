// Patches on turf and strata on stone, which give a near surface scale and show speed along it.
#include "shaders/surface.glsl"

float speck(vec2 cell) {
    vec2 mixed = fract(cell * vec2(0.3713, 0.6189)) * 31.0;
    return fract(mixed.x * mixed.y + mixed.x);
}

float blotch(vec2 at) {
    vec2 cell = floor(at), along = smoothstep(0.0, 1.0, at - cell), next = vec2(1.0, 0.0);
    return mix(mix(speck(cell), speck(cell + next.xy), along.x),
               mix(speck(cell + next.yx), speck(cell + next.xx), along.x), along.y);
}

// Steps with edges a pixel wide, to suit the facets.
float terraced(float value) {
    float level = value * 4.0;
    return (floor(level) + smoothstep(0.0, 1.5 * fwidth(level), fract(level))) / 4.0;
}

void main() {
    vec3 color = tint.rgb, normal = surface_normal();
#if QUALITY > 0
    vec3 at = local_position;
    vec2 place = abs(normal.y) > 0.7 ? at.xz * 0.3 : vec2((at.x + 0.6 * at.z) * 0.12, at.y * 0.9);
    float shift = terraced(0.7 * blotch(place) + 0.3 * blotch(place * 3.7)) - 0.6;
    color *= 1.0 + shift * vec3(0.5, 0.4, 0.3) * (1.0 - smoothstep(30.0, 170.0, length(position)));
#endif
    // Windows are dark in the gloom.
    float warmth = 1.0 - min(1.2 * gloom(position).x, 1.0) * saturate(glow * 4.0);
    color *= 0.008 + 0.992 * warmth;
    pixel = finish(add_haze(shade(color, position, normal) + color * glow, position), tint.a);
}
