#include "shaders/surface.glsl"

void main() {
    vec4 color = surface_color();
#ifndef TEXTURED
    // A bright heart and a long skirt, as a light has in misty air.
    float away = dot(local_position.xy, local_position.xy);
    color.a *= square(saturate(1.0 - away)) / (1.0 + 10.0 * away);
#endif
    // Lights carry further through haze than surfaces do.
    color.a *= 1.0 - haze_amount(length(position) * 0.5);
    pixel = finish(color.rgb * (1.0 + glow), color.a);
}
