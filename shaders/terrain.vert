#include "shaders/lighting.glsl"
#include "shaders/terrain_layers.glsl"
#include "shaders/terrain_patch.glsl"

out vec3 position;
out vec2 place;
flat out vec3 wall_normal; // zero on the surface
#if QUALITY == 0
// The low preset works out the layers here, once for gentle ground and once for a cliff.
out vec4 gentle_color, steep_color; // with the strength of strata
out vec4 gentle_images, steep_images;
out vec4 sky_light; // and the sun's, from beyond the hills
out vec2 slant;     // how far the ground faces up, and toward the sun
#endif

void main() {
    position = place_vertex(place);
    float side = land_patch.w;
    wall_normal = vec3(float(side == 1.0) - float(side == 3.0), 0.0,
                       float(side == 2.0) - float(side == 0.0));
    pass_surroundings(position);
#if QUALITY == 0
    float level = log2(length(position) / land_detail.y);
    vec4 relief = textureLod(relief_map, land_uv(place), level);
    vec3 paint = textureLod(paint_map, land_uv(place), level).rgb;
    vec3 normal = side < 0.0 ? relief_normal(relief) : wall_normal;
    float mottle = textureLod(grain_map, (position.xz + camera_position.xz) / MOTTLE_WIDTH, 1.0).b;
    float height = position.y - land_corner.y, slope = acos(normal.y), bulge = relief.b * 2.0 - 1.0;
    Ground gentle = ground_at(height, min(slope, cliff_slope.x - 0.1), bulge, paint, mottle, 0.0);
    Ground steep = ground_at(height, max(slope, cliff_slope.x + 0.15), bulge, paint, mottle, 0.0);
    gentle_color = gentle.color;
    gentle_images = gentle.images;
    steep_color = steep.color;
    steep_images = steep.images;
    sky_light = vec4((ambient_light(normal) + passed_light) * (0.95 + 0.4 * bulge), hill_light(place, 0.0));
    slant = vec2(normal.y, dot(normal, light_direction));
#endif
    gl_Position = view_projection * vec4(position, 1.0);
}
