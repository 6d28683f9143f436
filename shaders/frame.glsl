// What every shader may read. Positions have the world's axes, with the camera at the origin;
// colours are in linear light.
layout(std140) uniform Frame {
    mat4 view_projection;
    mat4 shadow_matrices[2];
    vec3 camera_position; float time;
    vec3 camera_right;    float half_view_width;  // at a distance of one metre
    vec3 camera_up;       float half_view_height;
    vec3 camera_forward;  float pixel_size;
    vec3 sun_direction;   float star_brightness;
    vec3 light_direction; float exposure;
    vec3 sun_color;       float sun_strength;
    vec3 shade_color;     float haze_distance;
    vec3 zenith_color;    float near_shadow_texel; // metres
    vec3 middle_color;    float far_shadow_texel;
    vec3 horizon_color;   float light_count;
    vec3 far_horizon_color; float ground_shadow_count;
    vec3 cloud_color;     float cloud_top;         // above the camera
    vec3 cloud_shade;     float has_clouds;
    vec2 screen_size;     float shadow_size; float cloud_detail;
    vec4 lights[16];        // pairs: position and radius, then colour
    vec4 ground_shadows[8]; // pairs: position and radius, then strength in w
    vec4 glooms[4];         // x and z, the radius, and the radius that is cleared
    vec4 gloom_strengths;
    float gloom_count;
};

layout(std140) uniform Surface {
    vec4 color;
    float glow, shine, translucency, sway, lit;
    float blend; // 0 opaque, 1 alpha, 2 glow, 3 add
} material;

float saturate(float x) { return clamp(x, 0.0, 1.0); }
float square(float x) { return x * x; }
float largest(vec3 v) { return max(v.x, max(v.y, v.z)); }
