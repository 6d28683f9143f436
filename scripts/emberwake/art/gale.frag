// Streaks of storm that race round a unit sphere, thickest at its rim.
#include "shaders/surface.glsl"

float streaks(vec3 at, float lanes, float speed) {
    float around = atan(at.z, at.x);
    float across = (asin(at.y) + 0.12 * sin(2.0 * around + 0.4 * time)) * lanes;
    float chance = fract(sin(floor(across) * 91.7) * 437.5);
    float along = fract(around / 3.14159265 + chance * 7.0 + time * speed * (0.6 + chance));
    float lane = sin(fract(across) * 3.14159265);
    return smoothstep(1.0 - 0.8 * along, 1.2, lane) * smoothstep(1.0, 0.9, along);
}

void main() {
    vec3 at = normalize(local_position);
    float rim = 1.0 - abs(dot(at, normalize(position)));
    float storm = 0.5 * streaks(at, 7.0, 0.1) + 0.7 * streaks(at, 26.0, 0.17);
    float opacity = 0.05 + 0.3 * rim * rim + storm * (0.22 + 0.6 * rim);
    opacity *= smoothstep(1.0, 0.9, rim) * smoothstep(4.0, 50.0, length(position));
    vec3 light = mix(0.5 * shade_color, tint.rgb, min(0.25 + 1.5 * storm, 1.0));
    pixel = finish(add_haze(light, position), min(opacity, 1.0) * tint.a);
}
