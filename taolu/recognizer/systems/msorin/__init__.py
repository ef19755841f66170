"""The multi-stream structured object-relation network: how the performer, weapons, pads and partners relate."""

from functools import partial

from taolu.recognizer.systems.base import System
from taolu.recognizer.systems.inflated import resnet
from taolu.recognizer.systems.msorin.looks import box_flow, box_rgb, boxes
from taolu.recognizer.systems.msorin.relations import Msorin

_system = partial(System, needs_video=True, learning_rate=1e-2)

SYSTEMS: dict[str, System] = {
    "msorin": _system(Msorin, (boxes, box_rgb, box_flow), backbone=resnet),
    "msorin-boxes": _system(partial(Msorin, streams=()), (boxes,)),
    "msorin-boxes-rgb": _system(partial(Msorin, streams=("rgb",)), (boxes, box_rgb), backbone=resnet),
}
