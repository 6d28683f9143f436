// Streaks of storm that race round a unit sphere, thickest at its rim.
#include "shaders/surface.glsl"

// It can fill the view, so it keeps to cheap functions.
float arch(float t) {
    return 4.0 * t * (1.0 - t);
}

float streaks(float latitude, float lanes, float speed) {
    float across = latitude * lanes;
    float chance = fract(square(fract(floor(across) * 0.618) * 9.7));
    float along = fract(-2.0 * uv.x + chance * 7.0 + time * speed * (0.6 + chance));
    float lane = arch(fract(across));
    return smoothstep(1.0 - 0.8 * along, 1.2, lane) * (1.0 - smoothstep(0.9, 1.0, along));
}

void main() {
    float rim = 1.0 - abs(dot(local_position, normalize(position)));
    float wave = smoothstep(0.0, 1.0, abs(2.0 * fract(0.064 * time - 2.0 * uv.x) - 1.0));
    float latitude = 3.14 * (1.0 - uv.y) + 0.24 * wave;
#if QUALITY == 0
    float storm = streaks(latitude, 20.0, 0.17);
#else
    float storm = 0.5 * streaks(latitude, 7.0, 0.1) + 0.7 * streaks(latitude, 26.0, 0.17);
#endif
    float opacity = 0.05 + 0.3 * rim * rim + storm * (0.22 + 0.6 * rim);
    opacity *= (1.0 - smoothstep(0.9, 1.0, rim)) * smoothstep(4.0, 50.0, length(position));
    vec3 light = mix(0.5 * shade_color, tint.rgb, min(0.25 + 1.5 * storm, 1.0));
    pixel = finish(add_haze(light, position), min(opacity, 1.0) * tint.a);
}
