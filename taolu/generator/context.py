"""What the network may be given besides a window's points. Any of it may be absent."""

from typing import NamedTuple, get_args

import torch
from torch import Tensor

from taolu.generator.encoders.video import mirrored_crops
from taolu.generator.limbs import mirror_shape
from taolu.ontology.key_poses import Phase

PHASES = (None, *get_args(Phase))
EXECUTION = PHASES.index("execution")
MOST_KEYS = 12
EXACTLY, ROUGHLY, ANY_TIME = 0.0, 0.3, 1e4  # seconds of leeway
LATENT = 12


class Keys(NamedTuple):
    """The key poses that a window is expected to pass through. All but the first and last are (windows, keys).

    Attributes:
        shapes: (windows, 3, 9, keys) as `limbs.shape_of` gives them.
        times: seconds from the window's start, give or take `leeways`.
        phases: places in PHASES; 0 where there is no key.
        meanings: (windows, keys, SHARED) of their techniques.
    """

    shapes: Tensor
    times: Tensor
    leeways: Tensor
    phases: Tensor
    meanings: Tensor


class Context(NamedTuple):
    """Attributes:
    text: (windows, SHARED) from the text encoder; 0 where there is none.
    crops: (windows, tokens, 48, 48, 3) a picture for each token.
    is_plan: (windows,) whether the points are a plan to make natural, and not something that was seen.
    noise: (windows, LATENT, frames) smooth and of unit size, for the plans.
    answer: in training, the (windows, 3, 25, frames) points that a plan was made from.
    """

    keys: Keys | None = None
    text: Tensor | None = None
    crops: Tensor | None = None
    is_plan: Tensor | None = None
    noise: Tensor | None = None
    answer: Tensor | None = None

    def with_mirror_images(self) -> "Context":
        """Each window, and then each as a mirror shows it."""
        keys = self.keys and Keys(
            torch.cat([self.keys.shapes, mirror_shape(self.keys.shapes)]),
            *(torch.cat([values, values]) for values in self.keys[1:]),
        )
        text, is_plan, noise = (
            None if values is None else torch.cat([values, values]) for values in (self.text, self.is_plan, self.noise)
        )
        crops = None if self.crops is None else torch.cat([self.crops, mirrored_crops(self.crops)])
        return Context(keys, text, crops, is_plan, noise)


NOTHING = Context()
