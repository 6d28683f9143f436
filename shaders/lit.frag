#include "shaders/finishes.glsl"

void main() {
    vec4 color = surface_color();
    Finish found = surface_finish();
#if defined(TEXTURED) || defined(CUT_OUT)
    if (MATERIAL_BLEND < 0.5 && color.a < alula_cutoff) discard;
#endif
    vec3 light = mix(color.rgb, shade_finished(color.rgb, found), material.lit) + color.rgb * glow + found.emission;
    // Haze dims added light, but must not be added a second time.
    vec3 dimmed = light * (1.0 - haze_amount(length(position)));
    pixel = finish(MATERIAL_BLEND > 1.5 ? dimmed : add_haze(light, position), color.a);
}
