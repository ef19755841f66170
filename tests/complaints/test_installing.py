"""What a user has to install and may use."""

import re
import sys
from importlib.metadata import distribution
from pathlib import Path

from packaging.requirements import Requirement

import taolu
from taolu.vision.pose.models import DETECTOR, LANDMARKER

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "taolu"


def needed_by(name, found):
    for need in map(Requirement, distribution(name).requires or []):
        if need.name not in found and (need.marker is None or need.marker.evaluate({"extra": ""})):
            found.add(need.name)
            needed_by(need.name, found)
    return found


def test_nothing_that_is_needed_was_compiled_here():
    """Published wheels for Linux are tagged manylinux or musllinux, and one built on the spot plain linux."""
    needed = needed_by("taolu", set())
    assert "torch" in needed
    assert [name for name in needed if re.search(r"-linux_", distribution(name).read_text("WHEEL"))] == []
    assert not [file for file in PACKAGE.rglob("*") if file.suffix in (".c", ".cpp", ".cu", ".pyx", ".rs", ".so")]


def test_it_runs_on_the_processor_with_no_body_model(tmp_path, monkeypatch):
    monkeypatch.delenv("TAOLU_SMPL_MODELS", raising=False)
    for name in ("smplx", "anny"):
        assert name not in needed_by("taolu", set())
        monkeypatch.setitem(sys.modules, name, None)  # importing it now fails
    studio = taolu.Studio()
    studio.reconstruct(ROOT / "examples/karate_drill.csv", end=1).save(tmp_path)
    assert {weights.device.type for weights in studio.network.parameters()} == {"cpu"}
    assert (tmp_path / "motion.bvh").stat().st_size > 0


def test_every_weight_file_has_its_licence_listed():
    rows = re.findall(r"^\| `(\S+)` \| ([^|]+) \|", (ROOT / "docs/model-cards.md").read_text(), re.MULTILINE)
    kinds = (".safetensors", ".onnx", ".tflite", ".pt", ".pth", ".pkl", ".npz")
    shipped = {file.relative_to(ROOT).as_posix() for file in PACKAGE.rglob("*") if file.suffix in kinds}
    source = "".join(file.read_text() for file in PACKAGE.rglob("*.py"))
    from_timm = re.findall(r'"(\w+\.\w*(?:in\d+k|lvd\d+m)\w*)"', source)
    from_hub = re.findall(r'"((?:sentence-transformers|google-bert|facebook|timm)/[\w.-]+)"', source)
    assert {name for name, _ in rows} == {*shipped, DETECTOR, LANDMARKER, *from_timm, *from_hub}
    assert {licence for _, licence in rows} == {"Apache-2.0"}
