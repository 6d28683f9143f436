// Places embers' sprites. A great flock wheels and folds like starlings, and an ember that comes
// near the camera shrinks and fades.
#include "shaders/surroundings.glsl"

layout(location = 0) in vec3 mesh_position;
layout(location = 2) in vec4 mesh_uv;
layout(location = 6) in vec4 instance_position; // w is its glow
layout(location = 8) in vec4 instance_scale;
layout(location = 9) in vec4 instance_color;

uniform vec3 leader, heading;
uniform float swirl;

out vec3 position;
out vec3 local_position;
out vec3 vertex_normal;
out vec2 uv;
out vec4 tint;
out float glow;

// Those close to the leader keep their places, and so do those that have been sent far off.
vec3 swirled(vec3 offset) {
    float away = length(offset), ahead = dot(offset, heading);
    float share = swirl * smoothstep(3.5, 7.0, away) * (1.0 - smoothstep(40.0, 55.0, away));
    vec3 across = offset - heading * ahead;
    float angle = time * 0.7 + ahead * 0.16 + 0.9 * sin(time * 0.8 + away * 0.2) + 0.45 * sin(time * 0.5 + offset.y * 0.35);
    vec3 turned = across * cos(angle) + cross(heading, across) * sin(angle);
    turned *= 1.0 + 0.25 * sin(time * 1.3 + ahead * 0.3 + angle);
    turned.y = 0.55 * turned.y + 0.12 * length(across);
    return mix(across, turned, share) + heading * (ahead + share * 2.0 * sin(time * 1.1 + away * 0.4));
}

void main() {
    vec3 origin = leader - camera_position, offset = instance_position.xyz - origin;
    vec3 centre = origin + swirled(offset);
    float distance = length(centre), near = smoothstep(1.5, 11.0, distance);
    float radius = instance_scale.x * 0.5 * (0.12 + 0.88 * near), drawn = max(radius, distance * pixel_size * 2.0);
    tint = instance_color * material.color;
    tint.a *= square(radius / drawn) * smoothstep(1.5, 4.5, distance);
    glow = instance_position.w + material.glow;
    local_position = mesh_position;
    uv = mesh_uv.xy;
    position = centre + (camera_right * mesh_position.x + camera_up * mesh_position.y) * drawn;
    vertex_normal = -camera_forward;
    pass_surroundings(position);
    gl_Position = view_projection * vec4(position, 1.0);
}
