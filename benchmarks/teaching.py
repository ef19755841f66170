"""Teach a routine by showing it, accept it, and then follow, judge, correct and generate it.

python -m benchmarks.teaching [kata] [dance] [karate] [--trials N] [--seed N] [--teacher filmed] [--sheets FOLDER]

The kata and the dance are taught from one clip of the referee's test motion, with model-labelled spans, and tried on
filmed copies at 0.7 to 1.4 times the tempo. Karate is taught from two takes of one performer, and tried on another.
A fault bends or straightens an elbow or a kicking knee by 60 degrees, or tips the trunk by 40, in every third posture.
"""

import argparse
import os
import tempfile
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import numpy as np
from scipy.spatial.transform import Rotation

import taolu
from benchmarks.common import SHARED, parser_of, referee
from benchmarks.karate_routines import (
    LABELS,
    Performance,
    Span,
    karate_routine,
    retimed,
    write,
    write_spans,
)
from taolu.generator.stretches import points_of, pose_distances
from taolu.motion.vectors import unit
from taolu.pipeline.correction import corrected_result
from taolu.pipeline.extraction import accept
from taolu.pipeline.teaching import preview
from taolu.report.contact_sheet import motion_sheet

WITHIN, BENT, TIPPED = 0.3, 60, 40
# Each posture with the second at which it is in place. A kata's span ends a quarter of a second later.
KATA = """
    Low block left 2.3, Stepping punch right 3.7, Low block right 5.4, Stepping punch left 6.6, Low block left 7.8,
    Stepping punch right 9.0, Stepping punch left 10.2, Stepping punch right 11.5, Low block left 13.3,
    Rising block right 14.6, Low block right 16.0, Rising block left 17.2, Reverse punch right 18.4,
    Reverse punch left 19.7, Reverse punch right 21.0, Reverse punch left 22.3, Low block left 24.1,
    High punch right 25.3, Low block right 26.5, High punch left 27.8
"""
# The dance never stops, so its table gives each focus. With the second at which the span ends.
DANCE = [
    ("Arms on the diagonal", 0.4, 0.7),
    ("Lean back", 2.25, 2.5),
    ("Arm overhead", 3.3, 3.45),
    ("Long lunge", 4.35, 4.6),
    ("Crouch", 5.7, 5.85),
    ("Arms wide", 6.6, 6.75),
    ("Knee lift", 7.4, 7.7),
    ("Turn and wrap", 9.1, 9.3),
    ("Reach up", 9.9, 10.05),
    ("Sit low", 11.15, 11.3),
]


def from_test_motion(name: str, postures: list[tuple], start: float) -> Performance:
    [clip] = [each for each in referee("packs").load(SHARED / "data/mocap/test_motion.npz") if each.name == name]
    starts = [start, *(end for *_, end in postures)]
    spans = [
        Span(name, side, begin, end, at, at) for (name, side, at, end), begin in zip(postures, starts, strict=False)
    ]
    return retimed(Performance(clip.positions.astype(float), clip.joint_names, clip.fps, spans), 1)


def performers(
    name: str, student: str, rng: np.random.Generator
) -> tuple[list[Performance], Callable[[], Performance]]:
    """The teacher's takes, and what gives a student's."""
    if name == "karate":
        labels = rng.permutation(LABELS).tolist()
        takes = [karate_routine("s2" if student == "s1" else "s1", labels, rng) for _ in range(2)]
        return takes, lambda: karate_routine(student, labels, rng)
    if name == "kata":
        postures = [each.strip().rsplit(" ", 2) for each in KATA.split(",")]
        whole = from_test_motion("kata_fukyugata_ichi", [(n, s, float(t), float(t) + 0.25) for n, s, t in postures], 1)
    else:
        whole = from_test_motion("classical_dance", [(name, None, *times) for name, *times in DANCE], 0)
    return [whole], lambda: whole


def faulted(whole: Performance, numbers: range, rng: np.random.Generator) -> Performance:
    points, times = whole.points.copy(), np.arange(len(whole.points)) / whole.fps

    def at(*names: str) -> list[int]:
        return [whole.joints.index(name) for name in names]

    for span in (whole.spans[number] for number in numbers):
        share = np.interp(times, np.add([span.arrives] * 2 + [span.leaves] * 2, [-0.5, -0.2, 0.3, 0.6]), [0, 1, 1, 0])
        pose, side = points[round(span.arrives * whole.fps)], span.side or rng.choice(["left", "right"])
        ankles = pose[at("left_ankle", "right_ankle"), 1]
        if rng.random() < 1 / 3:
            hips = points[:, at("left_hip", "right_hip")]
            moved = [n for n, name in enumerate(whole.joints) if not name.endswith(("pelvis", "hip", "knee", "ankle"))]
            # Forward, unless it leans back, which that would only mend.
            pivot, axis = hips.mean(1), unit(hips[:, 0] - hips[:, 1])
            spine = pose[at("left_shoulder", "right_shoulder")].mean(0) - pose[at("left_hip", "right_hip")].mean(0)
            is_back = np.cross([0, 1, 0], unit(spine)) @ axis[round(span.arrives * whole.fps)] < -0.1
            degrees = -TIPPED if is_back else TIPPED
        else:
            is_kick = np.ptp(ankles) > 0.3
            side = ("left", "right")[ankles.argmax()] if is_kick else side
            limb = at(
                *(
                    f"{side}_{part}"
                    for part in (("hip", "knee", "ankle") if is_kick else ("shoulder", "elbow", "wrist"))
                )
            )
            upper, lower = unit(np.diff(pose[limb], axis=0))
            moved, pivot, axis = limb[2:], points[:, limb[1]], unit(np.cross(upper, lower))
            degrees = BENT if upper @ lower > np.cos(np.radians(BENT + 10)) else -BENT
        turn = Rotation.from_rotvec(np.radians(degrees) * share[:, None] * axis)
        for joint in moved:
            points[:, joint] = pivot + turn.apply(points[:, joint] - pivot)
    return replace(whole, points=points)


def tally(result: taolu.Result, truth: Performance | None = None) -> Counter:
    report, postures = result.report, result.report.routine.postures
    counts = Counter(check.verdict for check in report.checks)
    counts["runs"], counts["done"] = 1, sum(each.status == "done" and not each.wrong_side for each in postures)
    counts["accused"] = any(
        each.status in ("skipped", "repeated", "out-of-order") or each.wrong_side for each in postures
    )
    for number, span in enumerate(truth.spans if truth else [], 1):
        focuses = [each.focus for each in postures if each.number == number and each.focus is not None]
        counts["postures"] += 1
        counts["found"] += any(span.arrives - WITHIN <= focus <= span.leaves + WITHIN for focus in focuses)
    return counts


def caught(result: taolu.Result, numbers: range) -> int:
    failed = {check.segment for check in result.report.checks if check.verdict == "fail"}
    return len(
        {
            each.number
            for each in result.report.routine.postures
            if each.segment in failed and each.number - 1 in numbers
        }
    )


def verdicts(counts: Counter) -> str:
    return f"{counts['pass']} pass, {counts['fail']} fail, {counts['cannot-tell']} cannot tell"


def in_place(result: taolu.Result) -> dict[int, np.ndarray]:
    points, postures = points_of(result.motion), result.report.routine.postures
    return {each.number: points[round(each.focus * result.motion.fps)] for each in postures if each.focus is not None}


def measure(name: str, options: argparse.Namespace, folder: Path) -> None:
    rng = np.random.default_rng(options.seed)
    takes, student = performers(name, options.student, rng)
    files = {write(take, folder / f"{name}{n}.csv", options.teacher, rng): take for n, take in enumerate(takes)}
    table = write_spans(files, folder / "spans.csv", with_focus=name == "dance")
    done = taolu.teach(table, routine=f"Shown {name}", style=f"School of {name}")
    preview(done.routine, out=options.sheets and options.sheets / name)
    accept(done.routine)
    rules = sum(entry["kind"] == "rule" for each in done.pending for entry in each.taught.graph.entities.values())
    print(
        f"\n{name}: {len(takes[0].spans)} postures, {len(done.pending) - 1} techniques, {rules} rules",
        *done.notes,
        sep="\n  ",
    )
    studio, alone = taolu.Studio(routine=f"Shown {name}"), taolu.Studio(style=f"School of {name}")

    own = [studio.reconstruct(file) for file in files]
    print("The teacher's own takes:", verdicts(sum(map(tally, own), Counter())))
    sound, unaided, faults, rows = Counter(), Counter(), Counter(), [("The teacher", in_place(own[0]))]
    for trial in range(options.trials):
        copy = retimed(student(), rng.uniform(0.7, 1.4), rng)
        result = studio.reconstruct(write(copy, folder / "copy.csv", "filmed", rng))
        sound += tally(result, copy)
        unaided.update(check.verdict for check in alone.check(result.motion).report.checks)
        numbers = range(trial % 3, len(copy.spans), 3)
        faults["planted"] += len(numbers)
        poor = faulted(copy, numbers, rng)
        for how in ("clean", "filmed"):
            result = studio.reconstruct(write(poor, folder / "copy.csv", how, rng))
            faults[how] += caught(result, numbers)
        if trial < options.corrected:
            mended = corrected_result(studio, result)
            faults.update(before=result.report.summary.failed, after=mended.report.summary.failed)
            rows += [("Filmed, with faults", in_place(result)), ("Corrected", in_place(mended))] * (not trial)
    print(f"Followed: {sound['found']} of {sound['postures']} postures within {WITHIN} s;", end=" ")
    print(f"{sound['accused']} of {sound['runs']} faultless runs accused")
    print(f"Judged, sound: {verdicts(sound)}; without the routine: {verdicts(unaided)}")
    print(f"Of {faults['planted']} faults, {faults['clean']} fail in 3D and {faults['filmed']} from one camera")
    print(f"Corrected: {faults['before']} failed checks became {faults['after']}")

    knowledge = taolu.Knowledge()
    for source in ("recordings", "key poses"):
        made = studio.check(taolu.generate(f"Shown {name}", seed=options.seed).motion)
        poses, counts = in_place(made), tally(made)
        off = np.degrees([pose_distances(poses[n][None], pose[None]) for n, pose in rows[0][1].items() if n in poses])
        print(f"Generated from {source}: {counts['done']} postures done, {off.mean():.0f} degrees from", end=" ")
        print(f"the teacher's; {verdicts(counts)}")
        rows.append((f"Generated from {source}", poses))
        if attached := knowledge.recordings(style=f"School of {name}"):
            knowledge.delete(*(each.id for each in attached))
    if options.sheets:
        rows = [(title, np.array(list(poses.values())[:12])) for title, poses in rows if poses]
        (options.sheets / name / "uses.png").write_bytes(motion_sheet(rows, 30))


def main() -> None:
    parser = parser_of(__doc__)
    parser.add_argument("names", nargs="*", default=["kata", "dance", "karate"])
    parser.add_argument("--trials", type=int, default=9)
    parser.add_argument("--corrected", type=int, default=3, help="how many of the trials are also corrected")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--teacher", choices=["clean", "captured", "filmed"], default="clean")
    parser.add_argument("--student", choices=["s1", "s2", "s3"], default="s3")
    parser.add_argument("--sheets", type=Path)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["TAOLU_HOME"] = folder
        os.environ.pop("TAOLU_NEO4J_URL", None)
        for name in options.names:
            measure(name, options, Path(folder))


if __name__ == "__main__":
    main()
