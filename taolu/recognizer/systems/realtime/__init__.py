"""The network of "A Deep Learning-Based Real-Time Action Recognition and Analysis System for Martial Arts Athletes".

The equations' numbers in this package are that paper's.
"""

from functools import partial

from taolu.recognizer.systems.base import Look, System
from taolu.recognizer.systems.realtime.appearance import look, look_if_occluded, mobilenet
from taolu.recognizer.systems.realtime.network import Pictures, RealTime
from taolu.recognizer.systems.realtime.skeleton import Design

_LEARNING_RATE = 1e-2


def _plain(design: Design, teacher: System | None = None) -> System:
    return System(partial(RealTime, design=design), teacher=teacher, learning_rate=_LEARNING_RATE)


def _filmed(pictures: Pictures, naming_look: Look) -> System:
    build = partial(RealTime, design=Design(), pictures=pictures)
    # MobileNetV3 learnt from pictures that were flipped at random, so the side is left to the skeleton.
    return System(
        build,
        (look,),
        _TEACHER,
        learning_rate=_LEARNING_RATE,
        naming_looks=(naming_look,),
        sees_no_side=True,
        backbone=mobilenet,
    )


_TEACHER = _plain(Design(joint_width=48, frame_width=160, grouped=False, sampled=False))

SYSTEMS: dict[str, System] = {
    "realtime": _filmed("if occluded", look_if_occluded),
    "realtime-always-rgb": _filmed("always", look),
    "realtime-no-rgb": _plain(Design(), _TEACHER),
    "realtime-teacher": _TEACHER,
    "realtime-undistilled": _plain(Design()),
    "realtime-fixed-graph": _plain(Design(adaptive=False)),
    "realtime-no-phases": _plain(Design(phased=False)),
    "realtime-ungrouped": _plain(Design(grouped=False)),
    "realtime-every-frame": _plain(Design(sampled=False)),
}
