// Gives the dragon's cool colours one new colour and its hot ones two, and leaves its horns and eyes.
#include "shaders/surface.glsl"

uniform vec3 hide, wing, edge;

void main() {
    vec3 was = tint.rgb;
    float cool = saturate((was.g - was.r) * 14.0);
    float hot = saturate((was.r - 5.0 * was.b) * 12.0);
    vec3 wings = mix(wing, edge, saturate(was.g * 2.2));
    vec3 color = mix(mix(was, hide * (0.25 + 1.9 * was.g), cool), wings, hot);
    vec3 light = shade(color, position, surface_normal()) + color * (glow + 0.3 * hot);
    pixel = finish(add_haze(light, position), tint.a);
}
