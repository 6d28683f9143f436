// Reads every documented input. A material says by `expected` which macros it should see.
#include "shaders/surface.glsl"

#if QUALITY < 0 || QUALITY > 2 || !defined(QUALITY)
#error QUALITY
#endif

uniform float expected;

void main() {
    float macros = 0.0;
#ifdef OPAQUE
    macros += 1.0;
#endif
#ifdef TEXTURED
    macros += 2.0;
#endif
#ifdef SKINNED
    macros += 4.0;
#endif
#ifdef SPRITE
    macros += 8.0;
#endif
    vec3 all = position + camera_position + local_position + vec3(uv, glow + time) + tint.rgb +
               sun_direction + light_direction + sun_color + shade_color + sky_color(position) +
               add_haze(shade(surface_color().rgb, position, surface_normal()), position);
    vec3 verdict = macros == expected ? vec3(0.0, 0.5, 0.0) : vec3(0.5, 0.0, 0.0);
    pixel = finish(verdict + 1e-6 * clamp(all, 0.0, 1.0), 1.0);
}
