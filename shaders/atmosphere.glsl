// The sky's gradient, the haze that takes its colour, and the way from light to a pixel.
#include "shaders/frame.glsl"

// Without the sun's disc, the stars or any cloud.
vec3 sky_color(vec3 direction) {
    float toward = dot(direction, sun_direction) * 0.5 + 0.5;
    float near_sun = square(toward * toward);
    vec3 low = mix(far_horizon_color, horizon_color, toward * toward);

    // The warm band climbs higher on the sun's side. Mixing roots keeps its edge from going grey.
    float up = max(direction.y, 0.0);
    float band = up / (0.09 + 0.13 * near_sun);
    vec3 high = mix(sqrt(middle_color), sqrt(zenith_color), smoothstep(0.05, 0.7, up));
    vec3 color = mix(high, sqrt(low), 1.0 / (1.0 + band * (0.5 + band)));
    color *= color;

    float down = max(-direction.y, 0.0);
    color = mix(color, cloud_shade, down / (down + 0.1 + 0.12 * near_sun));
    float away = 1.0 - toward;
    return color + sun_color * (0.0005 / (away + 0.0009) + 0.004 / (away + 0.03) * near_sun);
}

// The share of a point's colour that haze hides.
float haze_amount(float distance) {
    float depth = distance / haze_distance;
    return 1.0 - 1.0 / (1.0 + depth * (0.55 + 0.45 * depth));
}

vec3 add_haze(vec3 color, vec3 position) {
    float distance = length(position);
    // Things fade into the cloud as they reach down to it.
    float mist = has_clouds * square(saturate((cloud_top + 25.0 - position.y) / 70.0));
    color = mix(color, mix(cloud_shade, cloud_color, 0.25), mist * saturate(distance / 40.0));
    return mix(color, sky_color(position / distance), haze_amount(distance));
}

// Leaves ordinary colours as they were chosen, and rolls bright ones off through yellow to white.
vec3 tone_map(vec3 light) {
    const float KNEE = 0.55;
    light += 0.06 * max(largest(light) - 1.0, 0.0);
    vec3 over = max(light - KNEE, 0.0);
    return min(light, KNEE) + over * (1.0 - KNEE) / (over + 1.0 - KNEE);
}

// Within a level of sRGB, and far cheaper than its power.
vec3 to_srgb(vec3 linear) {
    vec3 root = sqrt(linear), fourth = sqrt(root);
    return max(root * (0.9 + fourth * -0.21) + 0.36 * fourth - 0.05, 0.0);
}

// What a fragment shader writes, for the material's way of blending. Where alpha is not needed for
// blending, it tells the bloom how far past white the pixel is.
vec4 finish(vec3 light, float opacity) {
    bool adds = material.blend > 1.5;
    light = max(light, 0.0) * (adds ? exposure * opacity : exposure);
    float excess = 1.0 - 1.0 / max(largest(light), 1.0);
    vec3 mapped = tone_map(light);
    if (adds) return vec4(mapped, excess);
    float dither = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
    return vec4(to_srgb(mapped) + dither / 255.0, material.blend > 0.5 ? opacity : excess);
}
