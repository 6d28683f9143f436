// Spreads a ribbon or a line sideways, as the camera sees it.
#include "shaders/frame.glsl"

layout(location = 0) in vec3 centre;
layout(location = 1) in vec3 along;
layout(location = 2) in vec3 shape; // the side, the width (negative in HUD units) and the softness
layout(location = 3) in vec4 color;

out vec4 tint;
out vec3 position;
out float side;
flat out float softness;
flat out float is_ribbon;

void main() {
    float pixel = abs(dot(centre, camera_forward)) * pixel_size;
    is_ribbon = step(0.0, shape.y);
    float width = shape.y < 0.0 ? -shape.y * pixel * screen_size.y / 720.0 : shape.y;
    // Thinner than this it would break up, so it fades instead.
    float drawn = max(width, pixel * 1.5) + pixel;
    tint = vec4(color.rgb, color.a * saturate(width / (pixel * 1.5 + 1e-9)));
    vec3 across = cross(along, centre);
    position = centre + across / max(length(across), 1e-9) * shape.x * drawn * 0.5;
    side = shape.x;
    softness = shape.z;
    // A little nearer, so that one which lies on a surface shows.
    gl_Position = view_projection * vec4(position * 0.997, 1.0);
}
