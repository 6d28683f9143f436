// Takes the light that is past white, then blurs it by shrinking it and spreading it back.
in vec2 uv;
out vec4 pixel;
uniform sampler2D image;
uniform int stage; // 0 extracts, 1 shrinks, 2 spreads

vec3 light_at(vec2 at) {
    vec4 texel = textureLod(image, at, 0.0);
    if (stage > 0) return texel.rgb;
    vec3 color = texel.rgb * texel.rgb;
    return color * color * texel.a / (1.08 - texel.a);
}

void main() {
    vec2 step = (stage == 2 ? 0.7 : 1.0) / vec2(textureSize(image, 0));
    vec3 sum = light_at(uv + step) + light_at(uv - step) + light_at(uv + vec2(step.x, -step.y)) +
               light_at(uv + vec2(-step.x, step.y));
    pixel = vec4(sum * (stage == 2 ? 0.22 : 0.25), 1.0);
}
