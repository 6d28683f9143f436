#include "shaders/clouds.glsl"

layout(location = 0) in vec3 tile; // x and z of a corner, and the width

out vec3 position;
out vec2 uv;
out float sunlit;
out vec4 haze;
out float backlight;

float height_at(vec2 at) {
    return textureLod(cloud_map, at, 1.0).b;
}

void main() {
    vec2 grid = vec2(gl_VertexID % (TILE_CELLS + 1), gl_VertexID / (TILE_CELLS + 1));
    float cell = tile.z / float(TILE_CELLS);
    // Toward a coarser tile, every other vertex slides onto the one before, so no gap opens.
    float away = length(vec3(tile.xy + grid * cell, cloud_top)) / (tile.z * cloud_detail);
    grid -= mod(grid, 2.0) * smoothstep(1.6, 1.95, away);
    position.xz = tile.xy + grid * cell;

    uv = cloud_uv(position.xz);
    float height = height_at(uv);
    position.y = cloud_top + (height - 1.0) * BILLOW_HEIGHT;

    // Billows shade those behind them.
    float above = 0.0;
    for (float reach = 40.0; reach < 200.0; reach *= 2.0) {
        vec3 ray = light_direction * reach;
        above =
            max(above, height_at(uv + ray.xz / MAP_WIDTH) - height - ray.y * 0.4 / BILLOW_HEIGHT);
    }
    sunlit = 1.0 - smoothstep(0.0, 0.25, above);
#if QUALITY == 0
    // The fog near the camera is folded into the haze, and thin edges are judged as if level.
    float distance = length(position), fog = 1.0 - saturate(distance / 60.0);
    haze = cloud_haze(position);
    haze = vec4(mix(haze.rgb, fog_color(), fog / (fog + haze.a + 1e-6)), max(haze.a, fog));
    backlight = shine_through(position / distance, vec3(0.0, 1.0, 0.0));
#endif
    gl_Position = view_projection * vec4(position, 1.0);
}
