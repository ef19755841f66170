"""Name techniques as they finish, before a camera or in a file that is played at its own pace."""

import re
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from importlib.metadata import version
from os import PathLike
from pathlib import Path
from threading import Event
from typing import Any, Unpack

import torch

from taolu.errors import InputError
from taolu.pipeline.choices import PersonChoices, one_persons_options
from taolu.pipeline.live_announcing import Announcer
from taolu.pipeline.live_feeds import Feed, Recent, open_feed
from taolu.pipeline.live_pacing import Playhead, in_windows, relayed
from taolu.pipeline.live_reading import Glimpse, Reader
from taolu.pipeline.recognition import Recognizer
from taolu.pipeline.saving import input_title
from taolu.recognizer.found import Found, Phases, most_shown
from taolu.report.techniques import Timeline, TimelineSegment, segment_of

Source = int | str | PathLike[str]


class LiveSegment(TimelineSegment):
    """It ends where the frames that were known ended. `delay` is the seconds from its finish until it was named."""

    delay: float


@dataclass(frozen=True)
class Summary:
    """`frames` came in `seconds`, and `dropped` of them were passed over. `delays` has one for each technique."""

    seconds: float
    frames: int
    dropped: int
    delays: list[float]

    @property
    def rate(self) -> float:
        """Frames a second that were not dropped."""
        return (self.frames - 1 - self.dropped) / self.seconds if self.seconds else 0


class Live:
    """One run, to `watch` once. `summary` and `timeline` say what has happened so far.

    Args:
        source: a camera's number, or a video or a file of points or motion.
        paced: if False, a file is read whole, on one thread and as fast as may be, and delays count no computing.
        choices: how to read a file of points, as in `reconstruct`.
    """

    def __init__(
        self,
        source: Source,
        recognizer: Recognizer,
        *,
        mirrored: bool = False,
        paced: bool = True,
        **choices: Unpack[PersonChoices],
    ) -> None:
        self.source = source_of(source)
        self._recognizer, self._reader, self._announcer = recognizer, Reader(recognizer), Announcer()
        self._options = one_persons_options({"fps": recognizer.fps, **choices, "mirrored": mirrored})
        self._paced, self._stop = paced, Event()
        self._playhead = Playhead(self._stop)
        self._notes, self._delays = list[str](), list[float]()
        self._followed, self._saw_somebody = 0, False

    def stop(self) -> None:
        """From any thread. What is under way is still named, and then the iteration ends."""
        self._stop.set()

    def watch(self, on_ready: Callable[[], None] = lambda: None) -> Generator[LiveSegment]:
        """Each technique as it finishes. `on_ready` is called, on some thread, just before the first frame."""
        threads = torch.get_num_threads()
        try:
            with open_feed(self.source, self._reader.seconds, self._options) as feed:
                self._notes = feed.notes
                torch.set_num_threads(1)  # so small a network gains nothing by more, and tracking needs a core
                yield from self._relayed(self._named(feed, on_ready), None)
        except InputError as error:
            where = f"camera {self.source}" if isinstance(self.source, int) else self.source
            raise InputError(f"{where}: {error}") from None
        finally:
            torch.set_num_threads(threads)

    def _relayed(self, items: Generator[Any], room: int | None) -> Generator[Any]:
        return relayed(items, room, self._stop) if self._paced else items

    def _named(self, feed: Feed, on_ready: Callable[[], None]) -> Generator[LiveSegment]:
        """Each stage warms up before it asks the one before it for anything, and only the first starts the clock."""
        self._reader.warm_up()
        now = 0.0
        with closing(self._relayed(self._recents(feed, on_ready), 1)) as recents:
            for recent in recents:
                now, self._saw_somebody = recent.end, self._saw_somebody or recent.body is not None
                yield from (self._said(each, now) for each in self._announcer.news(self._reader.read(recent), now))
        yield from (self._said(each, now) for each in self._announcer.last_news(now))

    def _recents(self, feed: Feed, on_ready: Callable[[], None]) -> Generator[Recent]:
        feed.warm_up()
        on_ready()
        with closing(self._relayed(in_windows(self._playhead.play(feed.frames, self._paced)), 2)) as windows:
            for window in windows:
                recent = feed.advance(window, self._behind(window[-1].time))
                self._followed = feed.followed
                yield recent

    def _behind(self, moment: float) -> float:
        return self._playhead.since(moment) if self._paced else 0

    def _said(self, glimpse: Glimpse, now: float) -> LiveSegment:
        assert glimpse.over is not None
        self._delays.append(round(max(0.0, float(now - glimpse.over + self._behind(now))), 3))
        return LiveSegment(**dict(segment_of(self._from_start(glimpse.found))), delay=self._delays[-1])

    def _from_start(self, found: Found) -> Found:
        return replace(found, phases=Phases(*(max(0, time - self._playhead.origin) for time in found.phases)))

    @property
    def clock(self) -> float:
        """Seconds since the first frame."""
        return self._playhead.seconds + self._behind(self._playhead.origin + self._playhead.seconds)

    @property
    def notes(self) -> list[str]:
        nobody = ["Nobody was found."] * (self._playhead.frames > 0 and not self._saw_somebody)
        return [*nobody, *self._notes, *self._reader.notes]

    @property
    def summary(self) -> Summary:
        frames = self._playhead.frames
        return Summary(self._playhead.seconds, frames, frames - self._followed, list(self._delays))

    @property
    def timeline(self) -> Timeline:
        """What was named, each with its whole length."""
        found = sorted((self._from_start(each.found) for each in self._announcer.told), key=lambda each: each.phases)
        label, confidence = most_shown(found)
        return Timeline(
            taolu_version=version("taolu"),
            input=f"camera {self.source}" if isinstance(self.source, int) else input_title(self.source),
            graph=self._recognizer.graph_hash,
            model=self._recognizer.model_hash,
            duration=round(self._playhead.seconds, 3),
            label=label,
            confidence=round(confidence, 3),
            segments=[segment_of(each) for each in found],
            notes=self.notes,
        )


def source_of(source: Source) -> int | Path:
    """A camera's number, or a path."""
    if isinstance(source, str) and re.match(r"\w{2,}://", source):
        raise InputError("live reads a camera, by its number, or a file; it opens no address")
    if isinstance(source, int) or (isinstance(source, str) and re.fullmatch(r"[0-9]{1,9}", source)):
        return int(source)
    return Path(source)


def live(
    source: Source = 0,
    *,
    model: str | PathLike[str] | None = None,
    among: Sequence[str] | str | None = None,
    style: str | None = None,
    lineage: str | None = None,
    mirrored: bool = False,
    **choices: Unpack[PersonChoices],
) -> Iterator[LiveSegment]:
    """Each technique as it finishes, until the source ends or the loop is left. The options are `Recognizer`'s."""
    source = source_of(source)
    recognizer = Recognizer(model=model, among=among, style=style, lineage=lineage)
    yield from Live(source, recognizer, mirrored=mirrored, **choices).watch()
