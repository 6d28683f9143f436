// The shape of the sea of cloud.
#include "shaders/frame.glsl"

uniform sampler2D cloud_map; // the slope in rg, the height in b

const int TILE_CELLS = 8;
const float BILLOW_HEIGHT = 90.0;
const float MAP_WIDTH = 1500.0; // metres

vec2 cloud_uv(vec2 from_camera) {
    return (from_camera + camera_position.xz + time * vec2(1.6, 0.7)) / MAP_WIDTH;
}
