// Streaks of mist on a tube. uv is turns round it, and lengths of a streak along it.
#include "shaders/surface.glsl"

uniform float pace;  // streaks that pass in a second
uniform float lanes; // round the tube
uniform float edge;  // from 0 for a soft outline to 0.5 for a hard one

float streaks(float count, float rate) {
    float across = uv.x * count;
    float chance = fract(square(fract(mod(floor(across), count) * 0.618) * 9.7));
    float along = fract(uv.y * (0.7 + 0.5 * chance) + chance * 7.0 - time * rate * (0.7 + 0.5 * chance));
    float lane = 4.0 * fract(across) * (1.0 - fract(across));
    return smoothstep(0.75 - along, 1.45, lane) * saturate(3.5 - 3.5 * along) * 1.3;
}

void main() {
    float distance = length(position);
    float facing = abs(dot(vertex_normal, position)) / distance;
    float mist = streaks(lanes, pace);
#if QUALITY > 0
    mist += 0.25 * streaks(3.0 * lanes, 1.3 * pace);
#endif
    // It is bolder from far off, where it must be found, than close by, where it must be seen through.
    float far = saturate(distance / 500.0);
    float opacity = (0.07 + 0.38 * far + mist * (0.42 + 0.25 * far)) * smoothstep(0.0, 0.5, facing + edge);
    // Streaks that cross would look like a net, so from outside the far wall is faint.
    if (dot(vertex_normal, position) > 0.0) opacity *= mix(0.8, 0.2, saturate(distance / 150.0));
    opacity *= 1.0 - 0.75 * smoothstep(800.0, 1800.0, distance);
    opacity *= smoothstep(3.0, 30.0, distance) * (1.0 - 0.7 * haze_amount(distance));
    pixel = finish(tint.rgb * (0.7 + 0.55 * cloud_color), min(opacity, 1.0) * tint.a);
}
