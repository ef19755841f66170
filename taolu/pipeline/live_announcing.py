"""Many overlapping readings show one technique. Say it once, and only when two in a row agree."""

from dataclasses import replace

from taolu.pipeline.live_reading import Glimpse

_STALE = 2.0  # seconds; what ended earlier has lost its beginning, and was judged when it had one
_OPEN = 15  # seconds, which is more than any reading holds
_SLACK = 0.05  # seconds by which two readings may differ
_LAPSE = 1.0  # seconds between the pieces of one hold
_SAME_TIME = 0.5  # of its extent


class Announcer:
    """`told` holds all that was said, each with the end that later readings gave it."""

    def __init__(self) -> None:
        self.told: list[Glimpse] = []
        self._open: list[int] = []
        self._before: list[Glimpse] = []

    def news(self, glimpses: list[Glimpse], now: float) -> list[Glimpse]:
        """What to say, given the reading that ends at `now`."""
        self._open = [number for number in self._open if now - self.told[number].found.phases.end < _OPEN]
        news, before, self._before = [], self._before, []
        for glimpse in sorted(glimpses, key=lambda each: each.found.phases.execution):
            if self._is_told(glimpse) or now - glimpse.found.phases.recovery > _STALE:
                continue
            if glimpse.over is not None and any(_is_same(glimpse, each) for each in before):
                news.append(self._tell(glimpse))
            else:
                self._before.append(glimpse)
        return news

    def last_news(self, now: float) -> list[Glimpse]:
        """What was still under way when the source ended."""
        waiting, self._before = self._before, []
        return [self._tell(each._replace(over=each.over or now)) for each in waiting if not self._is_told(each)]

    def _tell(self, glimpse: Glimpse) -> Glimpse:
        self._open.append(len(self.told))
        self.told.append(glimpse)
        return glimpse

    def _is_told(self, glimpse: Glimpse) -> bool:
        """By this name or by another. If by this, its end is brought up to date."""
        found = glimpse.found
        if same := [number for number in self._open if _is_same(glimpse, self.told[number])]:
            told = self.told[same[-1]]
            recovery = max(told.found.phases.recovery, found.phases.recovery)
            phases = told.found.phases._replace(recovery=recovery, end=max(recovery, found.phases.end))
            self.told[same[-1]] = told._replace(found=replace(told.found, phases=phases))
            return True
        return any(_are_rivals(glimpse, self.told[number]) for number in self._open)


def _extent(glimpse: Glimpse) -> tuple[float, float]:
    """Its execution; but a model finds a movement whole, and its phases are less sure than its ends."""
    start, execution, recovery, end = glimpse.found.phases
    return (execution - _SLACK, recovery + _SLACK) if glimpse.limb else (start, end)


def _shared(one: Glimpse, other: Glimpse) -> tuple[float, float, float]:
    """The seconds that two share, and those that each lasts."""
    a, b = _extent(one), _extent(other)
    return min(a[1], b[1]) - max(a[0], b[0]), a[1] - a[0], b[1] - b[0]


def _is_same(one: Glimpse, other: Glimpse) -> bool:
    shared, *lengths = _shared(one, other)
    least = -_LAPSE if one.is_still else _SAME_TIME * min(lengths)
    return (one.found.label, one.found.side) == (other.found.label, other.found.side) and shared > least


def _are_rivals(new: Glimpse, told: Glimpse) -> bool:
    """Whether they are two names for one move. Only the arms can do two things at once."""
    if new.limb != told.limb or (new.limb == "arm" and new.found.side != told.found.side):
        return False
    shared, own, _ = _shared(new, told)
    return shared > _SAME_TIME * own
