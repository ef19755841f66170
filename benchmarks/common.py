"""What the benchmarks share."""

import argparse
import sys
from importlib import import_module
from pathlib import Path
from types import ModuleType

import numpy as np

from taolu.formats.keypoint_csv import write_keypoints
from taolu.motion.observation import Observation
from taolu.ontology.compiler import Compiler, compiled
from taolu.ontology.yaml_files import SHIPPED_FILES, read_knowledge

ROOT = Path(__file__).resolve().parents[1]
SHARED = ROOT.parent / "shared"


def parser_of(doc: str | None) -> argparse.ArgumentParser:
    return argparse.ArgumentParser(description=doc, formatter_class=argparse.RawDescriptionHelpFormatter)


def referee(module: str) -> ModuleType:
    """Its modules import each other by their bare names."""
    if (folder := str(SHARED / "referee")) not in sys.path:
        sys.path.append(folder)
    return import_module(module)


def shipped_compiler() -> Compiler:
    return compiled(read_knowledge(SHIPPED_FILES))


def write_points(points: np.ndarray, fps: float, path: Path) -> Path:
    """A keypoint table of (frames, 27, 2 or 3) points."""
    path.parent.mkdir(parents=True, exist_ok=True)
    write_keypoints(Observation(points, np.arange(len(points)) / fps, np.ones(points.shape[:2])), path)
    return path
