// Smooths edges where the preset has no multisampling, and adds the bloom and a vignette.
#include "shaders/frame.glsl"

in vec2 uv;
out vec4 pixel;
uniform sampler2D image;
uniform sampler2D second_image; // the bloom

vec3 color_at(vec2 offset) {
    return textureLod(image, uv + offset / screen_size, 0.0).rgb;
}

float brightness_at(vec2 offset) {
    return dot(color_at(offset), vec3(0.35, 0.5, 0.15));
}

// Finds which way an edge runs, and blurs along it.
vec3 smoothed() {
    float a = brightness_at(vec2(-0.5, -0.5)), b = brightness_at(vec2(0.5, -0.5));
    float c = brightness_at(vec2(-0.5, 0.5)), d = brightness_at(vec2(0.5, 0.5));
    vec2 along = vec2(c + d - a - b, a + c - b - d);
    along = clamp(along / (min(abs(along.x), abs(along.y)) + 0.04), -2.5, 2.5);
    return (color_at(along * 0.3) + color_at(along * -0.3)) * 0.5;
}

void main() {
#if QUALITY < 2
    vec3 color = smoothed();
#else
    vec3 color = texelFetch(image, ivec2(gl_FragCoord.xy), 0).rgb;
#endif
    vec3 bloom = textureLod(second_image, uv, 0.0).rgb * 0.45;
    color += (1.0 - color) * bloom / (1.0 + bloom);
    vec2 off_centre = uv - 0.5;
    float vignette =
        square(dot(off_centre, off_centre)) * (1.0 - color.g * color.g); // spares the sun
    pixel = vec4(color * (1.0 - vignette * vec3(0.9, 0.9, 0.65)), 1.0);
}
