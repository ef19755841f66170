"""What a student loses by differing from its teacher (equation 22, but for the labels' term)."""

from typing import NamedTuple

from torch import Tensor
from torch.nn import functional

FEATURE_WEIGHT, CHANCE_WEIGHT, TEMPERATURE = 0.5, 1.0, 2.0


class Answer(NamedTuple):
    """(clips, any) features of the last hidden layer, and (clips, classes) logits."""

    features: Tensor
    logits: Tensor


def disagreement(student: Answer, teacher: Answer) -> Tensor:
    own, taught = ((answer.logits / TEMPERATURE).log_softmax(-1) for answer in (student, teacher))
    # The square keeps the gradient's size at any temperature.
    divergence = TEMPERATURE**2 * functional.kl_div(own, taught, reduction="batchmean", log_target=True)
    return FEATURE_WEIGHT * functional.mse_loss(student.features, teacher.features) + CHANCE_WEIGHT * divergence
