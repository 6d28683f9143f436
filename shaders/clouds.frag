#include "shaders/clouds.glsl"
#include "shaders/output.glsl"

in vec3 position;
in vec2 uv;
in float sunlit;
in vec4 haze;
in float backlight;
out vec4 pixel;

void main() {
    vec3 billow = texture(cloud_map, uv).rgb;
    vec2 slope = billow.rg - 0.5;
#if QUALITY > 0
    vec3 puff = texture(cloud_map, uv * 3.3 + time * 0.0008).rgb;
    slope += (puff.rg - 0.5) * 0.25;
    billow.b += (puff.b - 0.6) * 0.1;
#endif
    vec3 normal = normalize(vec3(-slope.x, 0.4, -slope.y));
#if QUALITY > 0
    vec4 air = cloud_haze(position);
    float through = shine_through(normalize(position), normal);
#else
    vec4 air = haze;
    float through = backlight;
#endif

    // Light wraps round a cloud.
    float facing = saturate(dot(normal, light_direction) * 0.55 + 0.42);
    float light = (facing + through) * (0.45 + 0.55 * sunlit) * smoothstep(0.05, 0.85, billow.b);
    vec3 color = mix(cloud_shade * (0.5 + 0.9 * billow.b), cloud_color, light * light * 1.35);
#if QUALITY > 0
    color = mix(fog_color(), color, saturate(length(position) / 60.0));
#endif
    pixel = finish(mix(color, air.rgb, air.a), 1.0);
}
