// Terrain in the shadow map.
#include "shaders/terrain_patch.glsl"

out vec2 place;

void main() {
    // It sinks a little, so that smoothly shaded ground does not show its triangles in shadow.
    vec3 position = place_vertex(place) - vec3(0.0, 0.2 * land_corner.w, 0.0);
    gl_Position = view_projection * vec4(position, 1.0);
}
