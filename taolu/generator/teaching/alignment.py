"""The first stage: bring motion, video and text to agree with each other and with the graph."""

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy, normalize

from taolu.generator.network import STRIDE, Generator
from taolu.generator.teaching.adversary import discriminator_loss
from taolu.generator.teaching.lessons import Lesson, facing_forward, lesson_of
from taolu.generator.teaching.material import Material
from taolu.generator.teaching.renders import filmed_lessons
from taolu.synthetic import damage
from taolu.synthetic.chance import Chance
from taolu.synthetic.windows import Windows

_SHARPNESS = 12
_TEXTS = 3  # times the batch


def alignment_losses(network: Generator, material: Material, seed: int, batch: int) -> dict[str, Tensor]:
    """The discriminators start to learn here too, so that they have something to say in the second stage."""
    chances = (Chance(8 * seed + number, size, material.device) for number, size in enumerate(_sizes(batch)))
    meanings, chance = normalize(network.graph(material.subgraphs)), next(chances)
    weights = material.performed.weights.clamp(max=2 * material.performed.weights.median())
    windows = material.performed.draw(chance, material.frames, weights)
    at, clips = windows.at[:, 1::STRIDE], windows.clips
    during = (at >= material.start[clips, None]) & (at <= material.end[clips, None])
    motions = normalize((_motion(network, _captured(chance, windows)) * (during[..., None] + 1e-3)).sum(1))
    named = _SHARPNESS * motions @ meanings.T
    graph, correlation = cross_entropy(named, material.technique[clips]), named.new_zeros(())

    if texts := material.texts:
        chance = next(chances)
        others = (chance.uniform(0, 1) * len(material.names)).long()
        techniques = torch.cat([material.technique[clips], others[len(clips) :]])
        words = texts.words[texts.firsts[techniques] + (chance.uniform(0, 1) * texts.counts[techniques]).long()]
        # Without some of its words, and a little off, a text stands for the other ways of saying it.
        words = (words + 0.15 * chance.normal(1, words.shape[-1]) * words.any(-1, True)) * (
            chance.happens(0.8, words.shape[1], 1) | (torch.arange(words.shape[1], device=words.device) == 1)[:, None]
        )
        said = normalize(network.text(words))
        graph = graph + cross_entropy(_SHARPNESS * said @ meanings.T, techniques)
        chance = next(chances)
        real = material.real.draw(chance, material.frames)
        captioned = normalize(_motion(network, _captured(chance, real)).mean(1))
        captions = normalize(network.text(texts.words[texts.captions[real.clips]]))
        correlation = correlation + _matching(
            torch.cat([motions, captioned]), torch.cat([said[: len(clips)], captions])
        )
    if material.renders:
        lesson, crops = filmed_lessons(material.renders, Chance(8 * seed + 5, max(2, batch // 3), material.device), 0)
        seen, moved = network.video(crops)[:, ::2].flatten(0, 1), _motion(network, lesson)[:, ::2].flatten(0, 1)
        correlation = correlation + _matching(*(normalize(each - each.mean(0)) for each in (seen, moved)))

    judging = discriminator_loss(network.discriminators, material, seed, max(2, batch // 4))
    named_rightly = (named.argmax(1) == material.technique[clips]).float().mean()
    watched = {"graph": graph, "correlation": correlation, "discriminators": judging, "named": named_rightly}
    return {"loss": 0.1 * (graph + 0.5 * correlation + judging)} | watched


def _sizes(batch: int) -> list[int]:
    return [batch, _TEXTS * batch, max(2, batch // 3)]


def _captured(chance: Chance, windows: Windows) -> Lesson:
    truth = facing_forward(windows.points)
    return lesson_of(truth, damage.as_captured(chance, truth, windows.fps), windows.fps, windows.planted)


def _motion(network: Generator, lesson: Lesson) -> Tensor:
    return network.motion(lesson.points - lesson.centre, lesson.scores)


def _matching(first: Tensor, second: Tensor) -> Tensor:
    """Each row must correlate with its own partner, and with no other."""
    logits, rows = _SHARPNESS * first @ second.T, torch.arange(len(first), device=first.device)
    return (cross_entropy(logits, rows) + cross_entropy(logits.T, rows)) / 2
