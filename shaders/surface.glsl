// Include this in a material's fragment shader: it has all that one needs.
#include "shaders/lighting.glsl"
#include "shaders/output.glsl"

in vec3 position;       // from the camera; add camera_position for the world's
in vec3 local_position; // in the mesh
in vec3 vertex_normal;  // zero if the mesh has none
in vec2 uv;
in vec4 tint;           // the colours of the vertex, the draw and the material, multiplied
in float glow;          // of the same three, added

uniform sampler2D image;

out vec4 pixel;

// Of the side that the camera sees.
vec3 surface_normal() {
    vec3 facet = cross(dFdx(position), dFdy(position));
    vec3 given = gl_FrontFacing ? vertex_normal : -vertex_normal;
    vec3 normal = dot(given, given) > 1e-12 ? given : facet;
    return normal * inversesqrt(max(dot(normal, normal), 1e-36));
}

vec4 surface_color() {
#ifdef TEXTURED
    return tint * texture(image, uv);
#else
    return tint;
#endif
}
