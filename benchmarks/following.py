"""How well routines are followed, when filmed with the referee's damage at 0.6 to 1.6 times the tempo.

python -m benchmarks.following [karate] [wubuquan] [wubuquan-held] [24-form] [other] [baduanjin] [--trials N] [--seed N]

Half of the trials are faultless, and the rest have one posture skipped, repeated, or swapped with the next. A posture
is found if its focus is within 0.3 s of the time in which it is in place. Karate is taught from one performer and
tested on another. The others are generated, so they are synthetic; only wubuquan-held has pauses.
"""

import argparse
import os
import pickle
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

import taolu
from benchmarks.common import SHARED, parser_of, referee
from benchmarks.karate_routines import LABELS, Performance, Span, karate_routine, retimed, write, write_spans
from taolu.following.account import Followed, follow
from taolu.following.course import Course, course_of
from taolu.formats.reading import read_file
from taolu.generator.finishing import finished
from taolu.generator.inference import SHIPPED_WEIGHTS, load_network
from taolu.generator.planning import performed_parts
from taolu.generator.reconstruction import reconstruct_motion
from taolu.motion.motion import Motion
from taolu.motion.skeleton import JOINTS, LIMB_JOINTS, SIDES
from taolu.ontology.key_poses import Part
from taolu.pipeline.extraction import accept
from taolu.pipeline.studio import Studio
from taolu.report.assessment import assess
from taolu.synthetic.choreography import REST
from taolu.synthetic.exact import exact_motion

GENERATED = {"wubuquan": "changquan.wubuquan", "wubuquan-held": "changquan.wubuquan", "24-form": "taijiquan.form_24"}
LONG = ("wubuquan-held", "24-form")
SECTIONS = {"1_hold_up_sky": "tuotian", "2_draw_bow": "kaigong", "6_touch_feet": "panzu"}
SLIPS = {"skip": "skipped", "repeat": "repeated", "swap": "out-of-order"}
WITHIN, KARATE_LENGTH, TAKES, A_ROUTINE = 0.3, 8, 3, 6
BODY = [0, *LIMB_JOINTS, JOINTS.index("head")]


class Trial(NamedTuple):
    """`order` holds the station of each span, and `slipped` the stations of which one must be reported."""

    order: list[int]
    slip: str | None
    slipped: set[int]
    truth: Performance
    motion: Motion
    clean: Motion | None = None


def planted(names: list, number: int, rng: np.random.Generator) -> tuple[list[int], str | None, set[int]]:
    """Neither end is touched, as a recording may start late or stop early. A run of like postures counts as one."""
    order, slip = list(range(len(names))), list(SLIPS)[number // 2 % 3] if number % 2 else None
    at = int(rng.choice([n for n in order[1 : -1 - (slip == "swap")] if slip != "swap" or names[n] != names[n + 1]]))
    changed = {None: [at], "skip": [], "repeat": [at, at], "swap": [at + 1, at]}[slip]
    touched = order[at : at + 1 + (slip == "swap")]
    alike = {n for n in order for own in touched if len(set(names[min(n, own) : max(n, own) + 1])) == 1}
    return order[:at] + changed + order[touched[-1] + 1 :], slip, alike if slip else set()


def filmed(truth: Performance, rng: np.random.Generator) -> Motion:
    with tempfile.TemporaryDirectory() as folder:
        return reconstructed(write(truth, Path(folder) / "take.csv", "filmed", rng))


def reconstructed(file: Path) -> Motion:
    return reconstruct_motion(load_network(SHIPPED_WEIGHTS)[0], read_file(file, None))


def kept(name: str, make: Callable[[], Any]) -> Any:
    if not OPTIONS.cache:
        return make()
    if not (file := OPTIONS.cache / f"{name}-{OPTIONS.seed}.pickle").exists():
        file.write_bytes(pickle.dumps(make()))
    return pickle.loads(file.read_bytes())


def karate_labels(routine: int) -> list[str]:
    return np.random.default_rng([OPTIONS.seed, routine]).permutation(LABELS)[:KARATE_LENGTH].tolist()


@cache
def taught(routine: int) -> Course:
    def teach() -> str:
        rng, teacher = (
            np.random.default_rng([OPTIONS.seed, routine, 1]),
            OPTIONS.teachers[routine % len(OPTIONS.teachers)],
        )
        with tempfile.TemporaryDirectory() as folder:
            takes = [karate_routine(teacher, karate_labels(routine), rng) for _ in range(TAKES)]
            # Some clips are shorter than a span may be, so each span has a little of the joins.
            takes = [replace(each, spans=[padded(span) for span in each.spans]) for each in takes]
            files = {write(each, Path(folder) / f"{n}.csv", "clean", rng): each for n, each in enumerate(takes)}
            table = write_spans(files, Path(folder) / "spans.csv")
            accept(taolu.teach(table, routine="Form", style=f"School {OPTIONS.seed} {routine}").routine)
        return f"school_{OPTIONS.seed}_{routine}.form"

    name = kept(f"taught-{routine}", teach)
    return course_of(Studio(wait=False).compiler, name)


def padded(span: Span) -> Span:
    return span._replace(start=span.start - 0.1, end=span.end + 0.1)


def karate_trial(number: int) -> Trial:
    rng, labels = np.random.default_rng([OPTIONS.seed, number, 2]), karate_labels(number // A_ROUTINE)
    order, slip, slipped = planted(labels, number, rng)
    student = OPTIONS.students[number // A_ROUTINE % len(OPTIONS.students)]
    truth = retimed(karate_routine(student, [labels[n] for n in order], rng), rng.uniform(0.6, 1.6), rng)
    return Trial(order, slip, slipped, truth, filmed(truth, rng))


def generated_trial(name: str, number: int) -> Trial:
    rng, compiler = np.random.default_rng([OPTIONS.seed, number, 3]), Studio(wait=False).compiler
    parts = compiler.parts(GENERATED[name])
    order, slip, slipped = planted([part.technique for part in parts], number, rng)
    own = [parts[n] if name.endswith("held") else unpaused(parts[n]) for n in order]
    own = [Part("", False, [REST]), *own, Part("", False, [REST])]
    plan = performed_parts(compiler, own, rng)
    points = finished(load_network(SHIPPED_WEIGHTS)[0], compiler, plan, number).positions
    last = np.cumsum([sum(step.phase == "execution" for step in part.steps) for part in own[1:-1]]) - 1
    holds = [np.array([plan.executions[n].start, plan.executions[n].stop - 1] * 2) / plan.fps for n in last]
    spans = [Span(part.technique, SIDES[part.opposite], *hold) for part, hold in zip(own[1:-1], holds, strict=True)]
    pace, tempo = rng.integers(2**31), rng.uniform(0.6, 1.6)
    truth, whole = (
        retimed(Performance(each, list(JOINTS), plan.fps, spans), tempo, np.random.default_rng(pace))
        for each in (points, plan.points)
    )
    truth = Performance(truth.points[:, BODY], [JOINTS[joint] for joint in BODY], truth.fps, truth.spans)
    return Trial(order, slip, slipped, truth, filmed(truth, rng), exact_motion(whole.points, whole.fps))


def unpaused(part: Part) -> Part:
    return part._replace(steps=[step.model_copy(update={"hold": 0.0}) for step in part.steps])


def trials(name: str, count: int) -> Iterator[tuple[Course, Trial]]:
    for number in range(count):
        if name == "karate":
            yield taught(number // A_ROUTINE), kept(f"{name}-{number}", lambda n=number: karate_trial(n))
        else:
            yield shipped(GENERATED[name]), kept(f"{name}-{number}", lambda n=number: generated_trial(name, n))


@cache
def shipped(routine: str) -> Course:
    return course_of(Studio(wait=False).compiler, routine)


def scored(followed: Followed, trial: Trial) -> Counter:
    stations, found = followed.course.stations, [each for each in followed.passages if each.held]
    accusations = [
        each for each in followed.passages if each.wrong_side or each.status in (*SLIPS.values(), "false-start")
    ]
    counts = Counter(postures=len(trial.order))
    for station, span in zip(trial.order, trial.truth.spans, strict=True):
        own = [sum(each.held) / 2 for each in found if stations[each.station].entry is stations[station].entry]
        counts["found"] += any(span.arrives - WITHIN <= focus <= span.leaves + WITHIN for focus in own)
    if trial.slip:
        is_told = any(each.status == SLIPS[trial.slip] and each.station in trial.slipped for each in accusations)
        counts.update(slips=1, reported=is_told)
    else:
        counts.update(faultless=1, accused=bool(accusations) or followed.is_mirrored or followed.outcome == "other")
    return counts


def wrong_failures(course: Course, trial: Trial) -> Counter:
    """A failure is wrong unless the undamaged take breaks that rule at about that time."""
    syllabus, counts = Studio(style=course.routine.id.partition(".")[0], wait=False).syllabus, Counter()
    truth = assess(trial.clean, syllabus, name="", model=None, notes=[]).checks
    low = [
        each for each in truth if each.value is not None and each.limit.min is not None and each.value < each.limit.min
    ]
    high = [
        each for each in truth if each.value is not None and each.limit.max is not None and each.value > each.limit.max
    ]
    for how, own in (("with", course), ("without", None)):
        for check in assess(trial.motion, syllabus, name="", model=None, notes=[], course=own).checks:
            is_true = any(each.rule == check.rule and abs(each.end - check.end) < 1.5 for each in low + high)
            counts[f"decided {how}"] += check.verdict != "cannot-tell"
            counts[f"wrong {how}"] += check.verdict == "fail" and not is_true
    return counts


def share(counts: Counter, part: str, whole: str) -> str:
    return f"{counts[part]}/{counts[whole]} ({counts[part] / max(1, counts[whole]):.1%})"


def measure(name: str) -> None:
    counts = Counter()
    for course, trial in trials(name, OPTIONS.trials * 3 // 8 if name in LONG else OPTIONS.trials):
        started = time.process_time()
        followed = follow(course, trial.motion)
        counts.update(seconds=time.process_time() - started, duration=trial.motion.duration)
        counts.update(scored(followed, trial))
        if trial.clean and not trial.slip:
            counts.update(wrong_failures(course, trial))
    print(
        f"{name}: found {share(counts, 'found', 'postures')}; slips reported {share(counts, 'reported', 'slips')};",
        f"faultless runs accused {share(counts, 'accused', 'faultless')};",
        f"{360 * counts['seconds'] / counts['duration']:.1f} s of processor time for 6 minutes",
    )
    for how in ("with", "without") * (name != "karate"):
        print(
            f"  wrong failures among decided checks, {how} --routine: {share(counts, f'wrong {how}', f'decided {how}')}"
        )


def other_motion() -> None:
    """Each take against the routines that it is not, and everyday capture against all."""
    few = min(OPTIONS.trials, 2 * A_ROUTINE)
    takes = [(course, trial.motion) for name in ("karate", "wubuquan") for course, trial in trials(name, few)]
    courses = [
        *dict.fromkeys(course for course, _ in takes),
        *map(shipped, (GENERATED["24-form"], "baduanjin.standing_set")),
    ]
    rng = np.random.default_rng(OPTIONS.seed)
    clips = [
        clip
        for clip in referee("packs").load(SHARED / "data/mocap/cmu.npz")
        if 10 < len(clip.positions) / clip.fps < 40
    ]
    for number in rng.permutation(len(clips))[: OPTIONS.trials]:
        clip = Performance(clips[number].positions, clips[number].joint_names, clips[number].fps, [])
        takes.append((None, kept(f"cmu-{number}", lambda clip=clip: filmed(retimed(clip, 1), rng))))
    counts = Counter()
    for own, motion in takes:
        for course in (each for each in courses if each is not own):
            is_reordered = own and all(each.routine.id.startswith("school") for each in (own, course))
            kind = (
                "the same techniques in another order" if is_reordered else "another routine" if own else "CMU capture"
            )
            counts.update({kind: 1, f"taken {kind}": follow(course, motion).outcome != "other"})
    for kind in (each for each in counts if not each.startswith("taken")):
        print(f"other: {kind} taken for the routine or a part of it: {share(counts, f'taken {kind}', kind)}")


def baduanjin() -> None:
    course = shipped("baduanjin.standing_set")
    for file, section in SECTIONS.items():
        motion = kept(file, lambda file=file: reconstructed(SHARED / f"data/video/real/baduanjin{file}.csv"))
        followed = follow(course, motion)
        found = [(course.stations[each.station].entry.id, each.status) for each in followed.passages if each.held]
        is_right = {name for name, _ in found} == {f"baduanjin.{section}"}
        print(f"baduanjin{file}: {'right' if is_right else 'WRONG'}; {followed.outcome}, {found}")


def parsed(arguments: list[str] | None = None) -> argparse.Namespace:
    parser = parser_of(__doc__)
    parser.add_argument("parts", nargs="*", default=["karate", *GENERATED, "other", "baduanjin"])
    parser.add_argument("--trials", type=int, default=48, help="the long ones get three eighths of them")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--teachers", nargs="+", default=["s1", "s2"], help="taken in turn, one for each routine")
    parser.add_argument("--students", nargs="+", default=["s3"])
    parser.add_argument("--cache", type=Path, help="a folder that keeps the reconstructed takes and the taught graph")
    return parser.parse_args(arguments)


if __name__ == "__main__":
    OPTIONS = parsed()
    with tempfile.TemporaryDirectory() as home:
        os.environ["TAOLU_HOME"] = str(OPTIONS.cache or home)
        os.environ.pop("TAOLU_NEO4J_URL", None)  # what is taught here must not reach anybody's own graph
        for part in OPTIONS.parts:
            {"other": other_motion, "baduanjin": baduanjin}.get(part, lambda part=part: measure(part))()
