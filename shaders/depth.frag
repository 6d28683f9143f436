// For the shadow map.
#if defined(TEXTURED) || defined(CUT_OUT)
in vec2 uv;
in vec4 tint;
uniform sampler2D image;
uniform float alula_cutoff;
#endif

void main() {
#ifdef TEXTURED
    if (texture(image, uv).a * tint.a < alula_cutoff) discard;
#elif defined(CUT_OUT)
    if (tint.a < alula_cutoff) discard;
#endif
}
