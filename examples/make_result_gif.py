"""Make docs/result.gif: the overlay of wubuquan.mp4 at half its size, with a pause at the fault.

Run it from the repository's root with `python -m examples.make_result_gif`.
"""

import tempfile
from pathlib import Path

import av
import numpy as np
from PIL import Image

import taolu
from taolu.report.priorities import faults_of

HERE = Path(__file__).parent
START, END, FPS, PAUSE = 1.6, 7.4, 10, 1.5  # seconds, but for the rate
EMPTY_WALL = slice(968, 1152)  # columns, left out so that the words are larger
GRAIN = 7  # of 255; a pixel that changes less keeps its value, and so costs nothing


def pictures(overlay: Path) -> list[np.ndarray]:
    kept: list[np.ndarray] = []
    with av.open(overlay) as video:
        for frame in video.decode(video=0):
            if START + len(kept) / FPS <= frame.time + 1e-3 < END:
                whole = Image.fromarray(np.delete(frame.to_ndarray(format="rgb24"), EMPTY_WALL, 1))
                new = np.asarray(whole.resize((whole.width // 2, whole.height // 2), Image.Resampling.LANCZOS))
                is_same = abs(new.astype(int) - kept[-1]).max(2, keepdims=True) < GRAIN if kept else False
                kept.append(np.where(is_same, kept[-1] if kept else 0, new))
    return kept


if __name__ == "__main__":
    result = taolu.reconstruct(HERE / "wubuquan.mp4", style="changquan")
    [fault] = faults_of(result.report)
    with tempfile.TemporaryDirectory() as folder:
        frames = pictures(result.save(folder, overlay=True) / "overlay.mp4")
    palette = Image.fromarray(np.vstack(frames[::6])).quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=4)
    first, *rest = (Image.fromarray(each).quantize(palette=palette, dither=Image.Dither.NONE) for each in frames)
    durations = [1000 // FPS] * len(frames)
    durations[round((fault.time - START) * FPS)] = round(1000 * PAUSE)
    first.save(HERE.parent / "docs/result.gif", save_all=True, append_images=rest, duration=durations, loop=0)
