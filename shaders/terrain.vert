#include "shaders/surroundings.glsl"
#include "shaders/terrain_layers.glsl"
#include "shaders/terrain_patch.glsl"

out vec3 position;
out vec2 place;
flat out vec3 wall_normal; // zero on the surface
#if QUALITY == 0
out vec4 ground_color;
out vec4 ground_images;
out vec2 ground_rest; // its bumps, and its light from beyond the hills
#endif

void main() {
    position = place_vertex(place);
    float side = land_patch.w;
    wall_normal = vec3(float(side == 1.0) - float(side == 3.0), 0.0,
                       float(side == 2.0) - float(side == 0.0));
    pass_surroundings(position);
#if QUALITY == 0
    float level = log2(length(position) / land_detail.y) + 0.5;
    vec4 relief = textureLod(relief_map, land_uv(place), level);
    vec3 paint = textureLod(paint_map, land_uv(place), level).rgb;
    vec2 across = position.xz + camera_position.xz;
    float mottle = textureLod(grain_map, across / MOTTLE_WIDTH, level).b;
    Ground ground = ground_at(position.y - land_corner.y, side < 0.0 ? relief_normal(relief) : wall_normal,
                              relief.b * 2.0 - 1.0, paint, mottle, 0.0);
    ground_color = ground.color;
    ground_images = ground.images;
    ground_rest = vec2(ground.bumps, hill_light(place, 0.0));
#endif
    gl_Position = view_projection * vec4(position, 1.0);
}
