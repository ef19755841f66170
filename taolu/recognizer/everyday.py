"""Learn what everyday movement looks like to the encoder, so that a wave is not named a block."""

from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn import functional

from taolu.nn import training
from taolu.ontology.compiler import Compiler
from taolu.ontology.readings import Readings
from taolu.recognizer.clips import Clips, Reel
from taolu.recognizer.encoder import GIST
from taolu.recognizer.material import Material
from taolu.recognizer.noise import varied
from taolu.recognizer.practice import surroundings
from taolu.recognizer.pretrained import Pretrained
from taolu.recognizer.takes import Span, take_of
from taolu.recognizer.timeline import candidates
from taolu.synthetic.chance import Chance
from taolu.synthetic.choreography import from_rest, key_poses
from taolu.synthetic.exact import exact_motion
from taolu.synthetic.poser import perform
from taolu.synthetic.windows import Clip

_WINDOWS = 9_000  # of each source
_FPS, _STEPS, _BATCH = 30, 1500, 64


def spotted_spans(clips: Sequence[Clip], compiler: Compiler) -> list[Span]:
    """Where the cues of the shared techniques are met, rightly or not."""
    shared, spans = [each for each in compiler.techniques.values() if each.shared], []
    for clip in clips:
        take = take_of(clip.points, clip.fps)
        for segment in candidates(shared, Readings(exact_motion(clip.points, clip.fps))):
            spans += surroundings(segment, take)
    return spans


def _gather(
    network: Pretrained, material: Material, clips: Sequence[Clip], compiler: Compiler, windows: int
) -> tuple[list[Tensor], list[Tensor]]:
    """What the encoder makes of everyday movement and of practice, by source. The first is of any everyday stretch."""
    chance, martial = Chance(0, windows, torch.device("cpu")), torch.tensor([clip.martial for clip in clips])

    def described(clips: Clips) -> Tensor:
        return network.encoder.describe(varied(clips.mirrored(chance.happens(0.5)), chance, 0.7))

    def of_spans(spans: list[Span]) -> list[Tensor]:
        return [described(Reel(spans).cut_loosely(chance.pick(torch.ones(len(spans))), chance))] if spans else []

    def of_real(wanted: bool) -> list[Tensor]:
        if not (chosen := [clip for clip in clips if clip.martial == wanted]):
            return []
        anywhere = material.real.cut(*material.stretches(chance, material.weights * (martial == wanted)))
        return [described(anywhere), *of_spans(spotted_spans(chosen, compiler))]

    textbook = []
    for technique in (each for each in compiler.techniques.values() if each.steps):
        points = perform(key_poses(from_rest(technique.steps)), _FPS)
        for segment in candidates([technique], Readings(exact_motion(points, _FPS))):
            textbook += surroundings(segment, take_of(points, _FPS))
    return of_real(False), [*of_real(True), described(material.techniques(chance)[0]), *of_spans(textbook)]


def learn_everyday(
    network: Pretrained, material: Material, clips: Sequence[Clip], compiler: Compiler, share: float = 1
) -> None:
    """With a `share` of the usual effort."""
    everyday, practice = _gather(network, material, clips, compiler, max(_BATCH, round(share * _WINDOWS)))
    _fit(network, everyday, practice, max(10, round(share * _STEPS)))


def _fit(network: Pretrained, everyday: list[Tensor], practice: list[Tensor], steps: int) -> None:
    network.everyday = _cluster_middles(everyday[0], len(network.everyday))
    sources = [(described, 0.0, 1 / len(everyday)) for described in everyday] + [
        (described, 1.0, 1 / len(practice)) for described in practice
    ]

    def loss_at(step: int) -> dict[str, Tensor]:
        losses = []
        for described, is_practice, weight in sources:
            logits = network.practice(described[torch.randint(len(described), (_BATCH,)), :GIST])
            target = torch.full_like(logits, 0.02 + 0.96 * is_practice)
            losses.append(weight * functional.binary_cross_entropy_with_logits(logits, target))
        return {"loss": torch.stack(losses).sum()}

    with torch.random.fork_rng():
        torch.manual_seed(0)
        training.train(network.practice.train(), loss_at, training.Plan(steps, learning_rate=0.01), lambda *_: None)
    network.eval()


@torch.no_grad()
def held_out_scores(network: Pretrained, clips: Sequence[Clip]) -> dict[str, float]:
    """The shares of two-second stretches that are rightly taken for everyday movement, and for practice."""
    scores = {}
    for name, martial in {"everyday_told": False, "practice_told": True}.items():
        takes = [take_of(clip.points, clip.fps) for clip in clips if clip.martial == martial]
        if spans := [Span(take, start, start + 2) for take in takes for start in range(0, int(take.duration), 2)]:
            logits = network.practice(network.encoder.describe(Reel(spans).cut(torch.arange(len(spans))))[:, :GIST])
            scores[name] = round(float(((logits > 0) == martial).float().mean()), 3)
    return scores


def _cluster_middles(described: Tensor, count: int) -> Tensor:
    middles = described[torch.arange(count) % len(described)]
    for _ in range(5):
        nearest = torch.cdist(described, middles).argmin(1)
        middles = (0.01 * middles).index_add(0, nearest, described) / (0.01 + nearest.bincount(minlength=count))[
            :, None
        ]
    return middles
