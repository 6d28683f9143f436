// One triangle that covers the picture, behind everything else.
#include "shaders/frame.glsl"

out vec3 ray;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
    ray = camera_forward + camera_right * corner.x * half_view_width +
          camera_up * corner.y * half_view_height;
    gl_Position = vec4(corner, 1.0, 1.0);
}
