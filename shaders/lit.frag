#include "shaders/surface.glsl"

void main() {
    vec4 color = surface_color();
    vec3 normal = surface_normal();
#ifdef TEXTURED
    if (MATERIAL_BLEND < 0.5 && color.a < 0.5) discard;
#endif
    vec3 light =
        mix(color.rgb, shade(color.rgb, position, normal), material.lit) + color.rgb * glow;
    // Haze dims added light, but must not be added a second time.
    vec3 dimmed = light * (1.0 - haze_amount(length(position)));
    pixel = finish(MATERIAL_BLEND > 1.5 ? dimmed : add_haze(light, position), color.a);
}
