// Places meshes and sprites, for every material and for the shadow map.
#include "shaders/surroundings.glsl"

layout(location = 0) in vec3 mesh_position;
layout(location = 1) in vec3 mesh_normal;
layout(location = 2) in vec4 mesh_uv; // the second pair is for a material's maps
layout(location = 3) in vec4 mesh_color;
layout(location = 4) in vec4 mesh_joints;
layout(location = 5) in vec4 mesh_weights;
layout(location = 6) in vec4 instance_position; // w is its glow
layout(location = 7) in vec4 instance_rotation; // a sprite's stretch
layout(location = 8) in vec4 instance_scale;    // w is its first joint, plus its shade from hills
layout(location = 9) in vec4 instance_color;

out vec3 position;
out vec3 local_position;
out vec3 vertex_normal;
out vec2 uv;
out vec4 tint;
out float glow;
#ifdef MAPPED
out vec2 second_uv;
#endif

vec3 rotate(vec4 q, vec3 v) {
    return v + 2.0 * cross(q.xyz, cross(q.xyz, v) + q.w * v);
}

#ifdef SKINNED
uniform samplerBuffer joint_palette;

mat4 joint(float index) {
    int at = int(instance_scale.w + index) * 4;
    return mat4(texelFetch(joint_palette, at), texelFetch(joint_palette, at + 1),
                texelFetch(joint_palette, at + 2), texelFetch(joint_palette, at + 3));
}
#endif

void place_mesh() {
    vec3 point = mesh_position, normal = mesh_normal, scale = instance_scale.xyz;
#ifdef SKINNED
    mat4 skin = joint(mesh_joints.x) * mesh_weights.x + joint(mesh_joints.y) * mesh_weights.y +
                joint(mesh_joints.z) * mesh_weights.z + joint(mesh_joints.w) * mesh_weights.w;
    point = (skin * vec4(point, 1.0)).xyz;
    normal = mat3(skin) * normal;
#endif
    position = instance_position.xyz + rotate(instance_rotation, point * scale);
    normal *= scale / max(scale * scale, 1e-20);
    vertex_normal =
        rotate(instance_rotation, normal * inversesqrt(max(dot(normal, normal), 1e-30)));
    if (material.sway > 0.0) {
        float phase = dot(position + camera_position, vec3(0.23, 0.1, 0.17)) - time * 1.7;
        position.xz += material.sway * mesh_uv.x * vec2(sin(phase), 0.6 * cos(phase * 0.7));
    }
}

void place_sprite() {
    vec3 centre = instance_position.xyz;
    float distance = length(centre);
    // Smaller than this it would twinkle, so it fades instead.
    float radius = instance_scale.x * 0.5, drawn = max(radius, distance * pixel_size * 2.0);
    tint.a *= square(radius / drawn) * smoothstep(0.3, 1.2, distance / (drawn + 0.5));

    vec3 stretch = instance_rotation.xyz * 0.5;
    vec3 view = centre / max(distance, 1e-6), across = stretch - view * dot(stretch, view);
    float smear = length(across);
    vec3 right = smear > 1e-4 ? across / smear : camera_right;
    vec3 up = smear > 1e-4 ? cross(right, view) : camera_up;
    position = centre + (right * drawn + stretch) * mesh_position.x + up * drawn * mesh_position.y;
    // Brought forward, so that a halo wraps what it surrounds and is not cut by the ground.
    position *= max(1.0 - drawn * 0.5 / max(distance, 1e-6), 0.5);
    vertex_normal = -view;
}

void main() {
    local_position = mesh_position;
    uv = mesh_uv.xy;
#ifdef MAPPED
    second_uv = mesh_uv.zw;
#endif
    // What a vertex's colour has past white, it gives off.
    float peak = max(largest(mesh_color.rgb), 1.0);
    tint = vec4(mesh_color.rgb / peak, mesh_color.a) * instance_color * material.color;
    glow = instance_position.w + material.glow + peak - 1.0;
#ifdef SPRITE
    place_sprite();
#else
    place_mesh();
#endif
    pass_surroundings(position);
    passed_hill_shade = fract(instance_scale.w);
    gl_Position = view_projection * vec4(position, 1.0);
}
