"""Small files for the names that the manual gives to a user's own."""

import shutil
from itertools import islice

import av

import taolu
from taolu.report.h264 import write_h264
from tests.docs.pages import ROOT

VIDEOS = (
    "form",
    "kata",
    "kick",
    "clip",
    "video",
    "lesson",
    "class",
    "student",
    "teacher",
    "part1",
    "part2",
    "take1",
    "ana",
)
CAPTURES = "capture", "take", "teacher", "student", "part1", "part2"
SECONDS, FPS = 3, 30


def make(folder):
    examples = shutil.copytree(ROOT / "examples", folder / "examples")
    shutil.copy(examples / "karate_drill.csv", folder / "drill.csv")
    rows = (folder / "drill.csv").read_text("utf-8").splitlines(keepends=True)
    (folder / "gap.csv").write_text("".join(rows[: 5 * FPS] + rows[7 * FPS :]), "utf-8")
    _opening(examples / "wubuquan.mp4", folder / "opening.mp4")
    for name in VIDEOS:
        shutil.copy(folder / "opening.mp4", folder / f"{name}.mp4")
    drill = taolu.reconstruct(folder / "drill.csv", height=1.75).save(folder.with_name("drill")) / "motion.npz"
    (folder / "captures").mkdir()
    for ending in ("bvh", "c3d"):
        taolu.convert(drill, capture := folder / f"captures/take.{ending}")
        for name in CAPTURES:
            shutil.copy(capture, folder / f"{name}.{ending}")
    rows = (folder / "take.bvh").read_text("utf-8").splitlines()
    rows[-5 * FPS : -3 * FPS] = [" ".join("0" for _ in rows[-1].split())] * (2 * FPS)
    (folder / "damaged.bvh").write_text("\n".join([*rows, ""]), "utf-8")


def _opening(source, target):
    with av.open(source) as video:
        frames = islice(video.decode(video=0), SECONDS * FPS)
        write_h264(target, ((frame.time, frame.to_ndarray(format="bgr24")) for frame in frames), FPS)
