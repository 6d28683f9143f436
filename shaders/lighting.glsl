// Sun, shade, shadows and point lights.
#include "shaders/frame.glsl"

uniform sampler2DShadow shadow_map;

float sample_shadow(vec3 at) {
#if QUALITY == 0
    return textureLod(shadow_map, at, 0.0);
#else
    vec2 texel = vec2(0.5, 1.0) / shadow_size;
    const int TAPS = QUALITY == 1 ? 4 : 8;
    const vec2 SPOTS[8] = vec2[](vec2(0.3, 0.8), vec2(0.8, -0.3), vec2(-0.3, -0.8), vec2(-0.8, 0.3),
                                 vec2(1.3, 0.8), vec2(0.8, -1.3), vec2(-1.3, -0.8), vec2(-0.8, 1.3));
    float sum = 0.0;
    for (int i = 0; i < TAPS; i++)
        sum += textureLod(shadow_map, vec3(at.xy + SPOTS[i] * texel, at.z), 0.0);
    return sum / float(TAPS);
#endif
}

// 1 in the sun and 0 in shadow. Shadows fade out at the edge of the map.
float sunlight(vec3 position, vec3 normal) {
    vec3 at = (shadow_matrices[0] * vec4(position + normal * near_shadow_texel * 1.5, 1.0)).xyz;
    float edge = largest(abs(at));
#if QUALITY > 0
    bool far = edge > 0.96;
    if (far) at = (shadow_matrices[1] * vec4(position + normal * far_shadow_texel * 1.5, 1.0)).xyz;
    edge = far ? largest(abs(at)) : 0.0;
    at.x = at.x * 0.5 + (far ? 0.5 : -0.5);
#endif
    return mix(sample_shadow(at * 0.5 + 0.5), 1.0, smoothstep(0.8, 0.99, edge));
}

// The share of light that ground shadows leave.
float ground_light(vec3 position, vec3 normal) {
    float left = 1.0;
    for (int i = 0; i < int(ground_shadow_count); i++) {
        vec4 caster = ground_shadows[2 * i];
        vec3 offset = caster.xyz - position;
        float height = max(offset.y, 0.0) / caster.w;
        float away = dot(offset.xz, offset.xz) / square(caster.w * (1.0 + 0.04 * height));
        float fade = saturate(height * 8.0 - 0.4) * saturate(1.0 - height / 40.0);
        left *= 1.0 - ground_shadows[2 * i + 1].w * square(saturate(1.0 - away)) * fade *
                          saturate(normal.y * 3.0);
    }
    return left;
}

vec3 point_light(vec3 position, vec3 normal) {
    vec3 sum = vec3(0.0);
    for (int i = 0; i < int(light_count); i++) {
        vec3 offset = (lights[2 * i].xyz - position) / lights[2 * i].w;
        float away = dot(offset, offset);
        float facing = saturate(dot(normal, offset) * inversesqrt(away + 1e-6) * 0.8 + 0.2);
        sum += lights[2 * i + 1].rgb * facing * square(saturate(1.0 - away)) / (1.0 + 8.0 * away);
    }
    return sum;
}

// Cool from the sky above, and rosy from the sunset and the clouds below.
vec3 ambient_light(vec3 normal) {
    vec3 below = mix(cloud_shade, cloud_color, 0.22);
    float sunward = saturate(dot(normal, sun_direction) * 0.5 + 0.5);
    return mix(below, shade_color, normal.y * 0.5 + 0.5) * (0.8 + 0.4 * sunward) +
           horizon_color * 0.12 * sunward * sunward;
}

// The light that leaves a surface of this colour for the camera.
vec3 shade(vec3 color, vec3 position, vec3 normal) {
    vec3 view = normalize(position);
    float facing = dot(normal, light_direction);
    vec3 sun = sun_color * sun_strength * sunlight(position, facing < 0.0 ? -normal : normal);
    float against = square(saturate(dot(view, sun_direction) * 0.5 + 0.5));

    // Brighter than Lambert's law at a glancing angle, since a low sun meets most ground at one.
    float direct = saturate(facing);
    direct = direct * 1.6 / (direct + 0.6);
    direct += material.translucency * saturate(-facing) * (0.3 + 0.7 * against);
    vec3 light = ambient_light(normal) + sun * direct * 0.62;
#ifndef SKINNED
    light *= ground_light(position, normal);
#endif
    light += point_light(position, normal);

    float rim = square(square(1.0 - saturate(-dot(normal, view))));
    light += horizon_color * rim * against * 0.7;
    float mirror = saturate(dot(reflect(view, normal), light_direction));
    float highlight = material.shine * 0.03 / (1.04 - mirror) * mirror * direct;
    return color * light + sun * highlight;
}
