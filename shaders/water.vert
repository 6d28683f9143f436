#include "shaders/land.glsl"
#include "shaders/water_light.glsl"
#include "shaders/waves.glsl"

layout(location = 0) in vec3 water_patch; // x and z of a corner, and the width

uniform int patch_cells;
uniform vec4 water_part; // its left, top, right and bottom

out vec3 position;
#if QUALITY == 0
out vec3 swell;
out vec4 mirrored; // the sky, and the light from beyond the hills
#endif

void main() {
    vec2 grid = vec2(gl_VertexID % (patch_cells + 1), gl_VertexID / (patch_cells + 1));
    float cell = water_patch.z / float(patch_cells);
    // Toward a coarser patch, every other vertex slides onto the one before, so no gap opens.
    float away = length(vec3(water_patch.xy + grid * cell, water.x)) / water_patch.z;
    grid -= mod(grid, 2.0) * smoothstep(4.6, 5.9, away);
    position.xz = clamp(water_patch.xy + grid * cell, water_part.xy, water_part.zw);
    vec3 wave = waves_at(position.xz, length(vec3(position.xz, water.x)), float(patch_cells) * 1.2);
    position.y = water.x + wave.z;
    pass_surroundings(position);
#if QUALITY == 0
    swell = wave;
    passed_haze = water_haze(position);
    vec3 normal = normalize(vec3(-wave.x, 1.0, -wave.y));
    vec3 ray = mirrored_ray(normalize(position), normal);
    float hidden = mirrored_land(position, ray);
    mirrored = vec4(mirrored_color(ray, hidden), 1.0 - hidden);
#ifdef ON_LAND
    vec2 place = land_place(position);
    mirrored.a *= hill_light(place, position.y - land_height(place));
#endif
#endif
    gl_Position = view_projection * vec4(position, 1.0);
}
