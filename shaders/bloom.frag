// Takes the light that is past white, then blurs it by shrinking it and spreading it back.
#include "shaders/frame.glsl"

in vec2 uv;
out vec4 pixel;
uniform sampler2D image;
uniform int stage; // 0 extracts, 1 shrinks, 2 spreads, 3 adds shafts of sunlight

vec3 light_at(vec2 at) {
    vec4 texel = textureLod(image, at, 0.0);
    if (stage > 0) return texel.rgb;
    vec3 color = texel.rgb * texel.rgb;
    return color * color * texel.a / (1.08 - texel.a);
}

// Smears the bright sky round the sun outward, so that what stands before it casts rays.
vec3 shafts() {
    const int STEPS = 24;
    float ahead = dot(sun_direction, camera_forward);
    vec2 extent = vec2(half_view_width, half_view_height) * 2.0;
    vec2 sun = vec2(dot(sun_direction, camera_right), dot(sun_direction, camera_up));
    sun = sun / max(ahead, 0.1) / extent + 0.5;
    float away = length((uv - sun) * extent), reach = min(0.16 / (away + 1e-4), 1.0);
    float jitter = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))), open = 0.0;
    for (int i = 0; i < STEPS; i++) {
        vec2 at = mix(sun, uv, reach * (float(i) + jitter) / float(STEPS));
        open += smoothstep(0.8, 1.0, textureLod(image, at, 0.0).r);
    }
    vec2 outside = abs(sun - 0.5) - 0.5;
    float in_view = saturate(1.0 - 6.0 * max(outside.x, outside.y)) * saturate(ahead * 4.0);
    return sun_color * sun_color * square(open / float(STEPS)) * in_view * 0.35 /
           square(1.0 + 5.0 * away * away);
}

void main() {
    if (stage == 3) {
        pixel = vec4(shafts(), 1.0);
        return;
    }
    vec2 step = (stage == 2 ? 0.7 : 1.0) / vec2(textureSize(image, 0));
    vec3 sum = light_at(uv + step) + light_at(uv - step) + light_at(uv + vec2(step.x, -step.y)) +
               light_at(uv + vec2(-step.x, step.y));
    pixel = vec4(sum * (stage == 2 ? 0.22 : 0.25), 1.0);
}
