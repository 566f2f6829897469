#version 330
uniform vec3 skin, hair, shirt, pattern, trousers;
uniform float stripes;
uniform vec3 eye, light, tint;
uniform float ambient;
uniform sampler2DShadow shadows;
in vec3 v_position;
in vec3 v_normal;
in vec3 v_from_eye;
in vec4 v_regions;  // material, past the cuff, inside the hairline, below the waist
in float v_flush;
in vec3 v_shadow;
out vec4 colour;

vec3 face_and_hands() {
    vec3 paint = skin * mix(vec3(1), vec3(0.9, 0.62, 0.64), v_flush);
    vec2 brow = (v_from_eye.xy - vec2(0.003, 0.019 - 9.0 * v_from_eye.x * v_from_eye.x)) / vec2(0.022, 0.004);
    vec2 lashes = (v_from_eye.xy - vec2(0, 0.002)) / vec2(0.016, 0.0075);
    float dark = max(smoothstep(1.2, 0.7, length(brow)), 0.7 * smoothstep(1.15, 0.75, length(lashes)));
    dark *= step(abs(v_from_eye.z), 0.04);
    return mix(paint, hair, max(dark, smoothstep(-0.002, 0.002, v_regions.z)));
}

void main() {
    bool cloth = abs(v_regions.x - 1.0) < 0.5;
    if (cloth && v_regions.y > 0.0) discard;
    vec3 paint = face_and_hands();
    if (cloth) paint = v_regions.w > 0.0 ? trousers : fract(v_from_eye.y * stripes) > 0.6 ? pattern : shirt;
    if (v_regions.x > 1.5) paint = mix(vec3(0.1, 0.06, 0.04), vec3(0.85), smoothstep(0.005, 0.007, length(v_from_eye.xy)));

    vec3 normal = normalize(v_normal);
    vec3 view = normalize(eye - v_position);
    float lit = 0.25 + 0.75 * texture(shadows, v_shadow);
    float direct = max((dot(normal, light) + 0.25) / 1.25, 0.0) * lit;
    // Darker at grazing angles, which draws the line between one finger and the next.
    float facing = max(dot(normal, view), 0.0);
    float shade = ambient * (0.42 + 0.5 * facing + 0.12 * normal.y) + (1.1 - ambient) * direct;
    vec3 under_skin = cloth ? vec3(0) : vec3(0.09, 0.01, 0) * max(1.0 - shade, 0.0);
    float shine = cloth ? 0.0 : 0.07 * lit * pow(max(dot(normal, normalize(light + view)), 0.0), 20.0);
    colour = vec4((paint * (shade + under_skin) + shine) * tint, 1);
}
