// The HUD is blended in sRGB, as design tools do it.
#include "shaders/output.glsl"

in vec2 uv;
in vec4 tint;
in vec4 box;
flat in vec4 style;
flat in vec2 ends;
flat in float kind;
out vec4 pixel;
uniform sampler2D image; // glyphs
uniform sampler2D second_image;

float coverage(float radius, float border, float blur, float sweep) {
    vec2 corner = abs(box.xy) - box.zw + radius;
    float outside = length(max(corner, 0.0)) + min(max(corner.x, corner.y), 0.0) - radius;
    if (border > 0.0) outside = abs(outside + border * 0.5) - border * 0.5;
    if (sweep < 1.0) {
        vec2 from_middle = vec2(abs(dot(box.xy, ends.yx)), dot(box.xy, vec2(ends.x, -ends.y)));
        outside = max(outside, dot(from_middle, vec2(ends.y, -ends.x)));
    }
    return smoothstep(0.0, 1.0, 0.5 - outside / max(blur, 1.0));
}

void main() {
    pixel = clamp(tint, 0.0, 1.0);
#ifdef TEXTURED
    vec4 picture = texture(second_image, uv);
    if (kind == 1.0) pixel *= vec4(to_srgb(picture.rgb), picture.a);
#endif
    pixel.a *=
        kind == 2.0 ? textureLod(image, uv, 0.0).r : coverage(style.x, style.y, style.z, style.w);
}
