#include "render/sky.h"

Sky sky_default(void) {
    return (Sky){
        .zenith = color_from_hex(0x1b2160),
        .middle = color_from_hex(0x6c6cbc),
        .horizon = color_from_hex(0xffa264),
        .far_horizon = color_from_hex(0xd890a4),
        .sun = vec3_heading(0.5, 0.1),
        .light = vec3_heading(0.5, 0.32),
        .sun_color = color_from_hex(0xffc890),
        .sun_strength = 2.2,
        .shade = color_from_hex(0x7c88c4),
        .haze = 700,
        .stars = 1,
        .exposure = 1,
        .clouds = true,
        .cloud_height = -150,
        .cloud_color = color_from_hex(0xffc8a8),
        .cloud_shade = color_from_hex(0x7068a8),
    };
}
