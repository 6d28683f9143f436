// Glass that is brightest edge-on. It clears near the camera, so as not to hide the way.
#include "shaders/surface.glsl"

void main() {
    float edge = 1.0 - abs(dot(surface_normal(), normalize(position)));
    float opacity = (0.4 + 0.45 * edge * edge) * smoothstep(3.0, 9.0, length(position));
    vec3 light = vec3(0.3, 0.75, 1.0) * (0.55 + largest(tint.rgb));
    pixel = finish(add_haze(light, position), opacity * tint.a);
}
