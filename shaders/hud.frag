// The HUD is blended in sRGB, as design tools do it.
#include "shaders/output.glsl"

in vec2 uv;
in vec4 tint;
in vec4 box;
flat in vec4 style;
flat in float kind;
out vec4 pixel;
uniform sampler2D image; // glyphs
uniform sampler2D second_image;

float coverage(float radius, float border, float blur, float sweep) {
    const float TURN = 6.2831853;
    vec2 corner = abs(box.xy) - box.zw + radius;
    float outside = length(max(corner, 0.0)) + min(max(corner.x, corner.y), 0.0) - radius;
    if (border > 0.0) outside = abs(outside + border * 0.5) - border * 0.5;
    if (sweep < 1.0) {
        float from_middle = abs(fract(atan(box.x, -box.y) / TURN - sweep * 0.5 + 0.5) - 0.5);
        outside = max(outside, (from_middle - sweep * 0.5) * TURN * length(box.xy));
    }
    return smoothstep(0.0, 1.0, 0.5 - outside / max(blur, 1.0));
}

void main() {
    vec4 picture = texture(second_image, uv);
    pixel = clamp(tint, 0.0, 1.0);
    if (kind == 1.0) pixel *= vec4(to_srgb(picture.rgb), picture.a);
    pixel.a *=
        kind == 2.0 ? textureLod(image, uv, 0.0).r : coverage(style.x, style.y, style.z, style.w);
}
