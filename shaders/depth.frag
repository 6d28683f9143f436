// For the shadow map.
#ifdef TEXTURED
in vec2 uv;
uniform sampler2D image;
#endif

void main() {
#ifdef TEXTURED
    if (texture(image, uv).a < 0.5) discard;
#endif
}
