"""One frame of the overlay: the picture, and beside it the second view over the advice."""

import cv2
import numpy as np

from taolu.language import tr
from taolu.motion.motion import Motion
from taolu.report.document import Report
from taolu.report.figure import COLOURS
from taolu.report.film import Film
from taolu.report.overlay_body import FAULT, SECOND_VIEW_DEGREES, WHITE, Body, draw_second_view, draw_skeleton
from taolu.report.overlay_captions import Caption, Script
from taolu.report.overlay_text import write
from taolu.report.wording import marking_of, with_doubt, with_side

_WIDEST, _LANDSCAPE_HEIGHT, _PORTRAIT_HEIGHT = 1280, 720, 960  # pixels
_PANEL, _SLOT, _KEY, _NAME, _MARGIN = 560, 108, 30, 44, 16
_PAPER, _INK, _QUIET, _FAULT_INK, _FAULT_WASH = (
    (239, 244, 246),
    (43, 38, 34),
    (112, 104, 99),
    (60, 40, 196),
    (232, 231, 252),
)


class Screen:
    """`size` is that of the video's upright picture."""

    def __init__(self, report: Report, motion: Motion, film: Film, size: tuple[int, int]) -> None:
        self.film, self.body = film, Body(motion)
        self.script = Script(report, film.slowness, motion.cuts)
        height = _PORTRAIT_HEIGHT if size[1] > size[0] else _LANDSCAPE_HEIGHT
        scale = min(_WIDEST / size[0], height / size[1])
        self.picture_size = width, tall = tuple(max(2, 2 * round(side * scale / 2)) for side in size)
        self.to_picture = np.diag([width / size[0], tall / size[1], 1])
        if film.mirrored:
            self.to_picture[0] = -self.to_picture[0] + (0, 0, width)

        self.frame = np.zeros((height, width + _PANEL, 3), np.uint8)
        self.picture = self.frame[(height - tall) // 2 :][:tall, :width]
        slots = max((caption.slot + 1 for caption in self.script.captions), default=0)
        self._view, self._advice = np.split(self.frame[:, width:], [height - slots * _SLOT])
        self._backdrop = _backdrop(self._view.shape)
        self._shown: list[Caption] | None = None
        self._labels: dict[str, np.ndarray] = {}

    def draw(self, time: float) -> None:
        """Draw on a fresh `picture`."""
        at_fault = {joint for check in self.script.faults_at(time) for joint in check.joints}
        self._view[:] = self._backdrop
        if pose := self.body.at(time):
            draw_skeleton(self.picture, pose, self.to_picture @ self.film.footage.source_map(time), at_fault)
            draw_second_view(self._view[_KEY:-_KEY], pose, at_fault)
        else:
            write(self._view[len(self._view) // 2 :][:_NAME, _MARGIN:], tr("Nobody is seen here."), 24, _QUIET)
        marking = marking_of(self.script.report)
        names = [marking.title] if marking else []
        names += [with_doubt(with_side(each.name, each.side), each) for each in self.script.techniques_at(time)]
        self._labels = {name: self._labels[name] if name in self._labels else self._label(name) for name in names}
        for row, label in enumerate(self._labels.values()):
            place = self.picture[_MARGIN + row * (_NAME + 4) :][:_NAME, _MARGIN:][:, : label.shape[1]]
            place[:] = label[: place.shape[0], : place.shape[1]]
        self.advise(time)

    def advise(self, time: float) -> None:
        captions = self.script.captions_at(time)
        if captions == self._shown:
            return
        self._shown, self._advice[:] = captions, _PAPER
        for caption in captions:
            check, card = caption.check, self._advice[caption.slot * _SLOT :][: _SLOT - 4]
            card[:], card[:, :6] = _FAULT_WASH, _FAULT_INK
            minutes, seconds = divmod(round(check.start * self.script.slowness), 60)
            heading = (
                f"{minutes}:{seconds:02}  {with_side(self.script.report.techniques[check.segment].name, check.side)}"
            )
            write(card[6:32, _MARGIN:-8], heading, 19, _INK)
            write(card[34:-4, _MARGIN:-8], check.advice or check.name, 26, _FAULT_INK, 500)

    def _label(self, name: str) -> np.ndarray:
        label = np.full((_NAME, max(200, self.picture_size[0] - 2 * _MARGIN), 3), _INK, np.uint8)
        return label[:, : 20 + write(label[5:, 10:-10], name, 28, WHITE, 500)]


def _backdrop(shape: tuple[int, ...]) -> np.ndarray:
    """The second view's paper, with its title and the key to the marks."""
    paper = np.full(shape, _PAPER, np.uint8)
    write(
        paper[6:_KEY, _MARGIN:],
        tr("From {number}° to the right. Only clear faults are marked.", number=SECOND_VIEW_DEGREES),
        18,
        _QUIET,
    )
    key, left = paper[-_KEY:], _MARGIN
    marks = {
        tr("legend|left"): COLOURS["left"],
        tr("legend|right"): COLOURS["right"],
        tr("at fault"): FAULT,
        tr("dotted or pale: not seen"): None,
    }
    for words, colour in marks.items():
        if colour:
            cv2.circle(key, (left + 7, 12), 7, colour, 2 if colour == FAULT else -1, cv2.LINE_AA)
            left += 20
        left += 22 + write(key[2:, left:], words, 18, _QUIET)
    return paper
