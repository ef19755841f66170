"""What a verdict rests on, whatever the limits are. Stored, it tells at once what other limits would decide."""

import math
from typing import Any, NamedTuple

# How sure the technique's name must be. Faulting a student for a technique that they never meant is the worse mistake.
SURE_TO_PASS, SURE_TO_FAIL = 0.6, 0.9


class Grounds(NamedTuple):
    """Four numbers in the quantity's unit, or four columns of them. By default nothing can be decided.

    Attributes:
        least, most: limits that hold both are kept.
        under, over: a minimum above `under` is surely broken, and so is a maximum below `over`.
    """

    least: Any = -math.inf
    most: Any = math.inf
    under: Any = math.inf
    over: Any = -math.inf

    def passes(self, low: float, high: float) -> Any:
        return (self.least >= low) & (self.most <= high)

    def fails(self, low: float, high: float) -> Any:
        return (self.under < low) | (self.over > high)
