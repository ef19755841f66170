"""The three cases of the KG-CMGAN paper's figure 4: a technique generated with an edge, and with it deleted."""

from collections.abc import Callable
from pathlib import Path

import numpy as np

from taolu.generator.finishing import finished
from taolu.generator.planning import Performance, plan_of
from taolu.generator.script import Move
from taolu.motion.motion import Motion
from taolu.motion.skeleton import INDEX, both
from taolu.motion.vectors import length
from taolu.ontology.compiler import Compiler
from taolu.ontology.graph import Graph, Link
from taolu.ontology.readings import Readings
from taolu.pipeline.studio import Studio

SEEDS = range(3)


def frames_of(plan: Performance, name: str) -> list[int]:
    return [round(each.time * plan.fps) for each in plan.waypoints if each.technique == name]


def start(compiler: Compiler, name: str, plan: Performance, motion: Motion) -> dict[str, float]:
    shoulders = motion.positions[: plan.executions[-1].stop, both("shoulder")]
    return {
        "feet apart at the start, m": float(length(np.diff(motion.positions[0, both("ankle")], axis=0))[0]),
        "peak shoulder acceleration, m/s^2": length(np.diff(shoulders, 2, axis=0)).max() * motion.fps**2,
    }


def weight(compiler: Compiler, name: str, plan: Performance, motion: Motion) -> dict[str, float]:
    """With the feet apart, as the split means little while they are closed."""
    readings, frames = Readings(motion), frames_of(plan, name)
    shares = readings.values(compiler.entries["weight_share"], "left")[frames[0] : plan.executions[0].stop]
    return {"least weight on the left foot, %": shares.min(), "most, %": shares.max()}


def chain(compiler: Compiler, name: str, plan: Performance, motion: Motion) -> dict[str, float]:
    move, points = slice(*(frame + more for more, frame in enumerate(frames_of(plan, name)))), motion.positions
    speeds = {"hand, m/s": length(np.gradient(points[:, INDEX["left_wrist"]], axis=0))[move] * motion.fps}
    for title, part in {"hips": "hip", "chest": "shoulder"}.items():
        x, _, z = np.diff(points[:, both(part)], axis=1)[:, 0].T
        speeds[f"{title}, deg/s"] = abs(np.gradient(np.degrees(np.unwrap(np.arctan2(z, x)))))[move] * motion.fps
    figures = {f"peak speed of the {title}": own.max() for title, own in speeds.items()}
    times = {title.split(",")[0]: np.average(range(len(own)), weights=own**6) for title, own in speeds.items()}
    return figures | {f"peak of the {title}, s into the move": at / motion.fps for title, at in times.items()}


CASES: dict[str, tuple[Callable[[Link], bool], Callable[..., dict[str, float]]]] = {
    "xingyiquan.pi_quan": (lambda link: link[1:3] == ("is_prerequisite_for", "xingyiquan.pi_quan"), start),
    "taijiquan.yunshou": (
        lambda link: link[:3] == ("taijiquan.yunshou", "embodies_principle", "empty_and_full"),
        weight,
    ),
    "baguazhang.tui_zhang": (lambda link: link[:2] == ("baguazhang.tui_zhang", "generates_force_through"), chain),
}


def cases(weights: Path | None) -> None:
    """Before any polish, which would mend the faults that the other rules then find."""
    studio = Studio(weights=weights)
    graph = studio.compiler.graph
    print(f"| Technique | Mean of {len(SEEDS)} seeds | With the edge | Without |\n|-|-|-|-|")
    for name, (is_deleted, measure) in CASES.items():
        cut = Graph(graph.entities, {link: edge for link, edge in graph.edges.items() if not is_deleted(link)})
        columns = []
        for compiler in (studio.compiler, Compiler(cut)):
            plans = {seed: plan_of(compiler, [Move(name, "left")], seed) for seed in SEEDS}
            runs = [
                measure(compiler, name, plan, finished(studio.network, compiler, plan, seed))
                for seed, plan in plans.items()
            ]
            columns.append({title: np.mean([run[title] for run in runs]) for title in runs[0]})
        for title in columns[0]:
            print(f"| {name} | {title} | {columns[0][title]:.3g} | {columns[1][title]:.3g} |")
