#include "shaders/land.glsl"

in vec2 place;

void main() {
#ifdef CUT_OUT
    if (is_hole(place)) discard;
#endif
}
