"""The discriminators' own loss, and the one that they put on the generator."""

from collections.abc import Collection

import torch
from torch import Tensor
from torch.nn.functional import one_hot, softplus

from taolu.generator.discriminators import Discriminators, Judged
from taolu.generator.features import bridge_gaps
from taolu.generator.teaching.abstraction import as_plan
from taolu.generator.teaching.material import Material
from taolu.motion.skeleton import LIMB_JOINTS
from taolu.synthetic import damage
from taolu.synthetic.chance import Chance


def discriminator_loss(
    judges: Discriminators, material: Material, seed: int, count: int, made: tuple[Tensor, Tensor] | None = None
) -> Tensor:
    """Real capture against the same damaged, the same as a plan, and what the generator `made`, with its frame rates.

    Of a style's forms, every other style is the wrong one.
    """
    chance = Chance(2 * seed, count, material.device)
    real = material.real.draw(chance, material.frames)
    spoilt = damage.as_captured(chance, real.points, real.fps)
    seen = (spoilt.scores > 0) | (spoilt.scores.amax(-1, keepdim=True) == 0)
    damaged = bridge_gaps(spoilt.points, seen)
    is_harmed = (damaged - real.points)[:, :, LIMB_JOINTS].abs().median(-1).values.mean((1, 2)) > 0.002
    fakes = torch.where(
        (is_harmed & chance.happens(0.6))[:, None, None, None], damaged, as_plan(chance, real.points)[0]
    )
    forms = material.forms.draw(Chance(2 * seed + 1, 2 * count, material.device), material.frames)
    given = [(forms.points, forms.fps), (real.points, real.fps), (fakes, real.fps), *([made] if made else [])]
    judged = judges(*map(torch.cat, zip(*given, strict=True)))

    loss = torch.zeros((), device=material.device)
    for logits in (judged.local, judged.whole):
        true, false = logits[2 * count : 3 * count], logits[3 * count :]
        loss = loss + (0.95 * softplus(-true) + 0.05 * softplus(true)).mean() + softplus(false).mean()
    logits, is_own = judged.style[: 2 * count], one_hot(material.form_style[forms.clips], len(judges.styles)).bool()
    return loss + softplus(-logits[is_own]).mean() + softplus(logits[~is_own]).mean().nan_to_num()


def adversarial_loss(
    judges: Discriminators, points: Tensor, fps: Tensor, styles: Tensor, without: Collection[str]
) -> Tensor:
    """The generator's. The discriminators learn nothing from it. A style of -1 is none."""
    frozen = {name: values.detach() for name, values in judges.named_parameters()}
    judged: Judged = torch.func.functional_call(judges, frozen, (points, fps))
    own_style = judged.style.gather(1, styles.clamp(min=0)[:, None])[:, 0]
    losses = {
        "local discriminator": softplus(-judged.local).mean(),
        "global discriminator": softplus(-judged.whole).mean(),
        "style discriminator": 0.3 * (softplus(-own_style) * (styles >= 0)).mean(),
    }
    return sum((loss for name, loss in losses.items() if name not in without), points.new_zeros(()))
