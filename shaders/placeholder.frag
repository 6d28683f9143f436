// Stands for a shader that is missing or does not compile.
out vec4 pixel;

void main() {
    ivec2 check = ivec2(gl_FragCoord.xy) / 8;
    pixel = vec4(vec3(1.0, 0.0, 1.0) * ((check.x + check.y) % 2 == 0 ? 1.0 : 0.35), 0.5);
}
