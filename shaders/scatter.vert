// Turns a scattered item into an instance for shaders/mesh.vert. It draws nothing itself.
#include "shaders/land.glsl"

layout(location = 0) in vec3 item_position;
layout(location = 1) in float item_scale;
layout(location = 2) in vec4 item_rotation;
layout(location = 3) in float item_variation;
layout(location = 4) in float item_rank;

// The corner, and an item's radius; the mesh's position in an item, and the distance within which
// all items show; its rotation; its scale, and the range; a colour, and the wind; a second colour.
uniform vec4 scatter[6];

out vec4 instance_position;
out vec4 instance_rotation;
out vec4 instance_scale;
out vec4 instance_color;

vec4 combine(vec4 a, vec4 b) {
    return vec4(a.w * b.xyz + b.w * a.xyz + cross(a.xyz, b.xyz), a.w * b.w - dot(a.xyz, b.xyz));
}

void main() {
    vec3 position = scatter[0].xyz + item_position;
    float distance = length(position) + 1e-3, full_reach = scatter[1].w;

    // An item shrinks away before it is left out, and those that remain grow.
    float share = min(square(full_reach / distance), 4.0) * saturate(5.0 - 5.0 * distance / scatter[3].w);
    float scale = item_scale * clamp(sqrt(distance / full_reach), 1.0, 1.6) *
                  saturate(4.0 - 4.0 * item_rank / (share + 1e-9));

    // The whole item leans, so that wind works with any mesh.
    float phase = time * 1.3 + item_variation * 2.0 - dot(item_position.xz, vec2(0.05, 0.03));
    float lean = scatter[4].w * saturate(1.0 - distance / (60.0 * scatter[0].w));
    vec4 tilt = vec4(lean * 0.25 * sin(phase * 0.7), 0.0, -lean * (0.2 + 0.3 * sin(phase)), 1.0);
    vec4 turn = combine(normalize(tilt), item_rotation);

    float shade = 0.0;
#ifdef ON_LAND
    shade = 1.0 - hill_light(land_place(position), scatter[0].w * scale * 0.6);
#endif
    vec3 offset = scatter[1].xyz * scale;
    offset += 2.0 * cross(turn.xyz, cross(turn.xyz, offset) + turn.w * offset);
    instance_position = vec4(position + offset, 0.0);
    instance_rotation = combine(turn, scatter[2]);
    instance_scale = vec4(scatter[3].xyz * scale, shade * 0.98);
    instance_color = vec4(mix(scatter[4].rgb, scatter[5].rgb, item_variation), 1.0);
    gl_Position = vec4(0.0);
}
