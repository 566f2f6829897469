"""Draws costumed figures with OpenGL, with no window."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import cv2
import moderngl
import numpy as np

from training.studio.costume import Costume
from training.studio.geometry import Array, Y, frame
from training.studio.stage import Camera, Light
from vision.tracks import Image

Posed = tuple[Costume, Array]
"""A costume, and its vertices as `Costume.posed` gives them."""

_NEAR, _FAR = 0.1, 12.0
_SHADOW_SIZE = (384, 384)
_SHADOW_VERTEX = """#version 330
uniform mat4 to_light;
in vec3 position;
void main() { gl_Position = to_light * vec4(position, 1); }
"""


class Renderer:
    def __init__(self) -> None:
        options: dict[str, Any] = {"backend": "egl"} if sys.platform == "linux" else {}
        self._gl = gl = moderngl.create_standalone_context(**options)
        gl.gc_mode = "auto"
        gl.enable(moderngl.DEPTH_TEST | moderngl.CULL_FACE)
        vertex, fragment = (
            Path(__file__).with_name(f"figure.{kind}").read_text() for kind in ("vert", "frag")
        )
        self._program: Any = gl.program(vertex, fragment)
        self._shadow_program: Any = gl.program(_SHADOW_VERTEX, "#version 330\nvoid main() {}")
        self._shadows = gl.depth_texture(_SHADOW_SIZE)
        self._shadows.repeat_x = self._shadows.repeat_y = False
        self._shadow_target = gl.framebuffer(depth_attachment=self._shadows)
        self._targets: dict[tuple[int, int], Any] = {}

    def draw(self, figures: Sequence[Posed], camera: Camera, light: Light) -> Image:
        """BGRA, clear where there is nobody."""
        if camera.size not in self._targets:
            self._targets[camera.size] = self._gl.simple_framebuffer(camera.size)
        target = self._targets[camera.size]
        target.clear()
        for costume, vertices in figures:
            self._draw_one(costume, vertices, camera, light, target)
        pixels = np.frombuffer(target.read(components=4), np.uint8).reshape(*camera.size[::-1], 4)
        return np.asarray(cv2.cvtColor(pixels[::-1], cv2.COLOR_RGBA2BGRA), np.uint8)

    def _draw_one(self, costume: Costume, vertices: Array, camera: Camera, light: Light, target: Any) -> None:
        gl, look = self._gl, costume.look
        shape = gl.buffer(vertices.astype(np.float32))
        to_light = _light_matrix(light, vertices[:, :3].mean(axis=0))
        self._shadow_target.use()
        self._shadow_target.clear()
        self._shadow_program["to_light"].write(to_light)
        casters = gl.buffer(costume.arm_triangles)
        gl.vertex_array(self._shadow_program, [(shape, "3f 12x", "position")], casters).render()

        target.use()
        self._shadows.use()
        self._program["to_light"].write(to_light)
        self._program["to_screen"].write(_screen_matrix(camera))
        colours = {name: getattr(look, name) for name in ("skin", "hair", "shirt", "pattern", "trousers")}
        for name, value in {
            **colours,
            "eye": camera.position,
            "light": light.direction,
            "tint": light.tint,
        }.items():
            self._program[name].value = tuple(value)
        self._program["stripes"].value = look.stripes
        self._program["ambient"].value = light.ambient
        paint = (gl.buffer(costume.paint), "3f 4f f", "from_eye", "regions", "flush")
        content = [(shape, "3f 3f", "position", "normal"), paint]
        gl.vertex_array(self._program, content, gl.buffer(costume.triangles)).render()


def in_room(drawn: Image, room: Image) -> Image:
    colour = cv2.cvtColor(drawn, cv2.COLOR_BGRA2BGR)
    return np.asarray(cv2.copyTo(colour, cv2.extractChannel(drawn, 3), room.copy()), np.uint8)


def _screen_matrix(camera: Camera) -> bytes:
    width, height = camera.size
    lens = np.zeros((4, 4))
    lens[0, 0], lens[1, 1] = 2 * camera.focal_length / width, -2 * camera.focal_length / height
    lens[2, 2:] = (_FAR + _NEAR) / (_FAR - _NEAR), -2 * _FAR * _NEAR / (_FAR - _NEAR)
    lens[3, 2] = 1
    return (lens @ _view(camera.axes, camera.position)).T.astype(np.float32).tobytes()


def _light_matrix(light: Light, middle: Array) -> bytes:
    ahead, up, right = frame(-light.direction, Y).T
    return _view(np.array([right / 0.7, up / 0.7, ahead / 2]), middle).T.astype(np.float32).tobytes()


def _view(axes: Array, origin: Array) -> Array:
    view = np.eye(4)
    view[:3] = np.column_stack([axes, -axes @ origin])
    return view
