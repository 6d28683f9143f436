// The shape of the sea of cloud.
#include "shaders/atmosphere.glsl"

uniform sampler2D cloud_map; // the slope in rg, the height in b

const int TILE_CELLS = 8;
const float BILLOW_HEIGHT = 90.0;
const float MAP_WIDTH = 1500.0; // metres

vec2 cloud_uv(vec2 from_camera) {
    return (from_camera + camera_position.xz + time * vec2(1.6, 0.7)) / MAP_WIDTH;
}

// Light shines through a cloud's edges when the sun is behind it.
float shine_through(vec3 view, vec3 normal) {
    float against = square(dot(view, light_direction) * 0.5 + 0.5);
    return square(1.0 - saturate(-dot(normal, view))) * against * 0.3;
}

// Thinner than the haze on islands, but whole before the sea ends.
vec4 cloud_haze(vec3 position) {
    float distance = length(position);
    return vec4(sky_color(position / max(distance, 1e-6)),
                max(haze_amount(distance * 0.36), smoothstep(5000.0, 11000.0, distance)));
}
