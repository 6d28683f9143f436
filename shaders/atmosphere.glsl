// The sky's gradient, and the haze that takes its colour.
#include "shaders/frame.glsl"

// Without the sun's disc, the stars or any cloud.
vec3 sky_color(vec3 direction) {
    float toward = dot(direction, sun_direction) * 0.5 + 0.5;
    float near_sun = square(toward * toward);
    vec3 low = mix(far_horizon_color, horizon_color, toward * toward) * (1.0 + 0.3 * near_sun);

    // The warm band climbs higher on the sun's side. Mixing roots keeps its edge from going grey.
    float up = max(direction.y, 0.0);
    float band = up / (0.09 + 0.13 * near_sun);
    vec3 high = mix(sqrt(middle_color), sqrt(zenith_color), smoothstep(0.08, 0.75, up));
    vec3 color = mix(high, sqrt(low), 1.0 / (1.0 + band * (0.5 + band)));
    color *= color;

    float down = max(-direction.y, 0.0);
    color = mix(color, cloud_shade, down / (down + 0.1 + 0.12 * near_sun));
    float away = 1.0 - toward;
    return color + sun_color * (0.001 / (away + 0.0025) + 0.002 / (away + 0.03) * near_sun);
}

// Inside the cloud.
vec3 fog_color() {
    return mix(cloud_shade, cloud_color, 0.2);
}

// The share of a point's colour that haze hides.
float haze_amount(float distance) {
    float depth = distance / haze_distance;
    return 1.0 - 1.0 / (1.0 + depth * (0.55 + 0.45 * depth));
}

// The colour that the air lays over a point, and the share of the point that it hides.
vec4 haze_at(vec3 position) {
    float distance = length(position), haze = haze_amount(distance);
    // Things fade into the cloud as they reach down to it.
    float mist = square(saturate((cloud_top + 15.0 - position.y) / 70.0));
    mist *= has_clouds * saturate(distance / 40.0) * (1.0 - haze);
    // Thin haze is the cool of the shade. Only the far distance takes all of the sky's colour.
    vec3 air = mix(shade_color * 0.8, sky_color(position / max(distance, 1e-6)), 0.4 + 0.6 * haze);
    return vec4(mix(air, fog_color(), mist / (mist + haze + 1e-6)), haze + mist);
}
