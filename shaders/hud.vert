#include "shaders/frame.glsl"

layout(location = 0) in vec2 position; // in pixels from the top left
layout(location = 1) in vec2 vertex_uv;
layout(location = 2) in vec4 vertex_color;
layout(location = 3) in vec4 vertex_box;
layout(location = 4) in vec4 vertex_style;
layout(location = 5) in float vertex_kind;

out vec2 uv;
out vec4 tint;
out vec4 box;        // the place from the shape's centre, and its half size
flat out vec4 style; // its radius, border, blur and sweep
flat out vec2 ends;  // the sine and cosine of half its sweep
flat out float kind; // 0 a shape, 1 an image, 2 a glyph

void main() {
    uv = vertex_uv;
    tint = vertex_color;
    box = vertex_box;
    style = vertex_style;
    ends = vec2(sin(style.w * 3.14159265), cos(style.w * 3.14159265));
    kind = vertex_kind;
    gl_Position = vec4((position / screen_size * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
