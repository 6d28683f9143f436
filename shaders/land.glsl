// The textures of one terrain. A place on it is measured in samples from its first.
#include "shaders/frame.glsl"

uniform vec4 land_corner; // its (0, 0, 0), from the camera; and the metres between samples
uniform vec4 land_grid;   // its cells, its textures' side, the hill shadow's stride and side

uniform sampler2D height_map;
uniform sampler2D relief_map;      // the normal's x and z, how far the ground bulges, 0 in a hole
uniform sampler2D paint_map;
uniform sampler2D hill_shadow_map; // metres above the ground at which the shadow of hills ends

vec2 land_place(vec3 position) {
    return (position.xz - land_corner.xz) / land_corner.w;
}

vec2 land_uv(vec2 place) {
    return (place + 0.5) / land_grid.y;
}

// From the camera.
float land_height(vec2 place) {
    return land_corner.y + textureLod(height_map, land_uv(place), 0.0).r;
}

vec3 relief_normal(vec4 relief) {
    vec2 flat_part = (relief.rg * 255.0 - 128.0) / 127.0;
    return vec3(flat_part.x, sqrt(max(1.0 - dot(flat_part, flat_part), 1e-4)), flat_part.y);
}

bool is_hole(vec2 place) {
    return texelFetch(relief_map, ivec2(clamp(place, 0.0, land_grid.x - 1.0)), 0).a < 0.5;
}

// 1 in the sun and 0 behind a hill, for a point this far above the ground.
float hill_light(vec2 place, float height) {
    float depth = textureLod(hill_shadow_map, (place / land_grid.z + 0.5) / land_grid.w, 0.0).r;
    float softness = land_corner.w * land_grid.z * 0.5 + 1.5;
    return 1.0 - smoothstep(-0.1, 1.0, (depth - height) / softness);
}
