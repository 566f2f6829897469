#version 330
uniform mat4 to_screen;
uniform mat4 to_light;
in vec3 position;
in vec3 normal;
in vec3 from_eye;
in vec4 regions;
in float flush;
out vec3 v_position;
out vec3 v_normal;
out vec3 v_from_eye;
out vec4 v_regions;
out float v_flush;
out vec3 v_shadow;

void main() {
    v_position = position;
    v_normal = normal;
    v_from_eye = from_eye;
    v_regions = regions;
    v_flush = flush;
    v_shadow = (to_light * vec4(position + 0.006 * normal, 1)).xyz * 0.5 + 0.5;
    gl_Position = to_screen * vec4(position, 1);
}
