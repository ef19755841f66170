"""Every system, by name."""

from taolu.errors import InputError
from taolu.recognizer.systems import msorin, pointnet, realtime, skeleton
from taolu.recognizer.systems.base import System

SYSTEMS: dict[str, System] = skeleton.SYSTEMS | realtime.SYSTEMS | msorin.SYSTEMS | pointnet.SYSTEMS


def system_named(name: str) -> System:
    if name not in SYSTEMS:
        raise InputError(f"there is no system {name!r}; use one of {', '.join(SYSTEMS)}")
    return SYSTEMS[name]
