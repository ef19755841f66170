"""A staff in a figure's hand."""

from dataclasses import replace

import numpy as np

from taolu.motion.skeleton import INDEX, JOINTS, SIDES
from taolu.motion.vectors import across, unit
from taolu.synthetic.rendering.figure import Figure
from taolu.synthetic.rendering.looks import random_colour

_SIDES_AROUND = 8
_WOOD = np.array([0.7, 0.52, 0.32])
_PALM = 0.07  # metres from the wrist


def with_staff(figure: Figure, rng: np.random.Generator) -> Figure:
    """Either hand holds a staff of any common size and colour, and turns it as the wrist turns."""
    side = SIDES[rng.integers(2)]
    wrist, elbow = INDEX[f"{side}_wrist"], INDEX[f"{side}_elbow"]
    turn_rows, shift_row = slice(3 * wrist, 3 * wrist + 3), 3 * len(JOINTS) + wrist
    turns, shifts = figure.moves[:, turn_rows], figure.moves[:, shift_row, None]
    at_wrist, at_elbow = (figure.points[0, [wrist, elbow]] - shifts[0]) @ turns[0].T  # in the body at rest

    forearm, slant = unit(at_wrist - at_elbow), rng.uniform(0, 1.1)
    crosswise = unit(across(np.array([0, 0, 1.0]), forearm))
    axis = np.cos(slant) * crosswise + np.sin(slant) * forearm
    reach = rng.uniform(1.2, 1.9) * (np.array([[0], [1]]) - rng.uniform(0.15, 0.5))
    ends = at_wrist + _PALM * forearm + reach * axis

    aside, angles = np.cross(crosswise, forearm), np.linspace(0, 2 * np.pi, _SIDES_AROUND, endpoint=False)[:, None]
    outward = np.tile(np.cos(angles) * aside + np.sin(angles) * np.cross(axis, aside), (2, 1))
    vertices = ends.repeat(_SIDES_AROUND, 0) + rng.uniform(0.013, 0.02) * outward
    here = np.arange(_SIDES_AROUND)
    beside = np.roll(here, -1)
    faces = np.r_[
        np.c_[here, beside, here + _SIDES_AROUND], np.c_[beside, beside + _SIDES_AROUND, here + _SIDES_AROUND]
    ]

    to_vertices, to_normals = (
        np.zeros((len(vertices), each.shape[1]), np.float32) for each in (figure.to_vertices, figure.to_normals)
    )
    to_vertices[:, turn_rows], to_vertices[:, shift_row], to_normals[:, turn_rows] = vertices, 1, outward
    paint = np.zeros((len(vertices), figure.paint.shape[1]), np.float32)
    paint[:, :3] = _WOOD * rng.uniform(0.4, 1.3) if rng.random() < 0.7 else random_colour(rng)
    return replace(
        figure,
        staff=ends @ turns + shifts,
        paint=np.r_[figure.paint, paint],
        faces=np.r_[figure.faces, faces + len(figure.paint)],
        coarse_faces=np.r_[figure.coarse_faces, faces + len(figure.paint)],
        to_vertices=np.r_[figure.to_vertices, to_vertices],
        to_normals=np.r_[figure.to_normals, to_normals],
    )
