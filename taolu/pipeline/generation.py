"""Make motion from words, and judge it as any other. What needs torch is imported late: see loading.py."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby
from os import PathLike
from typing import TYPE_CHECKING

from taolu.errors import InputError
from taolu.generator.script import Move, read_script, style_of
from taolu.language import speaking, term, tr
from taolu.ontology.translations import name_of
from taolu.pipeline.loading import load_syllabus
from taolu.pipeline.result import Result
from taolu.pipeline.studio import Studio

if TYPE_CHECKING:
    from taolu.generator.planning import Performance

_SEEDS, _LONGEST_NAME = 2**32, 60


def generate(
    text: str,
    *,
    style: str | None = None,
    lineage: str | None = None,
    seed: int | None = None,
    height: float | None = None,
    weights: str | PathLike[str] | None = None,
    language: str | None = None,
) -> Result:
    """Make the motion that the words describe, with its form report. It is marked as generated.

    Args:
        text: techniques or a routine, in English, pinyin or Chinese: "bow stance punch, then snap kick".
        style: whose techniques and rules are meant. Without it, the words must leave no doubt.
        seed: each gives another performance. Without one, the key poses are not varied.
        lineage, height, weights, language: as in `reconstruct`.

    Raises:
        InputError: with suggestions, if some of the words match nothing.
    """
    studio, moves = interpreted(text, style=style, lineage=lineage, height=height, weights=weights, language=language)
    return generated(studio, moves, seed, text)


def interpreted(
    text: str,
    *,
    style: str | None,
    lineage: str | None,
    height: float | None,
    weights: str | PathLike[str] | None,
    language: str | None = None,
) -> tuple[Studio, list[Move]]:
    """The moves, and a studio of their style. Wrong words are refused before the network is loaded."""
    compiler = load_syllabus(style, None)[1]
    moves = read_script(text, compiler, style)
    style = style or style_of(moves, compiler)
    studio = Studio(style=style, lineage=lineage, height=height, weights=weights, language=language, compiler=compiler)
    return studio, moves


def generated(studio: Studio, moves: Sequence[Move], seed: int | None = None, text: str = "generated") -> Result:
    from taolu.generator.correcting.solving import corrected
    from taolu.generator.finishing import finished, with_recordings_kept
    from taolu.generator.planning import plan_of

    if seed is not None and not 0 <= seed < _SEEDS:
        raise InputError(f"the seed must be from 0 to {_SEEDS - 1}")
    title = " ".join(text.encode(errors="replace").decode().split())
    plan = plan_of(studio.compiler, moves, seed)
    motion = finished(studio.network, studio.compiler, plan, seed)
    with speaking(studio.language):
        notes = list(_notes(studio, plan, seed))
    result = studio.judge(motion, title, notes)
    faults = [round(check.end * plan.fps) for check in result.report.checks if check.verdict == "fail"]
    if all(any(frames.start <= fault < frames.stop for _, frames in plan.recorded) for fault in faults):
        return result
    polished = corrected(motion, studio.syllabus, keep_length=bool(plan.recorded))
    return studio.judge(with_recordings_kept(polished, motion, plan) if plan.recorded else polished, title, notes)


def folder_name(text: str, seed: int | None) -> str:
    """Only letters, digits and hyphens, so that no words can lead out of a folder."""
    name = "-".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", text).casefold()))[:_LONGEST_NAME]
    return (name.rstrip("-") or "generated") + (f"-seed-{seed}" if seed is not None else "")


def _notes(studio: Studio, plan: "Performance", seed: int | None) -> Iterator[str]:
    compiler, syllabus = studio.compiler, studio.syllabus

    def named(name: str, side: str | None = None) -> str:
        entry = compiler.entries[name]
        is_sided = getattr(compiler.techniques.get(name), "sided", entry.kind != "routine" or side == "right")
        details = [studio.language == "en" and entry.romanised, is_sided and side and term(side)]
        told = ", ".join(each for each in details if each)
        return tr("{name} ({details})", name=name_of(entry), details=told) if told else name_of(entry)

    def performing(move: Move) -> str:
        own = named(move.technique, move.side)
        return (
            tr("move|{move} in {stance}", move=own, stance=named(move.stance, move.stance_side)) if move.stance else own
        )

    said, semicolon = map(performing, plan.moves), tr("list|; ")
    counted = [each + (f" x{count}" if (count := len(list(same))) > 1 else "") for each, same in groupby(said)]
    moves = semicolon.join(counted)
    if syllabus.style:
        yield tr("The words were taken to mean, in {style}: {moves}.", style=name_of(syllabus.style), moves=moves)
    else:
        yield tr("The words were taken to mean: {moves}.", moves=moves)
    if plan.start:
        yield tr("It starts from its prerequisite, {name}.", name=named(plan.start))
    if seed is not None:
        yield tr("The seed was {number}.", number=seed)
    performed = dict.fromkeys(each.technique for each in plan.waypoints if each.technique != plan.start)
    judged = {technique.id for technique in syllabus.techniques}
    if unjudged := [name_of(compiler.entries[name]) for name in performed if name not in judged]:
        yield tr("Performed, but not looked for or judged as such: {names}.", names=semicolon.join(unjudged))
    posed = performed.keys() - {name for name, _ in plan.recorded}
    if any(compiler.entries[name].origin == "model-labelled" for name in posed):
        yield tr("It uses key poses that are model-labelled: an AI model entered them.")
    if recorded := dict.fromkeys(name_of(compiler.entries[name]) for name, _ in plan.recorded):
        yield tr("Taken from a curator's recording, and left as recorded: {names}.", names=semicolon.join(recorded))
