#include "shaders/lighting.glsl"
#include "shaders/output.glsl"
#include "shaders/terrain_layers.glsl"

in vec3 position;
in vec2 place;
flat in vec3 wall_normal;
#if QUALITY == 0
in vec4 ground_color;
in vec4 ground_images;
in vec2 ground_rest;
#endif
out vec4 pixel;

#ifdef TEXTURED
uniform sampler2D layer_image_0, layer_image_1, layer_image_2, layer_image_3;
uniform vec4 image_scales;

vec3 projected(sampler2D image, vec3 point, vec3 shares) {
#if QUALITY == 0
    return texture(image, point.xz).rgb;
#else
    point.y = -point.y;
    return texture(image, point.zy).rgb * shares.x + texture(image, point.xz).rgb * shares.y +
           texture(image, point.xy).rgb * shares.z;
#endif
}

vec3 image_color(vec4 images, vec3 point, vec3 shares) {
    return projected(layer_image_0, point * image_scales.x, shares) * images.x +
           projected(layer_image_1, point * image_scales.y, shares) * images.y +
           projected(layer_image_2, point * image_scales.z, shares) * images.z +
           projected(layer_image_3, point * image_scales.w, shares) * images.w +
           (1.0 - dot(images, vec4(1.0)));
}
#endif

// The grain as a slope in the world, and its noise about 0. A cliff takes it from the side.
vec4 grain_at(vec3 point, vec3 shares) {
    vec3 top = texture(grain_map, point.xz).rgb - 0.5;
#if QUALITY == 0
    return vec4(top.r, 0.0, top.g, top.b);
#else
    vec3 x = texture(grain_map, point.zy * vec2(1.0, 0.6)).rgb - 0.5;
    vec3 z = texture(grain_map, point.xy * vec2(1.0, 0.6)).rgb - 0.5;
    return vec4(0.0, x.g, x.r, x.b) * shares.x + vec4(top.r, 0.0, top.g, top.b) * shares.y +
           vec4(z.r, z.g, 0.0, z.b) * shares.z;
#endif
}

void main() {
    bool is_wall = dot(wall_normal, wall_normal) > 0.5;
#ifdef CUT_OUT
    if (is_hole(place)) discard;
#endif
    vec3 point = position + camera_position;
    float level = land_level(position, 1.3);
    vec4 relief = textureLod(relief_map, land_uv(place), level);
    vec3 normal = is_wall ? wall_normal : relief_normal(relief);
    float bulge = is_wall ? 0.0 : relief.b * 2.0 - 1.0;
    vec3 shares = normal * normal * normal * normal;
    shares /= shares.x + shares.y + shares.z;

#if QUALITY == 0
    Ground ground = Ground(ground_color, ground_images, ground_rest.x);
    float sunlit = ground_rest.y;
    // Slanted, so that one fetch serves cliffs too.
    vec4 grain = grain_at((point + point.y * vec3(0.7, 0.0, 0.5)) / 47.0, shares);
    float band = sin(point.y * 0.55 + grain.w * 5.0) * 0.2 / (1.0 + length(position) * 0.002);
#else
    vec4 grain = grain_at(point / ROUGH_WIDTH, shares);
    vec4 fine = grain_at(point / 11.0, shares);
    vec3 broad = texture(grain_map, point.xz / MOTTLE_WIDTH).rgb;
    Ground ground = ground_at(position.y - land_corner.y, normal, bulge,
                              textureLod(paint_map, land_uv(place), level).rgb, broad.b,
                              grain.w + 0.35 * fine.w);
    float sunlit = hill_light(place, 0.0);
    // Beds of rock, which rise and dip a little.
    vec2 bed = vec2((point.x + point.z) / 2600.0, (point.y + broad.b * 22.0 + grain.w * 4.0) / 150.0);
    vec4 beds = texture(grain_map, bed) - 0.5;
    float band = beds.a * 0.7 + beds.b;
    grain += fine * 0.7;
    grain.y += beds.g * ground.color.a * 1.5;
#endif

    vec3 color = ground.color.rgb;
    color *= 1.0 + ground.color.a * band * vec3(1.0, 1.15, 1.25) + grain.w * (0.3 + 0.5 * ground.bumps);
#ifdef TEXTURED
    color *= image_color(ground.images, point, shares);
#endif
    vec3 bumped = normalize(normal - grain.xyz * ground.bumps * 1.3);
#ifdef CUT_OUT
    if (!gl_FrontFacing) bumped = -bumped, sunlit = 0.0;
#endif

    float facing = saturate(dot(bumped, light_direction));
    sunlit *= sunlight(position, normal) * saturate(dot(normal, light_direction) * 8.0 + 0.5);
    // Gullies see less of the sky.
    vec3 light = ambient_light(bumped) * (0.95 + 0.4 * bulge) +
                 sun_color * sun_strength * sunlit * facing / (facing + 0.6);
    light *= 1.0 - ground_shade(position) * saturate(normal.y * 3.0);
    pixel = finish(add_haze(color * (light + lamplight(position, bumped)), position), 1.0);
}
