"""Whether other programs open what taolu writes: Blender, Khronos's glTF validator and, if installed, OpenSim.

    npm install gltf-validator
    python -m benchmarks.exports OUT

It needs `blender` and `node`. OUT/blender.png shows each import beside a post 1.70 m tall.
"""

import json
import subprocess
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path

import cv2
import numpy as np

import taolu
from benchmarks.common import ROOT, parser_of
from taolu.formats.rigs import rig_names
from taolu.motion.motion import JointState, Motion
from taolu.motion.recasting import points_of, skeleton_of
from taolu.motion.skeleton import JOINTS, LIMB_JOINTS, both
from taolu.pipeline.exporting import export

_VALIDATE = """
require("gltf-validator").validateBytes(new Uint8Array(require("fs").readFileSync(process.argv[1])))
  .then((report) => console.log(JSON.stringify(report.issues)))
"""


def in_blender(file: Path, motion: Motion) -> np.ndarray:
    """Prints how far Blender puts the joints from ours, and returns its pictures side by side."""
    highest_kick = int(motion.positions[:, both("ankle"), 1].max(1).argmax())
    frames = sorted({highest_kick, *np.linspace(0, len(motion.times) - 1, 4).astype(int).tolist()})
    script = Path(__file__).with_name("blender_import.py")
    command = ["blender", "-b", "-t", "1", "--python-exit-code", "1", "-P", script, "--", file, round(motion.fps)]
    subprocess.run([*map(str, command + frames)], check=True, stdout=subprocess.DEVNULL)
    names = [f"mixamorig:{rig_names('mixamo')[joint]}" for joint in JOINTS] if "mixamo" in file.name else JOINTS
    z_up = np.array([[pose[name] for name in names] for pose in json.loads(Path(f"{file}.json").read_text())])
    miss = np.linalg.norm(z_up[..., [0, 2, 1]] * [1, 1, -1] - motion.positions[frames], axis=-1).max()
    print(f"{file.name}: Blender's joints are within {1000 * miss:.3f} mm, with Z up and in metres")
    pictures = [cv2.imread(f"{file}.{frame}.png") for frame in frames]
    return np.hstack((pictures * 2)[:5])


def validate(file: Path) -> None:
    issues = json.loads(subprocess.run(["node", "-e", _VALIDATE, file], check=True, capture_output=True).stdout)
    print(f"{file.name}: {issues['numErrors']} errors, {issues['numWarnings']} warnings", *issues["messages"][:5])


def in_opensim(file: Path, motion: Motion) -> None:
    import opensim

    table = opensim.TimeSeriesTableVec3(str(file)).flatten()  # its matrix lives only as long as it does
    points = table.getMatrix().to_numpy().reshape(motion.positions.shape) / 1000
    are_gaps = np.array_equal(np.isnan(points[..., 0]), motion.states == JointState.FILLED)
    miss = np.nanmax(np.linalg.norm(points - motion.positions, axis=-1))
    print(f"{file.name}: OpenSim's joints are within {1000 * miss:.3f} mm; the filled ones are its gaps: {are_gaps}")


def main(out: Path) -> None:
    drill = taolu.reconstruct(ROOT / "examples/karate_drill.csv").motion
    limbs = np.full_like(points_of(drill).points, np.nan)
    limbs[:, LIMB_JOINTS] = drill.positions[:, LIMB_JOINTS]
    capture = skeleton_of(replace(points_of(drill), points=limbs, scores=np.ones(limbs.shape[:2])))
    files = {"drill.bvh": drill, "marked.mixamo.bvh": replace(drill, nature="generated"), "drill.glb": drill}
    files |= {"limbs.bvh": capture, "limbs.glb": capture}
    rows = []
    for name, motion in files.items():
        export(motion, out / name, overwrite=True)
        rows.append(in_blender(out / name, motion))
        if name.endswith(".glb"):
            validate(out / name)
    cv2.imwrite(str(out / "blender.png"), np.vstack(rows))
    states = drill.states.copy()
    states[10:20, both("wrist")] = JointState.FILLED
    if find_spec("opensim"):
        export(hidden := replace(drill, states=states), out / "drill.trc", overwrite=True)
        in_opensim(out / "drill.trc", hidden)


if __name__ == "__main__":
    parser = parser_of(__doc__)
    parser.add_argument("out", type=Path)
    main(parser.parse_args().out.absolute())
