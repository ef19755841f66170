"""Martial-arts motion: reconstruction and form reports.

>>> result = taolu.reconstruct("kata.mp4", style="karate")
>>> result.report.summary
>>> result.save("out/kata")
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from taolu.errors import InputError, TaoluError

if TYPE_CHECKING:
    from taolu.motion.motion import JointState, Motion
    from taolu.motion.skeleton import JOINTS
    from taolu.pipeline.comparison import Compared, compare
    from taolu.pipeline.completion import fill, join
    from taolu.pipeline.compressing import compress, export
    from taolu.pipeline.conversion import Converted, convert
    from taolu.pipeline.correction import correct
    from taolu.pipeline.generation import generate
    from taolu.pipeline.inspection import Inspection, inspect
    from taolu.pipeline.knowledge import Knowledge
    from taolu.pipeline.learning import Learned, learn
    from taolu.pipeline.live import Live, LiveSegment, live
    from taolu.pipeline.recognition import Recognizer, recognize
    from taolu.pipeline.reconstruction import check, reconstruct
    from taolu.pipeline.result import Result
    from taolu.pipeline.sheets import Numbers, ScoreSheet, numbers, sheet
    from taolu.pipeline.studio import Studio
    from taolu.pipeline.teaching import teach
    from taolu.pipeline.training import train
    from taolu.report.document import Report
    from taolu.report.techniques import Timeline

__all__ = [
    "JOINTS",
    "Compared",
    "Converted",
    "InputError",
    "Inspection",
    "JointState",
    "Knowledge",
    "Learned",
    "Live",
    "LiveSegment",
    "Motion",
    "Numbers",
    "Recognizer",
    "Report",
    "Result",
    "ScoreSheet",
    "Studio",
    "TaoluError",
    "Timeline",
    "check",
    "compare",
    "compress",
    "convert",
    "correct",
    "export",
    "fill",
    "generate",
    "inspect",
    "join",
    "learn",
    "live",
    "numbers",
    "recognize",
    "reconstruct",
    "sheet",
    "teach",
    "train",
]

# Imported on first use, because torch takes two seconds.
_HOMES = {
    "JOINTS": "motion.skeleton",
    "Compared": "pipeline.comparison",
    "Converted": "pipeline.conversion",
    "Inspection": "pipeline.inspection",
    "JointState": "motion.motion",
    "Knowledge": "pipeline.knowledge",
    "Learned": "pipeline.learning",
    "Live": "pipeline.live",
    "LiveSegment": "pipeline.live",
    "Motion": "motion.motion",
    "Numbers": "pipeline.sheets",
    "Recognizer": "pipeline.recognition",
    "Report": "report.document",
    "Result": "pipeline.result",
    "ScoreSheet": "pipeline.sheets",
    "Studio": "pipeline.studio",
    "Timeline": "report.techniques",
    "check": "pipeline.reconstruction",
    "compare": "pipeline.comparison",
    "compress": "pipeline.compressing",
    "convert": "pipeline.conversion",
    "correct": "pipeline.correction",
    "export": "pipeline.compressing",
    "fill": "pipeline.completion",
    "generate": "pipeline.generation",
    "inspect": "pipeline.inspection",
    "join": "pipeline.completion",
    "learn": "pipeline.learning",
    "live": "pipeline.live",
    "numbers": "pipeline.sheets",
    "recognize": "pipeline.recognition",
    "reconstruct": "pipeline.reconstruction",
    "sheet": "pipeline.sheets",
    "teach": "pipeline.teaching",
    "train": "pipeline.training",
}


def __dir__() -> list[str]:
    return __all__


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'taolu' has no attribute {name!r}")
    return getattr(import_module(f"taolu.{_HOMES[name]}"), name)
