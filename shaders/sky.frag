#include "shaders/atmosphere.glsl"
#include "shaders/output.glsl"

in vec3 ray;
out vec4 pixel;
uniform sampler2D cloud_map;

// At most one star in each cell of a grid laid over the sky.
float stars(vec3 direction) {
    const float CELLS = 46.0;
    float scale = CELLS / (1.0 + abs(direction.y));
    vec2 at = direction.xz * scale, cell = floor(at);
    uvec2 id = uvec2(ivec2(cell) + 512);
    uint bits = id.x * 0x9e3779b1u ^ id.y * 0x85ebca6bu;
    bits = (bits ^ bits >> 15) * 0x2c1b3c6du;
    vec4 random = vec4(uvec4(bits >> 24, bits >> 16, bits >> 8, bits >> 3) & 255u) / 255.0;
    vec2 offset = (at - cell - 0.2 - 0.6 * random.xy) / (scale * max(pixel_size, 0.0011));
    float twinkle = 0.6 + 0.8 * abs(fract(time * 0.3 + random.w) - 0.5);
    return saturate(1.0 - dot(offset, offset) * 0.8) * square(square(square(random.z))) * twinkle *
           1.4;
}

// Banks of cumulus on the horizon, and thin streaks above them. One fetch serves both.
vec3 add_far_clouds(vec3 color, vec3 direction) {
    const float BANK_TOP = 0.1;
    float up = direction.y, toward = square(dot(direction, sun_direction) * 0.5 + 0.5);
    vec2 streak = mat2(0.9, 0.44, -0.44, 0.9) * direction.xz / (abs(up) + 0.06) * vec2(0.05, 0.11);
    vec2 at = up < BANK_TOP ? direction.xz * (0.8 + up * 1.5) : streak;
    vec4 cloud = textureLod(cloud_map, at + time * 0.0004, 0.0);
    vec3 lit = mix(far_horizon_color * 0.6 + cloud_color * 0.4, cloud_color * 1.25, toward);

    float cirrus = smoothstep(0.52, 0.8, cloud.a) * (0.6 + (cloud.g - 0.5) * 0.8);
    cirrus *= smoothstep(BANK_TOP, 0.15, up) * (1.0 - smoothstep(0.12, 0.46, up));
    color = mix(color, lit, cirrus);

    float inside = cloud.b * (0.45 + cloud.a) - 0.12 - up / BANK_TOP * 1.15;
    float crest = saturate(0.75 - inside * 2.2 - dot(cloud.rg - 0.5, direction.xz) * 1.2);
    vec3 bank = mix(mix(color, cloud_shade, 0.55), lit, crest * crest);
    float cover =
        saturate(inside * 14.0) * smoothstep(0.0, 0.03, up) * step(up, BANK_TOP) * has_clouds;
    return mix(color, bank, cover * 0.7);
}

void main() {
    vec3 direction = normalize(ray);
    vec3 color = sky_color(direction);
    float darkness = saturate(1.0 - largest(color) * 1.7) * saturate(direction.y * 5.0);
    color += stars(direction) * darkness * darkness * star_brightness * vec3(1.0, 0.95, 0.9);
    color = add_far_clouds(color, direction);

    const float SUN_RADIUS = 0.024;
    float from_sun = distance(direction, sun_direction) / SUN_RADIUS;
    float disc = 1.0 - smoothstep(0.85, 1.1, from_sun);
    color +=
        sun_color * (sun_color * disc * 5.0 + 0.5 / (1.0 + square(from_sun * from_sun) * 0.25));

    // Below the billows there is only fog.
    float buried = has_clouds * saturate((cloud_top - 10.0) / 30.0);
    pixel = finish(mix(color, fog_color(), buried), 1.0);
}
