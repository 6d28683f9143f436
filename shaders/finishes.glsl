// What a material has besides its colour: metal, emission, and the maps that vary them.
#include "shaders/surface.glsl"

uniform vec4 alula_finish; // the emission, and the metal
uniform float alula_cutoff;

struct Finish {
    vec3 normal, emission;
    float metal, shine, occlusion;
};

#ifdef MAPPED
in vec2 second_uv;
// Normals, emission, roughness with metal, and occlusion.
uniform sampler2D alula_map_0, alula_map_1, alula_map_2, alula_map_3;
// Three for each: the rows of its transform; then their offsets, 1 if it is there, and its strength.
uniform vec4 alula_maps[12];

vec2 map_uv(int map) {
    vec4 both = vec4(uv, second_uv);
    return vec2(dot(both, alula_maps[3 * map]), dot(both, alula_maps[3 * map + 1])) + alula_maps[3 * map + 2].xy;
}

// The map's axes are the ways in which its coordinates grow across the surface. Green is up.
vec3 bent_normal(vec3 normal) {
    vec2 at = map_uv(0), across = dFdx(at), up = dFdy(at);
    vec3 right = cross(dFdy(position), normal), above = cross(normal, dFdx(position));
    vec3 u = right * across.x + above * up.x, v = right * across.y + above * up.y;
    vec3 given = texture(alula_map_0, at).rgb * 2.0 - 1.0;
    vec3 lean = u * inversesqrt(dot(u, u) + 1e-30) * given.x - v * inversesqrt(dot(v, v) + 1e-30) * given.y;
    if (!gl_FrontFacing) lean = -lean;
    return alula_maps[2].z > 0.0 ? normalize(normal * given.z + lean * alula_maps[2].w) : normal;
}
#endif

Finish surface_finish() {
    Finish found = Finish(surface_normal(), alula_finish.rgb, alula_finish.a, material.shine, 1.0);
#ifdef MAPPED
    found.normal = bent_normal(found.normal);
    found.emission *= mix(vec3(1.0), texture(alula_map_1, map_uv(1)).rgb, alula_maps[5].z);
    vec2 packed_in = texture(alula_map_2, map_uv(2)).gb;
    found.shine = mix(found.shine, 1.0 - alula_maps[8].w * packed_in.x, alula_maps[8].z);
    found.metal *= mix(1.0, packed_in.y, alula_maps[8].z);
    found.occlusion = mix(1.0, texture(alula_map_3, map_uv(3)).r, alula_maps[11].z * alula_maps[11].w);
#endif
    return found;
}

// Rough metal is lit like paint. As it is polished, it mirrors the sky and the sun in its own colour.
vec3 shade_finished(vec3 color, Finish found) {
    vec3 lit = shade(color, position, found.normal);
#ifdef METAL
    vec3 ray = reflect(normalize(position), found.normal);
    float mirror = saturate(dot(ray, light_direction)), blur = 0.004 + 0.3 * square(1.0 - found.shine);
    vec3 sun = sun_color * sun_strength * sunlight(position, found.normal) * (1.0 - passed_hill_shade) *
               saturate(dot(found.normal, light_direction) * 4.0);
    // Below the horizon it mirrors dark ground, whose edge is what makes it read as metal.
    float ground = saturate(0.5 - ray.y / (4.0 * blur));
    vec3 around = mix(ambient_light(ray), sky_color(ray) * 1.4, found.shine * 0.75) * (1.0 - 0.65 * ground);
    float glint = blur / (1.0 + blur - mirror) * mirror;
    lit += sun * (found.shine - material.shine) * 0.04 / (1.04 - mirror) * mirror * 0.5;
    lit = mix(lit, color * (around + sun * glint * 1.5 + lamplight(position, found.normal)),
              found.metal * saturate(found.shine * 1.6));
#endif
    return lit * found.occlusion;
}
