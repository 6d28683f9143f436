#include "shaders/atmosphere.glsl"
#include "shaders/clouds.glsl"

in vec3 position;
in vec2 uv;
in float sunlit;
out vec4 pixel;

void main() {
    vec3 billow = texture(cloud_map, uv).rgb;
    vec2 slope = billow.rg - 0.5;
#if QUALITY > 0
    vec3 puff = texture(cloud_map, uv * 3.3 + time * 0.0008).rgb;
    slope += (puff.rg - 0.5) * 0.45;
    billow.b += (puff.b - 0.6) * 0.15;
#endif
    vec3 normal = normalize(vec3(-slope.x, 0.42, -slope.y));
    float distance = length(position);
    vec3 view = position / distance;

    float against = square(dot(view, sun_direction) * 0.5 + 0.5);
    float facing = saturate(dot(normal, light_direction) * 0.7 + 0.25);
    float thin = square(1.0 - saturate(-dot(normal, view)));
    float light = (facing + thin * against * 0.45) * (0.25 + 0.75 * sunlit);
    light *= smoothstep(0.1, 0.85, billow.b);
    vec3 color = mix(cloud_shade * (0.55 + 0.75 * billow.b), cloud_color, light * light * 1.5);

    // Close to, cloud is only fog.
    color = mix(mix(cloud_shade, cloud_color, 0.25), color, saturate(distance / 60.0));
    float haze = max(haze_amount(distance * 0.45), smoothstep(5000.0, 11000.0, distance));
    pixel = finish(mix(color, sky_color(view), haze), 1.0);
}
