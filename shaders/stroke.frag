#include "shaders/atmosphere.glsl"
#include "shaders/output.glsl"

in vec4 tint;
in vec3 position;
in float side;
flat in float softness;
flat in float is_ribbon;
out vec4 pixel;

void main() {
    float inside = 1.0 - abs(side), distance = length(position);
    float opacity = tint.a * smoothstep(0.0, max(softness, fwidth(side)), inside);
    // A ribbon fades in haze, and before it can fill the view.
    opacity *= mix(1.0, (1.0 - haze_amount(distance)) * smoothstep(1.0, 4.0, distance), is_ribbon);
    pixel = finish(tint.rgb, opacity);
}
