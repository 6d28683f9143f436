#include "shaders/lighting.glsl"
#include "shaders/output.glsl"
#include "shaders/terrain_layers.glsl"

in vec3 position;
in vec2 place;
flat in vec3 wall_normal;
#if QUALITY == 0
in vec4 gentle_color, steep_color;
in vec4 gentle_images, steep_images;
in vec4 sky_light;
in vec2 slant;
#endif
out vec4 pixel;

#ifdef TEXTURED
uniform sampler2D alula_map_0, alula_map_1, alula_map_2, alula_map_3;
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
    return projected(alula_map_0, point * image_scales.x, shares) * images.x +
           projected(alula_map_1, point * image_scales.y, shares) * images.y +
           projected(alula_map_2, point * image_scales.z, shares) * images.z +
           projected(alula_map_3, point * image_scales.w, shares) * images.w +
           (1.0 - dot(images, vec4(1.0)));
}
#endif

#if QUALITY > 0
// The grain as a slope in the world, and its noise about 0. A cliff takes it from the side.
vec4 grain_at(vec3 point, vec3 shares) {
    vec3 top = texture(grain_map, point.xz).rgb - 0.5;
    vec3 x = texture(grain_map, point.zy * vec2(0.8, 1.3)).rgb - 0.5;
    vec3 z = texture(grain_map, point.xy * vec2(0.8, 1.3)).rgb - 0.5;
    return vec4(0.0, x.g, x.r, x.b) * shares.x + vec4(top.r, 0.0, top.g, top.b) * shares.y +
           vec4(z.r, z.g, 0.0, z.b) * shares.z;
}
#endif

#if QUALITY == 0

void main() {
#ifdef CUT_OUT
    if (is_hole(place)) discard;
#endif
    vec3 point = position + camera_position;
    // Height runs through it faster than distance, so one fetch also gives a cliff its strata.
    vec3 grain = texture(grain_map, (point.xz + point.y * vec2(3.1, 2.0)) / 90.0).rgb - 0.5;
    float steep = saturate((cliff_slope.y - slant.x + grain.b * 0.1) * 14.0 + 0.5);
    vec4 ground = mix(gentle_color, steep_color, steep);
    float bumps = 0.25 + 0.35 * steep;
    vec3 color = ground.rgb * (1.0 + grain.b * (0.3 + 0.5 * bumps + 0.45 * ground.a));
#ifdef TEXTURED
    color *= image_color(mix(gentle_images, steep_images, steep), point, vec3(0.0));
#endif
    float facing = saturate(slant.y - dot(grain.rg, light_direction.xz) * bumps * 1.1);
    float sunlit = sky_light.a * sunlight(position, vec3(0.0)) * saturate(slant.y * 8.0 + 0.5);
#ifdef CUT_OUT
    if (!gl_FrontFacing) sunlit = 0.0;
#endif
    vec3 light = sky_light.rgb + sun_color * (sun_strength * sunlit * facing / (facing + 0.6));
    light *= 1.0 - ground_shade(position) * saturate(slant.x * 3.0);
    pixel = finish(add_haze(add_gloom(color * light, position), position), 1.0);
}

#else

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

    vec4 grain = grain_at(point / ROUGH_WIDTH, shares);
    vec4 fine = grain_at(point / 14.0, shares);
    vec3 broad = texture(grain_map, point.xz / MOTTLE_WIDTH).rgb;
    Ground ground = ground_at(position.y - land_corner.y, acos(normal.y), bulge,
                              textureLod(paint_map, land_uv(place), level).rgb, broad.b,
                              grain.w + 0.35 * fine.w);
    float sunlit = hill_light(place, 0.0);
    // Beds of rock, which rise and dip a little. Close up, each breaks into thinner blocks.
    vec2 bed = vec2(point.x + point.z, point.y + broad.b * 22.0 + grain.w * 4.0);
    vec4 beds = texture(grain_map, bed / vec2(2600.0, 150.0)) - 0.5;
    float block = texture(grain_map, (bed + fine.w * 0.5) / vec2(110.0, 17.0)).a - 0.5;
    float band = beds.a * 0.6 + beds.b + block * 0.4;
    grain += fine * 0.8;
    // Tufts and pebbles, for the last few metres.
    vec4 specks = texture(grain_map, point.xz / 3.1) - 0.5;
    grain += vec4(specks.r, 0.0, specks.g, specks.b + 0.25 * specks.a) * 0.5 * shares.y;
    grain.y += (beds.g * 1.5 + block * 0.5) * ground.color.a;

    vec3 color = ground.color.rgb * (1.0 + ground.color.a * band * vec3(1.0, 1.15, 1.25) +
                                     grain.w * (0.3 + 0.5 * ground.bumps));
#ifdef TEXTURED
    color *= image_color(ground.images, point, shares);
#endif
    // Rough ground shows its facets nearby, as meshes do.
    vec3 facet = normalize(cross(dFdx(position), dFdy(position)));
    float faceted = square(ground.bumps) * saturate(1.2 - dot(position, position) / square(land_corner.w * 40.0));
    vec3 bumped = normalize(mix(normal, facet, faceted) - grain.xyz * ground.bumps * 1.1);
#ifdef CUT_OUT
    if (!gl_FrontFacing) sunlit = 0.0;
#endif

    vec3 light = ambient_light(bumped) + lamplight(position, bumped);
    float facing = saturate(dot(bumped, light_direction));
    sunlit *= sunlight(position, normal) * saturate(dot(normal, light_direction) * 8.0 + 0.5);
    // Gullies see less of the sky.
    light = light * (0.95 + 0.4 * bulge) + sun_color * sun_strength * sunlit * facing / (facing + 0.6);
    light *= 1.0 - ground_shade(position) * saturate(normal.y * 3.0);
    pixel = finish(add_haze(add_gloom(color * light, position), position), 1.0);
}

#endif
