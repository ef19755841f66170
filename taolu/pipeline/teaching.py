"""The job that proposes a routine from a teacher's recordings. What needs torch is imported late: see loading.py."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Unpack

from taolu.errors import InputError
from taolu.kg import proposals
from taolu.kg.proposals import Evidence, NewEntry, Proposal
from taolu.kg.store import Store, open_store
from taolu.kg.taught import Curriculum, Taught
from taolu.ontology.compiler import Compiler
from taolu.ontology.graph import Graph
from taolu.pipeline.choices import Choices, video_options
from taolu.pipeline.inputs import is_video
from taolu.pipeline.progress import OnProgress, quiet
from taolu.pipeline.saving import input_title
from taolu.pipeline.studio import Studio

if TYPE_CHECKING:
    from taolu.pipeline.showing.showings import Showing
    from taolu.pipeline.showing.spans import NamedSpan
    from taolu.report.contact_sheet import Strip

_AROUND = 1  # seconds of a video that are read on each side of its spans


@dataclass(frozen=True)
class Teaching:
    """What came of a teacher's recordings.

    Attributes:
        routine: the id of the routine's proposal, which stands for them all; None if it does not wait.
        pending: the proposals that now wait for a curator.
        known: how many the graph already has, just so.
        decided: how many a curator has already rejected.
        notes: what was decided on the curator's behalf, as sentences.
    """

    routine: str | None
    pending: list[Proposal]
    known: int
    decided: int
    notes: list[str]


def teach(
    spans: str | PathLike[str],
    recording: str | PathLike[str] | None = None,
    *,
    routine: str,
    style: str,
    weights: str | PathLike[str] | None = None,
    store: Store | None = None,
    on_progress: OnProgress = quiet,
    **choices: Unpack[Choices],
) -> Teaching:
    """Propose a routine, its techniques, their key poses and their rules. The graph is not changed.

    Args:
        spans: a table with the columns `label`, `start` and `end`, and `file` unless one `recording` is given.
        routine: what to call it.
        style: one that the graph has, or the name of a new one.
        choices: as for `reconstruct`, but for `start` and `end`. They hold for every recording.
    """
    from taolu.pipeline.showing.spans import read_spans

    named = read_spans(Path(spans).expanduser(), Path(recording).expanduser() if recording else None)
    studio = Studio(weights=weights, wait=False)
    return taught(named, routine, style, studio, choices, store or open_store(), on_progress)


def taught(
    spans: Sequence["NamedSpan"],
    routine: str,
    style: str,
    studio: Studio,
    choices: Choices,
    store: Store,
    on_progress: OnProgress,
    titles: Mapping[Path, str] | None = None,
    before_queuing: Callable[[], object] = lambda: None,
) -> Teaching:
    """`titles` are what the graph is to call the recordings, if not by their files' names."""
    from taolu.pipeline.showing.spans import by_recording

    if choices.get("start") is not None or choices.get("end") is not None:
        raise InputError("the starts and ends come from the table of spans")
    video_options(choices)
    recordings, graph = by_recording(spans), store.load()
    names = Curriculum(graph, style, routine, [span.name for span in spans])
    titles = titles or {file: input_title(file) for file in recordings}
    takes = []
    for number, (file, own) in enumerate(recordings.items()):

        def on_reading(stage: str, share: float, number: int = number) -> None:
            on_progress(stage, 0.8 * (number + share) / len(recordings))

        takes.append(_showings(file, titles[file], own, studio, choices, on_reading))

    from taolu.pipeline.showing.drafting import drafted

    on_progress("Drawing poses and rules", 0.8)
    draft = drafted(graph, names, takes)
    parts = [_proposal(names, name, part, own, {}) for name, (part, own) in draft.techniques.items()]
    everything = [showing for take in takes for showing in take]
    whole = _proposal(names, names.routine, draft.routine, everything, {each.claim: each.id for each in parts})
    before_queuing()
    queued, superseded = proposals.enqueue_taught(store, graph, [whole, *parts])
    notes = [f"{names.style_name} is a new style."] * (names.style not in graph.entities) + draft.notes
    if superseded:
        notes.append(f"These take the place of earlier proposals that still waited: {', '.join(superseded)}.")
    if again := [each.claim for each in queued.pending if each.taught and each.taught.replaces(graph, each.claim)]:
        notes.append(f"The graph already has {', '.join(again)}; accept with replacing, or reject those to keep them.")
    return Teaching(whole.id if whole in queued.pending else None, *queued, notes)


def preview(
    *ids: str, out: str | PathLike[str] | None = None, store: Store | None = None
) -> tuple[list[Proposal], list[Path]]:
    """The taught proposals, each routine with its parts, and the pictures of their key poses, if `out` is a folder."""
    queue = proposals.read_queue(store or open_store())
    named = proposals.chosen(queue, ids)
    if plain := [each for each in named if not each.taught]:
        raise InputError(f"{plain[0].id} was not taught by showing, so `taolu kg proposals` has all there is to see")
    shown = list({each.id: each for own in named for each in (own, *proposals.parts_of(queue, own))}.values())
    if out is None:
        return shown, []

    from taolu.pipeline.pose_sheets import write_sheets

    posed = [each for each in shown if each.new[0].kind != "routine"]
    return shown, write_sheets(_strips(posed), Path(out), named[0].id)


def poses_picture(techniques: Sequence[Proposal]) -> bytes:
    """A PNG with a strip for each taught technique."""
    from taolu.report.contact_sheet import contact_sheet

    return contact_sheet(_strips(techniques))


def _strips(techniques: Sequence[Proposal]) -> list["Strip"]:
    from taolu.report.contact_sheet import Strip

    own = [(each, Compiler(each.taught.graph)) for each in techniques if each.taught]
    return [Strip(each.new[0].name, compiler.performance(each.claim)) for each, compiler in own]


def _showings(
    file: Path, title: str, spans: list["NamedSpan"], studio: Studio, choices: Choices, on_progress: OnProgress
) -> list["Showing"]:
    start, end = 0.0, None
    if is_video(file):
        start, last = max(0, (spans[0].lesson.start or 0) - _AROUND), spans[-1].lesson.end
        end = last and last + _AROUND
    motion = studio.reconstruct(file, on_progress, **choices | {"start": start or None, "end": end}).motion
    if motion.nature != "performed":
        raise InputError(f"{file}: it is {motion.nature} motion, and only a real performance can teach")

    from taolu.ontology.readings import Readings
    from taolu.pipeline.showing.showings import showing_of

    readings, clock = Readings(motion), start + motion.times * choices.get("slow_motion", 1)
    return [showing_of(span, title, readings, clock) for span in spans]


def _proposal(names: Curriculum, name: str, part: Graph, showings: list["Showing"], needs: dict[str, str]) -> Proposal:
    sources = tuple(dict.fromkeys(showing.title.rpartition(",")[0] for showing in showings))
    content, entry = Taught(part, sources, needs), part.entities[name]
    place = f"{len(showings)} span{'s' * (len(showings) > 1)}"
    evidence = Evidence(", ".join(sources), content.digest, place, content.summary(name))
    return Proposal(None, (NewEntry(name, entry["kind"], entry["name"], names.style),), 1, evidence, taught=content)
