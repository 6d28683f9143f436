// Places a vertex of a patch of terrain.
#include "shaders/land.glsl"

// The first sample; the samples from one vertex to the next; and for a wall its side, or else −1.
layout(location = 0) in vec4 land_patch;

// A patch's cells along a side, the metres within which all samples are drawn, the camera's height
// above all terrain, and the height of the base.
uniform vec4 land_detail;

float sample_height(vec2 place) {
    return texelFetch(height_map, ivec2(place), 0).r;
}

// Gives its position, and its place in samples.
vec3 place_vertex(out vec2 place) {
    int side = int(land_detail.x) + 1;
    vec2 grid = vec2(gl_VertexID % side, gl_VertexID / side);
    bool is_base = land_patch.w >= 0.0 && grid.y > 0.0;
    float along = grid.x, last = land_detail.x;
    if (land_patch.w > 2.5) grid = vec2(0.0, along);
    else if (land_patch.w > 1.5) grid = vec2(along, last);
    else if (land_patch.w > 0.5) grid = vec2(last, last - along);
    else if (land_patch.w > -0.5) grid = vec2(last - along, 0.0);

    float stride = land_patch.z;
    vec2 whole = land_patch.xy + grid * stride;
    place = min(whole, land_grid.x);
    vec2 across = land_corner.xz + place * land_corner.w;

    // Every other vertex lies on an edge of the next coarser grid, and moves up or down onto it.
    vec2 odd = mod(grid, 2.0) * vec2(stride, -stride);
    vec2 from = min(whole - odd, land_grid.x), to = min(whole + odd, land_grid.x);
    float part = dot(place - from, to - from) / max(dot(to - from, to - from), 1.0);
    float coarse = mix(sample_height(from), sample_height(to), part);
    float away = length(vec3(across, land_detail.z)) / (land_detail.y * stride);
    float height = mix(sample_height(place), coarse, smoothstep(0.78, 1.0, away));
    // At a border it then joins its neighbour, or rounding would leave pinholes along that edge.
    if (away >= 1.0 && min(mod(grid.x, last), mod(grid.y, last)) == 0.0) {
        place = min(whole - abs(odd), land_grid.x);
        across = land_corner.xz + place * land_corner.w;
        height = sample_height(place);
    }
    return vec3(across.x, land_corner.y + (is_base ? land_detail.w : height), across.y);
}
