"""Does `taolu live` hold the frame rate, name a strike soon after its end, and agree with `taolu recognize`?

python -m benchmarks.live FOLDER              on rendered videos, which are made once and kept in FOLDER
python -m benchmarks.live FOLDER --file FILE  on a file of yours too, for which only the delays that it states are known

A strike ends when its fist or foot reaches full extension: the arrival of its key pose of execution. Its delay
runs from when that frame is due until the line can be printed; a camera's own lag would come on top. A line agrees
with `recognize` if label and side are the same and their executions overlap. Run it on an idle machine; on a busy
one, --unpaced gives the processor time, and the delays that would remain if computing took none.
"""

import time
from pathlib import Path
from typing import NamedTuple

import numpy as np

from benchmarks.common import parser_of, shipped_compiler
from taolu.pipeline.live import Live
from taolu.pipeline.recognition import Recognizer
from taolu.report.techniques import TimelineSegment
from taolu.synthetic.choreography import from_rest, key_poses
from taolu.synthetic.poser import arrivals, perform

FPS, SIZE = 30, (640, 480)
DRILL = ["straight_punch", "front_kick", "straight_punch", "side_kick"]
SCENES = [(10**6 + 1, "gi", 35), (10**6 + 2, "casual", -35), (10**6 + 3, "tight", 50)]  # seed, outfit, facing
LIMIT = 0.3  # seconds


class Strike(NamedTuple):
    technique: str
    side: str
    end: float


def drill() -> tuple[np.ndarray, list[Strike]]:
    """Each technique on each side, from rest."""
    techniques = shipped_compiler().techniques
    rest, steps, marks = from_rest([])[:1], from_rest([])[:1], []
    for name in DRILL:
        for side in ("left", "right"):
            marks.append((name, side, len(steps) + techniques[name].landmarks[-1]))
            steps += [step.mirrored() if side == "right" else step for step in techniques[name].steps] + rest
    poses = key_poses(steps)
    return perform(poses, FPS), [Strike(name, side, float(arrivals(poses)[step])) for name, side, step in marks]


def rendered(folder: Path, points: np.ndarray, seed: int, outfit: str, facing: float) -> Path:
    video = folder / f"strikes-{outfit}-{len(points)}.mp4"
    if not video.exists():
        from taolu.synthetic.rendering.footage import write_video
        from taolu.synthetic.rendering.scene import stage

        partial = video.with_suffix(".partial.mp4")
        write_video(stage(points, FPS, seed, size=SIZE, outfit=outfit, facing=facing), partial)
        partial.replace(video)
    return video


def agreeing(said: list[TimelineSegment], offline: list[TimelineSegment]) -> int:
    def agree(one: TimelineSegment, other: TimelineSegment) -> bool:
        a, b = one.phases[1], other.phases[1]
        return (one.label, one.side) == (other.label, other.side) and a.start <= b.end and b.start <= a.end

    left = list(offline)
    for segment in said:
        if match := next((other for other in left if agree(segment, other)), None):
            left.remove(match)
    return len(offline) - len(left)


def shows(segment: TimelineSegment, strike: Strike) -> bool:
    is_then = segment.phases[1].start - 0.2 <= strike.end <= segment.phases[1].end + 0.2
    return is_then and (segment.technique, segment.side) == strike[:2]


def measure(file: Path, recognizer: Recognizer, strikes: list[Strike], paced: bool) -> list[float]:
    """Print one file's figures, and give the delay of each strike that was named."""
    run, lines = Live(file, recognizer, paced=paced), []
    began: list[float] = []
    for segment in run.watch(lambda: began.append(time.process_time())):
        lines.append((segment, run.clock))
    processor, summary, offline = time.process_time() - began[0], run.summary, recognizer.recognize(file).segments
    print(
        f"{file.name}: {summary.rate:.1f} fps, {summary.dropped / summary.frames:.1%} of {summary.frames} frames "
        f"dropped, {1000 * processor / summary.frames:.1f} processor ms a frame\n"
        f"  {len(lines)} lines, of which {agreeing(run.timeline.segments, offline)} agree with the {len(offline)} "
        f"of recognize; stated delays: {spread(summary.delays)}"
    )
    named = [next((at - each.end for line, at in lines if shows(line, each)), None) for each in strikes]
    delays = [delay for delay in named if delay is not None]
    if strikes:
        by_recognize = sum(any(shows(segment, each) for segment in offline) for each in strikes)
        print(f"  {len(delays)} of {len(strikes)} strikes named (recognize: {by_recognize}); {spread(delays)}")
    return delays


def spread(delays: list[float]) -> str:
    return f"median {1000 * np.median(delays):.0f} ms, longest {1000 * max(delays):.0f} ms" if delays else "none"


def main() -> None:
    parser = parser_of(__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--file", type=Path)
    parser.add_argument("--unpaced", action="store_true")
    for name in ("model", "among", "style"):
        parser.add_argument(f"--{name}")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    recognizer = Recognizer(model=options.model, among=options.among, style=options.style)
    points, strikes = drill()
    videos = [rendered(options.folder, points, *scene) for scene in SCENES]
    delays = [delay for video in videos for delay in measure(video, recognizer, strikes, not options.unpaced)]
    soon = sum(delay <= LIMIT for delay in delays)
    print(f"All: {len(delays)} of {len(strikes) * len(videos)} strikes named, {soon} within 300 ms; {spread(delays)}")
    if options.file:
        measure(options.file, recognizer, [], not options.unpaced)


if __name__ == "__main__":
    main()
