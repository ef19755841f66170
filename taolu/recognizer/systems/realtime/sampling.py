"""Keep every frame of the livelier half of a clip, and few of the rest (equation 21)."""

from torch import Tensor

# The paper's stride is often 1, which keeps every frame. From 3 on, fewer than 70% are kept.
_LEAST_STRIDE = 3


def sampled(amplitudes: Tensor) -> Tensor:
    """(clips, frames) whether each is kept. The first always is."""
    median = amplitudes.median(1, keepdim=True).values
    strides = (amplitudes.mean(1, keepdim=True) / median.clamp(min=1e-6)).long().clamp(min=_LEAST_STRIDE)
    calm = amplitudes <= median
    return ~calm | ((calm.cumsum(1) - 1) % strides == 0)
