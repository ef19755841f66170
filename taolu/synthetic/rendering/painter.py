"""Draw figures with OpenGL. Mesa's software driver is enough; no screen or GPU is needed."""

import sys
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any

import numpy as np

from taolu.errors import TaoluError
from taolu.extras import needs_extra
from taolu.motion.vectors import UP, unit
from taolu.synthetic.rendering.figure import Figure

_SHADOW_TEXELS = 192
_SHADOW_REACH = 1.4  # metres from the pelvis

_FLAT = """#version 330
uniform mat4 view; in vec3 place;
void main() { gl_Position = view * vec4(place, 1); }"""
_DARK = """#version 330
uniform float darkness; out vec4 pixel;
void main() { pixel = vec4(0, 0, 0, darkness); }"""
_LIT = """#version 330
uniform mat4 view, from_sun; uniform vec3 sun, sunlight, ambient, eye;
in vec3 place, normal, colour, rest; in float folds;
out vec3 direct, diffuse, in_sun; out vec3 cloth;
void main() {
    vec3 n = normalize(normal), to_eye = normalize(eye - place), albedo = colour * colour;
    float shine = 0.05 * (1 - folds) * pow(max(dot(n, normalize(sun + to_eye)), 0), 16);
    direct = sunlight * (albedo * max(dot(n, sun) + 0.1, 0) + shine);
    diffuse = ambient * (albedo + 0.004) * (0.55 + 0.25 * n.y + 0.45 * max(dot(n, to_eye), 0));
    in_sun = (from_sun * vec4(place + 0.025 * n, 1)).xyz * 0.5 + vec3(0.5, 0.5, 0.49);
    cloth = vec3(rest.x * 0.9 + rest.z * 0.7 + rest.y * 0.25, rest.y * 0.55 + rest.z * 0.3 - abs(rest.x) * 0.3, folds);
    gl_Position = view * vec4(place, 1);
}"""
_SHADED = """#version 330
uniform sampler2DShadow shadows; uniform sampler2D creases;
in vec3 direct, diffuse, in_sun, cloth; out vec4 pixel;
void main() {
    float fold = 1 + cloth.z * (texture(creases, cloth.xy).r - 0.6);
    pixel = vec4(sqrt((diffuse + direct * texture(shadows, in_sun)) * fold), 1);
}"""


@dataclass(frozen=True, eq=False)
class Light:
    """The direction of one lamp or the sun, its RGB strength, and that of the light from all around."""

    sun: np.ndarray
    sunlight: np.ndarray
    ambient: np.ndarray


def random_light(rng: np.random.Generator) -> Light:
    around, rise = rng.normal(0, 1.2), rng.uniform(0.55, 1.4)
    sun = np.array([np.sin(around) * np.cos(rise), np.sin(rise), np.cos(around) * np.cos(rise)])
    tint = rng.uniform(0.55, 1.2) * (1 + rng.normal(0, 0.07) * np.array([1, 0, -1]))
    share = rng.uniform(0.25, 0.75)
    return Light(sun, 1.2 * share * tint, (1 - share) * tint)


@cache
def _programs() -> tuple[Any, Any, Any]:
    with needs_extra("render", "rendering"):
        import moderngl

    if find_spec("triton"):  # torch imports it late, and its own LLVM crashes if Mesa's was loaded first
        import_module("triton")
    headless: dict[str, Any] = {"backend": "egl"} if sys.platform == "linux" else {}
    try:
        context = moderngl.create_context(standalone=True, **headless)
    except Exception as error:  # glcontext raises nothing narrower
        raise TaoluError(f"OpenGL cannot start ({error}); on Debian, install libegl1 libgl1 libgl1-mesa-dri") from None
    context.gc_mode = "auto"
    context.front_face = "cw"  # pictures are drawn top row first
    return context, context.program(_FLAT, _DARK), context.program(_LIT, _SHADED)


class Painter:
    """Draws one figure, and its shadow, into any window of a picture."""

    def __init__(self, figure: Figure, light: Light, size: tuple[int, int]) -> None:
        self._figure, self._light = figure, light
        self._gl, self._flat, self._lit = gl, flat, lit = _programs()
        self._surface = gl.buffer(reserve=len(figure.paint) * 24, dynamic=True)
        fine, coarse = (gl.buffer(faces.astype(np.int32).tobytes()) for faces in (figure.faces, figure.coarse_faces))
        paint = (gl.buffer(figure.paint.tobytes()), "3f 3f f", "colour", "rest", "folds")
        self._body = gl.vertex_array(lit, [(self._surface, "3f 3f", "place", "normal"), paint], fine)
        self._outline = gl.vertex_array(flat, [(self._surface, "3f 12x", "place")], coarse)
        self._canvas = gl.simple_framebuffer(size)
        self._shadows = gl.depth_texture((_SHADOW_TEXELS, _SHADOW_TEXELS))
        self._from_sun = gl.framebuffer(depth_attachment=self._shadows)
        self._creases = gl.texture((64, 64), 1, np.random.default_rng(0).bytes(64 * 64))
        self.onto_floor = np.eye(4)
        self.onto_floor[:3] -= np.outer(light.sun / light.sun[1], [0, 1, 0, -figure.floor])

    def draw(self, frame: float, view: np.ndarray, eye: np.ndarray, size: tuple[int, int]) -> np.ndarray:
        """(height, width, 4) RGB, already multiplied by the opacity that follows it."""
        gl, light = self._gl, self._light
        self._surface.write(self._figure.surface(frame))
        aside = unit(np.cross(UP, light.sun))
        axes = np.array([aside, np.cross(light.sun, aside), -light.sun]) / _SHADOW_REACH
        from_sun = np.eye(4)
        from_sun[:3] = np.c_[axes, -axes @ self._figure.points[round(frame), 0]]

        gl.enable_only(gl.DEPTH_TEST | gl.CULL_FACE)
        self._from_sun.use()
        self._from_sun.clear()
        _set(self._flat, view=from_sun)
        self._outline.render()

        self._canvas.viewport = (0, 0, *size)
        self._canvas.use()
        self._canvas.clear(viewport=size)
        self._shadows.use(0)
        self._creases.use(1)
        self._lit["creases"] = 1
        _set(self._lit, view=view, from_sun=from_sun, eye=eye, **vars(light))
        self._body.render()
        lost = light.sunlight[1] * light.sun[1] / (light.sunlight[1] * light.sun[1] + light.ambient[1])
        _set(self._flat, view=view @ self.onto_floor, darkness=np.array(0.55 * lost))
        self._outline.render()
        return np.frombuffer(self._canvas.read(size, components=4), np.uint8).reshape(size[1], size[0], 4)


def _set(program: Any, **values: np.ndarray) -> None:
    for name, value in values.items():
        program[name].write(value.T.astype(np.float32).tobytes())
