"""How a job tells its stage, and the share of the whole that is done."""

from collections.abc import Callable

OnProgress = Callable[[str, float], None]


def quiet(stage: str, share: float) -> None:
    pass
