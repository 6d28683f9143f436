#include "shaders/land.glsl"
#include "shaders/lighting.glsl"
#include "shaders/output.glsl"
#include "shaders/water_light.glsl"
#include "shaders/waves.glsl"

uniform vec3 shallow_color, deep_color;
uniform sampler2D grain_map;

in vec3 position;
#if QUALITY == 0
in vec3 swell;
in vec4 mirrored;
#endif
layout(location = 0, index = 0) out vec4 pixel;
layout(location = 0, index = 1) out vec4 opacity;

void main() {
    float distance = length(position);
    vec3 view = position / distance;
    vec2 across = (position.xz + camera_position.xz) / water.y;
    // Ripples drift two ways at once. Larger ones take over where the waves have died away.
    vec3 ripple = texture(grain_map, across * vec2(0.3, 0.5) + time * vec2(0.011, 0.017)).rgb - 0.5;
#if QUALITY == 0
    vec2 slope = swell.xy + ripple.rg * 0.3;
    float sunlit = mirrored.a, crest = swell.z;
#else
    vec3 small = texture(grain_map, across * vec2(1.3, 0.9) - time * vec2(0.035, 0.012)).rgb - 0.5;
    vec3 large = texture(grain_map, across * vec2(0.031, 0.047) + time * 0.0012).rgb - 0.5;
    vec3 wave = waves_at(position.xz + large.rg * water.y * saturate(distance / 300.0), distance, 30.0);
    // Gusts roughen it in patches.
    vec2 slope = wave.xy + (ripple.rg * 0.24 + small.rg * 0.17) * (1.0 + 2.0 * large.b) + large.rg * 0.1;
    float sunlit = sunlight(position, vec3(0.0, 1.0, 0.0)), crest = wave.z;
    ripple.b += small.b * 0.7;
#endif
    vec3 normal = normalize(vec3(-slope.x, 1.0, -slope.y));

    float depth = 1e4, foam = 0.0;
#ifdef ON_LAND
    vec2 place = land_place(position);
    depth = position.y - land_height(place);
#if QUALITY > 0
    sunlit *= hill_light(place, depth);
#endif
    // Lines of foam run in toward the shore, and break up as they go.
    float shore = 1.0 - depth / (water.w * (1.0 + distance * 0.0006) + 1e-4);
    float lines = abs(fract(shore * 1.6 - time * 0.13 + ripple.b * 0.6) * 2.0 - 1.0);
    foam = smoothstep(0.45, 0.7, shore * (0.55 + 0.6 * lines) + ripple.b * 0.7) * saturate(shore * 4.0);
#endif
    float murk = saturate(depth / water.z);
    murk = 1.0 - square(1.0 - murk);

    vec3 sun = sun_color * sun_strength * sunlit;
    vec3 light = ambient_light(vec3(0.0, 1.0, 0.0)) + sun * (0.2 + 0.4 * saturate(dot(normal, light_direction)));
    // Light comes through the top of a wave.
    float thin = saturate(crest / (waves[0].w * 5.0 + 1e-3)) * 0.3;
    vec3 body = mix(shallow_color, deep_color, murk * (1.0 - thin)) * light * (1.0 - ground_shade(position));

    float slant = 1.0 - abs(dot(view, normal));
    float fresnel = 0.04 + 0.7 * square(square(slant)) * slant;
    vec3 ray = mirrored_ray(view, normal);
#if QUALITY == 0
    vec3 sky = mirrored.rgb * (1.0 + ripple.g * 0.5);
#else
    float hidden = mirrored_land(position, ray);
    vec3 sky = mirrored_color(ray, hidden);
    sunlit *= 1.0 - hidden;
#endif
    // The glint is tight nearby, and spreads into a path where ripples are smaller than a pixel.
    float spread = 0.0006 + 0.008 * saturate(distance / 2500.0);
    float glint = square(spread / (1.0 - dot(reflect(view, normal), sun_direction) + spread));
    sky += sun_color * sun_strength * sunlit * glint * (0.012 / spread + 1.0);

    float cover = mix(0.25 + 0.75 * murk, 1.0, fresnel);
    vec3 color = mix(body, sky, fresnel / cover);
    color = add_gloom(mix(color, light * 0.85, foam), position);
    cover = max(cover, foam) * saturate(depth * 6.0);
#if QUALITY == 0
    vec4 haze = passed_haze;
#else
    vec4 haze = water_haze(position);
#endif
    pixel = finish(mix(color, haze.rgb, haze.a), 1.0);
    opacity = vec4(cover);
}
