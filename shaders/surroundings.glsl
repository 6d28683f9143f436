// What the air, lamps and shadow casters do at a point. A software driver pays for every uniform
// at every pixel, so the low preset works these out at each vertex instead.
#include "shaders/atmosphere.glsl"

// The share of light that one of the ground shadows takes from a level surface.
float ground_shadow(vec3 radii_to_caster, float strength) {
    float height = max(radii_to_caster.y, 0.0);
    float away = dot(radii_to_caster.xz, radii_to_caster.xz) / square(1.0 + 0.04 * height);
    float fade = saturate(height * 8.0 - 0.4) * saturate(1.0 - height / 40.0);
    return strength * smoothstep(0.0, 0.85, 1.0 - away) * fade;
}

// A normal of zero takes the light as if from the side.
vec3 point_light(vec3 position, vec3 normal) {
    vec3 sum = vec3(0.0);
    for (int i = 0; i < int(light_count); i++) {
        vec3 offset = (lights[2 * i].xyz - position) / lights[2 * i].w;
        float away = dot(offset, offset);
        float facing = saturate(dot(normal, offset) * inversesqrt(away + 1e-6) * 0.75 + 0.25);
        sum += lights[2 * i + 1].rgb * facing * square(saturate(1.0 - away)) / (1.0 + 8.0 * away);
    }
    return sum;
}

// How much colour a point has lost, and how near it is to an edge at which the colour comes back.
vec2 gloom_at(vec3 position) {
    vec2 most = vec2(0.0);
    for (int i = 0; i < int(gloom_count); i++) {
        float away = length(position.xz - glooms[i].xy), cleared = glooms[i].w;
        float depth = gloom_strengths[i] * smoothstep(0.0, 0.35, 1.0 - away / glooms[i].z);
        float past = (away - cleared) / (0.14 * cleared + 1e-3);
        most = max(most, depth * vec2(saturate(past + 1.0), square(saturate(1.0 - abs(past + 0.5)))));
    }
    return most;
}

#ifdef VERTEX
#define PASSED out
#else
#define PASSED in
#endif
flat PASSED float passed_hill_shade; // from 0 in the sun to 1 behind a hill
#if QUALITY == 0
PASSED vec4 passed_haze;
PASSED vec4 passed_ground_shadow;
PASSED vec3 passed_shadow_position;
PASSED vec3 passed_light;
PASSED vec2 passed_gloom;
#endif

// A material's vertex shader must call this with the position that it settles on.
#ifdef VERTEX
void pass_surroundings(vec3 position) {
    passed_hill_shade = 0.0;
#if QUALITY == 0
    passed_haze = haze_at(position);
    passed_ground_shadow = vec4((ground_shadows[0].xyz - position) / max(ground_shadows[0].w, 1e-3),
                                ground_shadows[1].w);
    passed_shadow_position = (shadow_matrices[0] * vec4(position, 1.0)).xyz;
    passed_light = point_light(position, vec3(0.0));
    passed_gloom = gloom_at(position);
#endif
}
#endif
