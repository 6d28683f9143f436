// Sun, shade, shadows and point lights.
#include "shaders/surroundings.glsl"

uniform sampler2DShadow shadow_map;

// sunlight is 1 in the sun and 0 in shadow; shadows fade out at the edge of the map.
#if QUALITY == 0

float sunlight(vec3 position, vec3 normal) {
    float lit = textureLod(shadow_map, passed_shadow_position * 0.5 + 0.5, 0.0);
    return mix(lit, 1.0, saturate(largest(abs(passed_shadow_position)) * 5.0 - 4.0));
}

float ground_shade(vec3 position) {
    return ground_shadow(passed_ground_shadow.xyz, passed_ground_shadow.w);
}

vec3 lamplight(vec3 position, vec3 normal) {
    return passed_light;
}

vec2 gloom(vec3 position) {
    return passed_gloom;
}

vec3 add_haze(vec3 color, vec3 position) {
    return mix(color, passed_haze.rgb, passed_haze.a);
}

#else

float sunlight(vec3 position, vec3 normal) {
    const int TAPS = QUALITY == 1 ? 4 : 8;
    const vec2 SPOTS[8] =
        vec2[](vec2(0.3, 0.8), vec2(0.8, -0.3), vec2(-0.3, -0.8), vec2(-0.8, 0.3), vec2(1.3, 0.8),
               vec2(0.8, -1.3), vec2(-1.3, -0.8), vec2(-0.8, 1.3));
    vec3 at = (shadow_matrices[0] * vec4(position + normal * near_shadow_texel, 1.0)).xyz;
    bool far = largest(abs(at)) > 0.96;
    if (far) at = (shadow_matrices[1] * vec4(position + normal * far_shadow_texel, 1.0)).xyz;
    float fade = far ? saturate(largest(abs(at)) * 5.0 - 3.95) : 0.0;

    at = at * 0.5 + 0.5;
    at.x = at.x * 0.5 + (far ? 0.5 : 0.0);
    vec2 texel = vec2(0.5, 1.0) / shadow_size;
    float lit = 0.0;
    for (int i = 0; i < TAPS; i++)
        lit += textureLod(shadow_map, vec3(at.xy + SPOTS[i] * texel, at.z), 0.0);
    return mix(lit / float(TAPS), 1.0, fade);
}

float ground_shade(vec3 position) {
    float darkest = 0.0;
    for (int i = 0; i < int(ground_shadow_count); i++) {
        vec3 offset = (ground_shadows[2 * i].xyz - position) / ground_shadows[2 * i].w;
        darkest = max(darkest, ground_shadow(offset, ground_shadows[2 * i + 1].w));
    }
    return darkest;
}

vec3 lamplight(vec3 position, vec3 normal) {
    return point_light(position, normal);
}

vec2 gloom(vec3 position) {
    return gloom_at(position);
}

vec3 add_haze(vec3 color, vec3 position) {
    vec4 haze = haze_at(position);
    return mix(color, haze.rgb, haze.a);
}

#endif

// Makes the light from a surface cold and grey in gloom, and golden where the gloom is clearing.
vec3 add_gloom(vec3 light, vec3 position) {
    vec2 amount = gloom(position);
    float grey = dot(light, vec3(0.3, 0.55, 0.15));
    return mix(light, (grey + 0.045) * vec3(0.4, 0.49, 0.64), amount.x * 0.96) +
           vec3(2.6, 1.1, 0.22) * amount.y * (0.16 + grey);
}

// Cool from the sky above, rosy from the clouds below, and warm on the side of the sunset.
vec3 ambient_light(vec3 normal) {
    float sunward = dot(normal, light_direction) * 0.5 + 0.5;
    // One flank is a little brighter, so that facets still read against the sun.
    float flank = normal.x * light_direction.z - normal.z * light_direction.x;
    vec3 dome = mix(cloud_shade * 1.15, shade_color * 1.2, normal.y * 0.5 + 0.5);
    return dome * (0.72 + 0.9 * sunward + 0.28 * flank) +
           horizon_color * (0.16 * sunward * sunward + 0.2 * square(saturate(-normal.y)));
}

// The light that leaves a surface of this colour for the camera.
vec3 shade(vec3 color, vec3 position, vec3 normal) {
    vec3 view = normalize(position);
    float facing = dot(normal, light_direction), ahead = dot(view, light_direction);
    float slant = dot(normal, view), against = square(ahead * 0.5 + 0.5);
    float sunlit = sunlight(position, facing < 0.0 ? -normal : normal) * (1.0 - passed_hill_shade);

    // Brighter than Lambert's law at a glancing angle, since a low sun meets most ground at one.
    float direct = sunlit * saturate(facing) / (saturate(facing) + 0.6);
    float through = material.translucency * saturate(0.3 - facing) * (0.15 + 0.5 * against);
    vec3 sun = sun_color * sun_strength;
    // The low preset's shadow map is too coarse to be read from behind a surface.
    vec3 light = ambient_light(normal) +
                 sun * (direct + through * (1.0 - passed_hill_shade) * (QUALITY == 0 ? 0.6 : 0.45 + 0.55 * sunlit));
#ifndef SKINNED
    light *= 1.0 - ground_shade(position) * saturate(normal.y * 3.0);
#endif
    light += lamplight(position, normal);
    light +=
        horizon_color * square(square(1.0 - saturate(-slant))) * against * (0.32 + 3.0 * direct);

    float mirror = saturate(ahead - 2.0 * slant * facing);
    light = color * light + sun * material.shine * 0.04 / (1.04 - mirror) * mirror * direct;
#ifndef SKINNED
    light = add_gloom(light, position);
#endif
    return light;
}
