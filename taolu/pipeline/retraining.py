"""Tune the shipped weights to a school, and score the result against the model that is in use."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal, NamedTuple

import numpy as np

from taolu.generator.inference import SHIPPED_WEIGHTS, load_network
from taolu.generator.teaching import tuning as generator
from taolu.generator.teaching.corpus import recorded_clip
from taolu.kg.embedding import tuning as embeddings
from taolu.kg.embedding.facts import Facts
from taolu.kg.embedding.model import SHIPPED_MODEL, Model
from taolu.motion.kinematics import with_nose_and_heels
from taolu.motion.motion import JointState, Motion
from taolu.motion.skeleton import LIMB_JOINTS
from taolu.motion.timing import frames_at, pieces, runs
from taolu.nn.gate import Score, compared
from taolu.nn.model_file import as_bytes, load_model, save_model
from taolu.ontology.compiler import Compiler
from taolu.ontology.graph import Graph
from taolu.ontology.recordings import recordings
from taolu.ontology.validation import validate
from taolu.ontology.yaml_files import SHIPPED_FILES, read_knowledge
from taolu.pipeline.progress import OnProgress, quiet
from taolu.recognizer import model as taught
from taolu.recognizer import tuning as recognizer
from taolu.recognizer.demonstrations import Demonstration, Mark, split

Kind = Literal["generator", "recognizer", "embeddings"]
_AROUND = 0.7  # seconds of stillness put on each side of an attached recording, so that its ends can be learned
_SHORTEST, _SHORTEST_MARK = 1.0, 0.1  # seconds
_LEAST_SEEN, _LAPSE = 0.75, 0.5  # of the limbs' joints; seconds
_FILMED = 0.3  # beside a capture's weight: motion from one camera is itself the network's guess


@dataclass(frozen=True)
class Retrained:
    """`scores` are on held-out data, and `trained_on` has the source and the id of all real motion that was used."""

    scores: list[Score]
    trained_on: list[tuple[str, str]]
    notes: list[str]


class _Run(NamedTuple):
    current: Path | None
    out: Path
    effort: float
    seed: int
    provenance: dict[str, Any]
    on_share: Callable[[float], None]
    on_scoring: Callable[[], None]


def retrain(
    kind: Kind,
    graph: Graph,
    out: Path,
    *,
    shown: Sequence[Demonstration] = (),
    origins: Mapping[str, str] | None = None,
    current: Path | None = None,
    known: Collection[str] = (),
    effort: float = 1,
    seed: int = 0,
    on_progress: OnProgress = quiet,
) -> Retrained:
    """Every run starts from the shipped weights, so nothing of what it is not given is left in it.

    Args:
        shown: the school's recordings, as `demonstrations_in` gives them. Those in the graph are added.
        origins: the school's recording from which each of the graph's was cut, where that is known.
        current: the file of the model in use; None for the shipped one.
        known: the ids of what that was trained on.
        effort: a multiple of the usual number of steps.
    """
    on_progress("Preparing", 0.02)
    provenance = {"graph": graph.hash, "effort": effort, "seed": seed}
    run = _Run(
        current,
        out,
        effort,
        seed,
        provenance,
        lambda share: on_progress("Training", 0.1 + 0.75 * share),
        lambda: on_progress("Scoring", 0.85),
    )
    if kind == "embeddings":
        return Retrained(_embeddings(graph, run), [], [])
    whole = Compiler(graph)
    shown = [replace(each, marks=tuple(m for m in each.marks if m.technique in whole.entries)) for each in shown]
    lessons, held_out = split([*_attached(whole, origins or {}), *shown], known)
    # A held-out recording must not serve as its own technique's key poses.
    compiler = Compiler(without(graph, {each.id for each in held_out if each.source == "graph"})) if held_out else whole
    scores = (_generator if kind == "generator" else _recognizer)(compiler, lessons, held_out, run)
    unproven = (
        "How well it does on the school's own movement was not scored; that takes three recordings of a technique."
    )
    return Retrained(
        scores, list(dict.fromkeys((each.source, each.id) for each in lessons)), [unproven] * (not held_out)
    )


def without(graph: Graph, names: Collection[str]) -> Graph:
    entities = {name: entity for name, entity in graph.entities.items() if name not in names}
    return Graph(entities, {link: own for link, own in graph.edges.items() if link.object not in names})


def demonstrations_in(recording: str, motion: Motion, marks: Sequence[Mark] = ()) -> Iterator[Demonstration]:
    """Its stretches that were well seen and have no cut. What was filled in or made is no truth to learn from."""
    if motion.nature != "performed":
        return
    points, fps = with_nose_and_heels(motion), motion.fps
    is_seen = (motion.states[:, LIMB_JOINTS] != JointState.FILLED).mean(1) >= _LEAST_SEEN
    for shot in pieces(len(points), frames_at(motion.cuts, fps)):
        for stretch in runs(is_seen[shot], bridge=round(_LAPSE * fps)):
            start, end = (shot.start + stretch.start) / fps, (shot.start + stretch.stop - 1) / fps
            if end - start < _SHORTEST:
                continue
            clip = recorded_clip(points[shot][stretch], fps, martial=True)
            cut = [(mark, max(mark.start, start) - start, min(mark.end, end) - start) for mark in marks]
            own = tuple(
                mark._replace(start=first, end=last)
                for mark, first, last in cut
                if last - first >= max(_SHORTEST_MARK, 0.8 * (mark.end - mark.start))
            )
            weight = clip.weight * (_FILMED if motion.from_camera else 1)
            yield Demonstration("recording", recording, recording, replace(clip, weight=weight), own)


def _attached(compiler: Compiler, origins: Mapping[str, str]) -> Iterator[Demonstration]:
    for technique, takes in recordings(compiler).items():
        for take in takes:
            around = round(_AROUND * take.fps)
            clip = recorded_clip(np.pad(take.points, [(around, around), (0, 0), (0, 0)], "edge"), take.fps, True)
            mark = Mark(technique, "left", around / take.fps, (around + len(take.points) - 1) / take.fps)
            yield Demonstration("graph", take.id, origins.get(take.id, take.id), clip, (mark,))


def _generator(
    compiler: Compiler, lessons: list[Demonstration], held_out: list[Demonstration], run: _Run
) -> list[Score]:
    shipped, shipped_hash = load_network()
    curated = recognizer.own_techniques(compiler, [])
    network = generator.tune(shipped, compiler, lessons, curated, run.effort, run.seed, run.on_share)
    description = load_model(SHIPPED_WEIGHTS, "reconstructor")[1]
    kept = {key: description[key] for key in ("kind", "shape", "untrained", "calibration")}
    # In INT8, most of so small a change would be rounded away.
    tensors = as_bytes(network.state_dict(), large=None)
    save_model(run.out, tensors, kept | run.provenance | {"started_from": shipped_hash})
    run.on_scoring()
    examination = generator.Examination(compiler, held_out, curated, shipped.window, run.effort, run.seed)
    return compared(
        *(
            examination.scores(load_network(path)[0], run.on_scoring)
            for path in (run.current or SHIPPED_WEIGHTS, run.out)
        )
    )


def _recognizer(
    compiler: Compiler, lessons: list[Demonstration], held_out: list[Demonstration], run: _Run
) -> list[Score]:
    model = recognizer.tune(compiler, lessons, run.effort, run.seed, run.on_share)
    replace(model, description=run.provenance).save(run.out)
    run.on_scoring()
    own = recognizer.own_techniques(compiler, lessons + held_out)
    examination = recognizer.Examination(compiler, own, held_out, run.effort, run.seed)
    models = (taught.Model.load(path) if path else None for path in (run.current, run.out))
    return compared(*(examination.scores(each, run.on_scoring) for each in models))


def _embeddings(graph: Graph, run: _Run) -> list[Score]:
    shipped = Model.load(SHIPPED_MODEL)
    facts = (
        Facts.from_graph(validate(each).graph, shipped.relations) for each in (graph, read_knowledge(SHIPPED_FILES))
    )
    examination = embeddings.Examination(*facts)
    embeddings.tune(shipped, examination, run.effort, run.seed, run.on_share).save(run.out, run.provenance)
    run.on_scoring()
    return compared(*(examination.scores(Model.load(path)) for path in (run.current or SHIPPED_MODEL, run.out)))
