"""Knowledge-guided sampling: the ways in which a plan may be performed, with least freedom where it is judged."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from taolu.generator.context import EXECUTION, LATENT, Context
from taolu.generator.guidance import Expected
from taolu.generator.limbs import VECTORS, shape_of

KNOT = 15  # frames that share one draw
_HELD = 0.8  # of the freedom is taken away in an execution


class Sampler(nn.Module):
    def __init__(self, width: int, guided: bool = True) -> None:
        super().__init__()
        self.guided = guided
        self.prior = nn.Linear(width, 2 * LATENT)
        self.posterior = nn.Sequential(nn.Linear(KNOT * 3 * VECTORS, 96), nn.SiLU(), nn.Linear(96, 2 * LATENT))
        self.merge = nn.Linear(LATENT, width, bias=False)
        nn.init.normal_(self.merge.weight, std=0.02)

    def forward(self, tokens: Tensor, plan: Tensor, context: Context, expected: Expected) -> tuple[Tensor, Tensor]:
        """The tokens with a draw added, and for each window the nats by which the answer's draw left the prior."""
        assert context.noise is not None and context.is_plan is not None
        step = plan.shape[-1] // tokens.shape[1]
        mean, log_spread = (0.3 * self.prior(functional.layer_norm(tokens, tokens.shape[-1:])).float().mT).chunk(2, 1)
        if self.guided:
            nearness = expected.timely[:, 0, step // 2 :: step].exp() * (expected.keys.phases == EXECUTION)[:, None]
            log_spread = log_spread + (1 - _HELD * nearness.amax(-1))[:, None].log()
        divergence = torch.zeros_like(mean[:, 0, 0])
        if context.answer is not None:
            apart = (shape_of(context.answer) - shape_of(plan)).flatten(1, 2).mT.unflatten(1, (-1, KNOT)).flatten(2)
            shift, narrowing = self.posterior(10 * apart).float().mT.chunk(2, 1)
            narrowing = narrowing.clamp(-4, 1)
            divergence = (shift**2 + (2 * narrowing).exp() - 1 - 2 * narrowing).sum(1).mean(1) / 2
            shift, narrowing = (
                functional.interpolate(each, mean.shape[-1], mode="linear") for each in (shift, narrowing)
            )
            mean, log_spread = mean + shift * log_spread.exp(), log_spread + narrowing
        draw = mean + log_spread.exp() * context.noise[..., step // 2 :: step]
        return tokens + self.merge(draw.mT) * context.is_plan[:, None, None], divergence
