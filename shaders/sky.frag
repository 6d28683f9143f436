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
    return saturate(1.0 - dot(offset, offset) * 0.8) * square(square(square(random.z))) * twinkle;
}

// Thin streaks, high up and lit from below.
vec3 add_cirrus(vec3 color, vec3 direction, float toward) {
    vec2 at = direction.xz / (abs(direction.y) + 0.06);
    at = mat2(0.9, 0.44, -0.44, 0.9) * at * vec2(0.05, 0.11) + time * 0.0004;
    vec4 noise = textureLod(cloud_map, at, 0.0);
    float cover = smoothstep(0.56, 0.8, noise.a);
    cover *= smoothstep(0.02, 0.08, direction.y) * (1.0 - smoothstep(0.08, 0.42, direction.y));
    vec3 lit = mix(far_horizon_color * 1.1, cloud_color * 1.15, toward * toward);
    return mix(color, lit, cover * (0.55 + (noise.g - 0.5) * 0.8));
}

void main() {
    vec3 direction = normalize(ray);
    vec3 color = sky_color(direction);
    float darkness = saturate(1.0 - largest(color) * 2.2) * saturate(direction.y * 5.0);
    color += stars(direction) * darkness * darkness * star_brightness * vec3(1.0, 0.95, 0.9);
    color = add_cirrus(color, direction, dot(direction, sun_direction) * 0.5 + 0.5);

    const float SUN_RADIUS = 0.028;
    float disc = saturate((SUN_RADIUS - distance(direction, sun_direction)) / (pixel_size * 2.0));
    color += sun_color * disc * 9.0;

    // Below the billows there is only fog.
    float buried = has_clouds * saturate((cloud_top - 10.0) / 30.0);
    pixel = finish(mix(color, fog_color(), buried), 1.0);
}
