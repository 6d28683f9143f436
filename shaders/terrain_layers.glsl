// What the ground is made of at a point: the layers of terrain.material, each laid over the last.
#include "shaders/land.glsl"

// Six for each layer: its colour and strata; its second colour and bumps; the edges of its heights
// and of its slopes; its opacity by channel of paint, and unpainted; and which image it shows.
uniform vec4 layers[48];
uniform int layer_count;
uniform vec2 cliff_slope; // the least at which a layer begins, and its cosine
uniform sampler2D grain_map; // a slope in rg, smooth noise in b, and flat cells in a

struct Ground {
    vec4 color;  // and the strength of strata
    vec4 images; // the share of each
    float bumps;
};

float between(float value, vec4 edges) {
    vec2 inside = clamp(value * edges.xz + edges.yw, 0.0, 1.0);
    return inside.x * inside.y;
}

// `bulge` is from −1 in a gully to 1 on a ridge. `rough` is noise about 0, which frays the edges.
Ground ground_at(float height, float slope, float bulge, vec3 paint, float mottle, float rough) {
    slope = slope * (1.0 + 0.5 * rough) + 0.06 * bulge;
    mottle = smoothstep(0.25, 0.75, mottle + 0.3 * bulge + 0.25 * rough);
    vec4 painted = vec4(clamp(paint + rough * 4.0 * paint * (1.0 - paint), 0.0, 1.0), 1.0);
    Ground ground = Ground(vec4(0.0), vec4(0.0), 0.0);
    for (int i = 0; i < layer_count; i++) {
        vec4 first = layers[6 * i], second = layers[6 * i + 1], heights = layers[6 * i + 2];
        float cover = between(height + (rough * 2.0 - bulge * 0.4) / heights.x, heights) *
                      between(slope, layers[6 * i + 3]);
        cover = i == 0 ? 1.0 : smoothstep(0.0, 1.0, cover) * dot(painted, layers[6 * i + 4]);
        ground.color = mix(ground.color, vec4(mix(first.rgb, second.rgb, mottle), first.a), cover);
        ground.bumps = mix(ground.bumps, second.a, cover);
#ifdef TEXTURED
        ground.images = mix(ground.images, layers[6 * i + 5], cover);
#endif
    }
    return ground;
}

// The level of the terrain's textures whose texels are this many pixels wide.
float land_level(vec3 position, float pixels) {
    return log2(length(position) * pixel_size * pixels / land_corner.w);
}

const float MOTTLE_WIDTH = 1100.0, ROUGH_WIDTH = 130.0; // metres
