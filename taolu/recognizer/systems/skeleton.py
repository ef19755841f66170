"""The default system: the pretrained encoder with a solved layer, tuned too where the examples are many."""

from copy import deepcopy
from functools import partial

import torch
from torch import Tensor, nn
from torch.nn.functional import one_hot

from taolu.recognizer.encoder import DETAIL, WIDTH
from taolu.recognizer.lessons import Lessons
from taolu.recognizer.noise import varied
from taolu.recognizer.pretrained import pretrained
from taolu.recognizer.regression import Ridge
from taolu.recognizer.systems.base import Batch, Network, System, cross_entropy
from taolu.recognizer.systems.scene import SCENE_FEATURES, dinov2, look_at_scene
from taolu.synthetic.camera import about_axis
from taolu.synthetic.chance import Chance

_SHARPNESS = 7  # from a least-squares score to a logit
_SCENE, _TUNED = 0.6, 0.6  # beside 1 for the solved layer
_STIFFNESS, _SCENE_STIFFNESS = 0.05, 0.05
_ENOUGH_TO_TUNE = 8  # examples a class


class Solved(Network):
    def __init__(self, classes: int, body: bool = True, scene: bool = False, views: int = 1000) -> None:
        """The examples are varied until there are about so many `views` of them."""
        super().__init__()
        self.encoder, self.uses_body, self.views = deepcopy(pretrained().encoder), body, views
        self.body = Ridge(DETAIL, classes)
        self.scene = Ridge(SCENE_FEATURES, classes) if scene else None

    def train(self, mode: bool = True) -> "Solved":
        super().train(mode)
        self.encoder.eval()
        return self

    def prepare(self, lessons: Lessons) -> None:
        rows, classes = torch.arange(len(lessons.examples)), lessons.classes
        targets, copies = torch.eye(len(lessons.labels)), max(2, min(12, self.views // len(rows)))
        # Rare classes count for more, though not as much as if they were common.
        weights = (classes.bincount().float().mean() / classes.bincount()[classes]).sqrt()
        features, wanted, shares = [], [], []
        for copy in range(copies):
            chance = Chance(copy, len(rows), torch.device("cpu"))
            clips = varied(lessons.reel.cut_loosely(rows, chance), chance, 0.6) if copy else lessons.reel.cut(rows)
            features += [self.encoder.describe(clips), self.encoder.describe(clips.mirrored())]
            wanted += [targets[classes], targets[lessons.twins[classes]]]
            share = weights * (0.01 + _presence(clips.seen)) / copies
            shares += [share, share * lessons.mirror_weights[classes]]
        self.body.solve(torch.cat(features), torch.cat(wanted), torch.cat(shares), _STIFFNESS)
        if self.scene and (filmed := (scenes := lessons.sights["scene"]).any(1)).any():
            self.scene.solve(scenes, one_hot(classes, len(targets)).float(), weights * filmed, _SCENE_STIFFNESS)

    def forward(self, batch: Batch) -> Tensor:
        presence = _presence(batch.clips.seen)[:, None] * self.uses_body
        logits = presence * self._from_body(batch)
        if self.scene:
            scenes = batch.sights["scene"]
            weight = (1 - (1 - _SCENE) * presence) * scenes.any(1, keepdim=True)
            logits = logits + weight * _SHARPNESS * self.scene(scenes)
        return logits[None]

    def _from_body(self, batch: Batch) -> Tensor:
        return _SHARPNESS * self.body(self.encoder.describe(batch.clips))


class Tuned(Solved):
    """With a second copy of the encoder, which learns by steps. Without steps it adds nothing."""

    def __init__(self, classes: int, scene: bool = False) -> None:
        super().__init__(classes, scene=scene)
        self.tuned = deepcopy(self.encoder).requires_grad_()
        self.head = nn.Sequential(nn.Dropout(0.3), nn.Linear(2 * WIDTH, classes))
        for values in self.head.parameters():
            nn.init.zeros_(values)

    def loss(self, batch: Batch, labels: Tensor) -> Tensor:
        # With examples enough it can learn not to trust the facing, which a depth sensor often gets wrong.
        clips = batch.clips.turned(about_axis(1, 25 * torch.randn(len(labels))))
        return cross_entropy(self.head(self.tuned(clips).pooled)[None], labels)

    def _from_body(self, batch: Batch) -> Tensor:
        return (super()._from_body(batch) + self.head(self.tuned(batch.clips).pooled)) * _TUNED


def _presence(seen: Tensor) -> Tensor:
    """From 0 for a clip with nobody in it, to 1 once a third of the body is seen."""
    return (3 * seen.mean((1, 2))).clamp(max=1)


def _tuning_steps(examples: int, classes: int) -> int:
    return min(200 + 2 * examples, 4000) if examples >= _ENOUGH_TO_TUNE * classes else 0


_system = partial(System, learning_rate=2e-3, steps=_tuning_steps, sees_no_side=True, solves=True)
SYSTEMS = {
    "skeleton": _system(Tuned),
    "skeleton-scene": _system(partial(Tuned, scene=True), (look_at_scene,), backbone=dinov2),
    "skeleton-frozen": _system(Solved, steps=lambda examples, classes: 0),
    "scene": _system(
        partial(Solved, body=False, scene=True),
        (look_at_scene,),
        backbone=dinov2,
        needs_video=True,
        steps=lambda examples, classes: 0,
    ),
}
