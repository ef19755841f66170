"""Lessons that come with knowledge: a hidden limb to fill in, or a plan to make natural."""

from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import interpolate, pad

from taolu.generator.context import ANY_TIME, EXECUTION, LATENT, MOST_KEYS, PHASES, ROUGHLY, Context, Keys
from taolu.generator.features import norm
from taolu.generator.limbs import LIMBS, VECTORS, mirror_shape, shape_of
from taolu.generator.network import Generator
from taolu.generator.sampling import KNOT
from taolu.generator.synthesis import PLANNED
from taolu.generator.teaching.abstraction import as_plan, at_frames, pace_of, slowest
from taolu.generator.teaching.lessons import Lesson, facing_forward, lesson_of, without_points
from taolu.generator.teaching.material import Repertoire
from taolu.motion.skeleton import LIMB_JOINTS
from taolu.synthetic import camera, damage
from taolu.synthetic.chance import Chance
from taolu.synthetic.windows import Windows

_PREPARATION, _RECOVERY = PHASES.index("preparation"), PHASES.index("recovery")
_UNTIMED, _MORE_KICKS = 0.3, 3
_MISNAMED = 0.05  # so that it learns to weigh a name against what it sees
NAMED, UNNAMED, REAL_PLAN, POSED_PLAN = range(4)


class _Part(NamedTuple):
    """Windows of one kind. `frames` has each key's true frame, or -1; `technique` is -1 where there is none."""

    truth: Tensor
    points: Tensor
    scores: Tensor
    swapped: Tensor
    hidden: Tensor
    fps: Tensor
    planted: Tensor
    shapes: Tensor
    times: Tensor
    leeways: Tensor
    phases: Tensor
    frames: Tensor
    technique: Tensor
    mirrored: Tensor


class Guided(NamedTuple):
    """`told` is the row of a text that describes each window, or -1."""

    lesson: Lesson
    part: _Part
    kind: Tensor
    told: Tensor
    noise: Tensor

    def context(self, meanings: Tensor, knows: bool = True) -> Context:
        """`meanings` are as `meanings_of` gives them."""
        part = self.part
        meanings = meanings[part.technique, None].expand(-1, MOST_KEYS, -1) * knows
        keys = Keys(part.shapes, part.times, part.leeways, part.phases * knows, meanings)
        return Context(keys, is_plan=(self.kind >= REAL_PLAN).float(), noise=self.noise)

    def misses(self, points: Tensor) -> tuple[Tensor, Tensor]:
        """Millimetres on the limb joints: their mean where a named technique's were hidden, and all of them."""
        error = 1000 * norm(points.detach() - self.lesson.true_points)[:, LIMB_JOINTS]
        hidden = self.part.hidden[:, LIMB_JOINTS] & (self.kind == NAMED)[:, None, None]
        return (error * hidden).sum() / hidden.sum().clamp(min=1), error


@torch.no_grad()
def meanings_of(network: Generator, material: Repertoire) -> Tensor:
    """A row for each technique. The last, which -1 picks, stands for none."""
    return pad(network.graph(material.subgraphs), (0, 0, 0, 1))


def guided_lessons(material: Repertoire, seed: int, counts: tuple[int, int, int, int]) -> Guided:
    """So many windows of each kind."""
    makers, device = (_named, _unnamed, _real_plan, _posed_plan), material.device
    parts = [
        make(material, Chance(5 * seed + kind, counts[kind], device))
        for kind, make in enumerate(makers)
        if counts[kind]
    ]
    part = _Part(*map(torch.cat, zip(*parts, strict=True)))
    kind = torch.arange(4, device=device).repeat_interleave(torch.tensor(counts, device=device))
    lesson = lesson_of(part.truth, damage.Damaged(part.points, part.scores, part.swapped), part.fps, part.planted)

    chance, told = Chance(5 * seed + 4, len(kind), device), torch.full_like(kind, -1)
    if texts := material.texts:
        rows = texts.firsts[part.technique] + (chance.uniform(0, 1) * texts.counts[part.technique]).long()
        told = torch.where((kind == NAMED) & chance.happens(0.35), rows, -1)
        only_words = (told >= 0) & chance.happens(0.25)
        part = part._replace(phases=part.phases * ~only_words[:, None])
        lesson = without_points(lesson, only_words & chance.happens(0.25))
    noise = 1.2 * interpolate(chance.normal(LATENT, material.frames // KNOT), material.frames, mode="linear")
    return Guided(lesson, part, kind, told, noise)


def _nearly_forward(chance: Chance, points: Tensor) -> Tensor:
    return facing_forward(points, camera.about_axis(1, 8 * chance.normal()))


def _hiding(
    chance: Chance, windows: Windows, truth: Tensor, limb: Tensor, during: Tensor
) -> tuple[Tensor, Tensor, Tensor, Tensor, Tensor, Tensor, Tensor]:
    """A part's first fields."""
    spoilt = damage.as_captured(chance, truth, windows.fps)
    hidden = LIMBS.to(limb.device)[limb, :, None] & during[:, None]
    swapped = spoilt.swapped & ~hidden
    return truth, spoilt.points, spoilt.scores * ~hidden, swapped, hidden, windows.fps, windows.planted


def _key_moments(material: Repertoire, windows: Windows, technique: Tensor) -> tuple[Tensor, Tensor]:
    """When the textbook's keys fall, in seconds; and in frames, or -1 outside the window."""
    clip_fps = material.performed.fps[windows.clips, None]
    wanted = material.focus[windows.clips, None] + material.textbook.times[technique] * clip_fps
    frames = (windows.at[:, None] - wanted[..., None]).abs().argmin(-1)
    beyond = (wanted - windows.at.gather(1, frames)) / clip_fps
    return frames / windows.fps[:, None] + beyond, torch.where(beyond.abs() < 0.06, frames, -1)


def _named(material: Repertoire, chance: Chance) -> _Part:
    """A performance of a technique, with the textbook's keys. Those that have no time come for both sides."""
    weights = material.performed.weights * torch.where(material.limb[material.technique] == 2, _MORE_KICKS, 1)
    windows = material.performed.draw(chance, material.frames, weights)
    true_technique, clips = material.technique[windows.clips], windows.clips
    another = material.technique[chance.pick(material.performed.weights)]
    technique = torch.where(chance.happens(_MISNAMED), another, true_technique)
    acting = material.limb[true_technique]
    limb = torch.where((acting >= 0) & chance.happens(0.8), acting + windows.mirrored, chance.pick([2.0, 2, 1, 1]))
    early, late = (chance.uniform(-0.25, 0.5, 2) * material.performed.fps[clips, None]).T
    during = (windows.at > (material.start[clips] - early)[:, None]) & (
        windows.at < (material.end[clips] + late)[:, None]
    )
    during |= chance.happens(0.2, 1)

    times, frames = _key_moments(material, windows, technique)
    untimed, leeway = chance.happens(_UNTIMED, 1), ROUGHLY * chance.uniform(0.3, 1.6, 1)
    times, leeway = times + 0.5 * leeway * chance.normal(1), torch.where(untimed, ANY_TIME, leeway)
    left, phases = material.textbook.shapes[technique], material.textbook.phases[technique]
    shapes = torch.cat([left, mirror_shape(left)], -1)
    shapes = torch.where(windows.mirrored[:, None, None, None], mirror_shape(shapes), shapes)
    frames = pad(torch.where(phases == EXECUTION, frames, -1), (0, frames.shape[1]), value=-1)
    keys = shapes, times.repeat(1, 2), leeway.expand(-1, MOST_KEYS), torch.cat([phases, phases * untimed], 1), frames
    hiding = _hiding(chance, windows, _nearly_forward(chance, windows.points), limb, during)
    return _Part(*hiding, *keys, technique, windows.mirrored)


def _unnamed(material: Repertoire, chance: Chance) -> _Part:
    """Any real movement, with a few of its own poses for keys, as loosely as a textbook would give them."""
    windows = material.real.draw(chance, material.frames)
    truth = _nearly_forward(chance, windows.points)
    shape, rows = shape_of(truth), torch.arange(chance.windows, device=chance.device)
    limb = (shape[:, :, 4:8].std(-1).sum(1) * chance.uniform(0.4, 1, 4)).argmax(1)
    tip = shape[rows, :, 4 + limb]
    seconds = torch.arange(material.frames, device=chance.device) / windows.fps[:, None]
    far = norm(tip - tip.median(-1, keepdim=True).values)
    middle = seconds.gather(1, far.argmax(1, keepdim=True)) + 0.25 * chance.normal(1)
    during = ((seconds - middle).abs() < chance.uniform(0.4, 1.2, 1)) | chance.happens(0.15, 1)

    worth, frames = (far * during * slowest(pace_of(tip[:, :, None]), 4)).topk(MOST_KEYS)
    phases = torch.where(frames < frames[:, :1], _PREPARATION, _RECOVERY)
    phases[:, 0] = EXECUTION
    phases *= (worth > 0) & (torch.arange(MOST_KEYS, device=chance.device) <= chance.uniform(1, 5, 1))
    is_own = torch.arange(VECTORS, device=chance.device) % 4 == limb[:, None]
    looseness = torch.where(is_own, chance.uniform(0.01, 0.07, 1), chance.uniform(0.02, 0.14, 1))[:, None, :, None]
    errors = chance.normal(3, VECTORS, 1) + 0.5 * chance.normal(3, VECTORS, MOST_KEYS)
    leeway = ROUGHLY * chance.uniform(0.3, 1.6, 1)
    times = seconds.gather(1, frames) + 0.5 * leeway * chance.normal(1)
    leeways = torch.where(chance.happens(_UNTIMED, 1), ANY_TIME, leeway).expand(-1, MOST_KEYS)
    keys = at_frames(shape, frames) + looseness * errors, times, leeways, phases, frames
    return _Part(*_hiding(chance, windows, truth, limb, during), *keys, torch.full_like(limb, -1), windows.mirrored)


def _planned(windows: Windows, truth: Tensor, plan: Tensor, frames: Tensor, phases: Tensor, technique: Tensor) -> _Part:
    scores = torch.zeros_like(plan[:, 0])
    scores[:, PLANNED] = 1
    times, nowhere = frames / windows.fps[:, None], scores < 0
    keys = at_frames(shape_of(plan), frames.clamp(min=0)), times, 0 * times, phases * (frames >= 0), frames
    return _Part(
        truth, plan, scores, nowhere, nowhere, windows.fps, windows.planted, *keys, technique, windows.mirrored
    )


def _real_plan(material: Repertoire, chance: Chance) -> _Part:
    """It bears some technique's name, or the network would learn that only plans without one need changing."""
    windows = material.real.draw(chance, material.frames)
    truth = _nearly_forward(chance, windows.points)
    plan, is_key = as_plan(chance, truth)
    worth, frames = (is_key * chance.uniform(0.1, 1, material.frames))[:, 1:-1].topk(MOST_KEYS)
    phases = 1 + chance.pick([1.0, 1, 3, 4, 1], MOST_KEYS)
    technique = material.technique[chance.pick(material.performed.weights * ~material.is_real)]
    return _planned(windows, truth, plan, torch.where(worth > 0, frames + 1, -1), phases, technique)


def _posed_plan(material: Repertoire, chance: Chance) -> _Part:
    """A technique with faults. Nobody knows how it should come out, but that it should keep its rules."""
    windows = material.performed.draw(chance, material.frames, material.performed.weights * ~material.is_real)
    plan, technique = _nearly_forward(chance, windows.points), material.technique[windows.clips]
    frames, phases = _key_moments(material, windows, technique)[1], material.textbook.phases[technique]
    room = (0, MOST_KEYS - frames.shape[1])
    return _planned(windows, plan, plan, pad(frames, room, value=-1), pad(phases, room), technique)
