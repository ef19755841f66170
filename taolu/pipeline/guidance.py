"""What a user says of a recording, and the second pass that puts knowledge to use where the camera saw least."""

import re
from dataclasses import dataclass, replace

import numpy as np
from torch import Tensor

from taolu.errors import InputError
from taolu.generator import expectation
from taolu.generator.context import Context
from taolu.generator.describing import described
from taolu.generator.keys import KeyPose, KeyTable
from taolu.generator.network import Generator
from taolu.generator.planning import plan_of
from taolu.generator.refinement import hidden_limbs, refined
from taolu.generator.script import MOST_CHARACTERS, Move, Unmatched, read_script
from taolu.generator.textbook import posed_techniques
from taolu.motion.motion import Motion
from taolu.motion.observation import Observation
from taolu.motion.skeleton import SIDES
from taolu.ontology.compiler import Compiler
from taolu.ontology.judging import SURE_TO_FAIL
from taolu.ontology.readings import Readings
from taolu.ontology.schema import schema
from taolu.ontology.syllabus import Syllabus
from taolu.recognizer.timeline import spot

_STEPS = re.compile(r"\b(?:and )?then\b|[.;。；]|然后", re.IGNORECASE)
_LEAST_LIKENESS = 0.35


@dataclass(frozen=True)
class Hint:
    """The moves that a recording is said to show. `text` is the encoded description, if words had to be interpreted."""

    moves: list[Move]
    text: Tensor | None = None


def read_hint(kind: str, words: str, network: Generator, compiler: Compiler, style: str | None) -> Hint:
    """`kind` is technique, routine or describe."""
    if "pointer" in network.untrained:
        raise InputError(f"these weights were trained without the graph, so they cannot use --{kind}")
    try:
        hint = Hint(read_script(words, compiler, style))
    except Unmatched:
        if kind != "describe" or "text" in network.untrained:
            raise
        hint = _interpreted(words[:MOST_CHARACTERS], network, compiler, style)
    entries = [compiler.entries[move.technique] for move in hint.moves]
    if kind != "describe" and (len(entries) > 1 or (entries[0].kind == "routine") != (kind == "routine")):
        raise InputError(f"{words!r} is not one {kind}; --describe takes techniques, routines and sequences of them")
    posed = posed_techniques(compiler)
    for entry in entries:
        if entry.id not in posed and not compiler.performance(entry.id):
            raise InputError(f"the graph has no key poses or recording of {entry.name}, so its name cannot help")
    return hint


def _interpreted(words: str, network: Generator, compiler: Compiler, style: str | None) -> Hint:
    steps = [step.strip(" ,，") for step in _STEPS.split(words) if any(map(str.isalnum, step))]
    shared = [name for name, technique in compiler.techniques.items() if technique.shared]
    techniques = [entry.id for entry in compiler.of_kind(*schema().classes["technique"]) if entry.kind != "routine"]
    known = [name for name in techniques if style in compiler.styles_of(name)] if style else shared
    if not known:
        raise InputError("the graph has no technique for a description to mean")
    found, moves = described(network, compiler, steps, known), []
    for step, likeness in zip(steps, found.likeness, strict=True):
        try:
            moves += read_script(step, compiler, style)
        except Unmatched:
            if likeness.max() < _LEAST_LIKENESS:
                raise
            moves.append(Move(known[int(likeness.argmax())]))
    return Hint(moves, found.texts.mean(0))


def guided(
    network: Generator, source: Observation, motion: Motion, hint: Hint | None, syllabus: Syllabus, compiler: Compiler
) -> Motion:
    """With no hint, the knowledge is that of the techniques which are spotted beyond doubt."""
    hidden = hidden_limbs(motion, source if hint else None)
    if "pointer" in network.untrained or not hidden.any():
        return _noted(
            motion, hint and f"No limb was hidden for long, so {_names(hint.moves, compiler)} changed nothing."
        )
    keys = _hinted(hint, motion, hidden, compiler) if hint else _spotted(motion, hidden, syllabus, compiler)
    if not keys:
        return _noted(motion, hint and f"The recording could not be matched to {_names(hint.moves, compiler)}.")
    table, text = KeyTable(network, compiler, keys), hint and hint.text

    def context_at(seconds: np.ndarray) -> Context:
        return Context(table.at(seconds), None if text is None else text.expand(len(seconds), -1))

    source = _names(hint.moves if hint else [Move(key.technique) for key in keys], compiler)
    note = f"Limbs that were hidden for {hidden.any(1).sum() / motion.fps:.1f} s were filled in as for {source}"
    return _noted(refined(network, motion, context_at, hidden), f"{note}; they are a guess, and are not judged.")


def _hinted(hint: Hint, motion: Motion, hidden: np.ndarray, compiler: Compiler) -> list[KeyPose]:
    first, *others = hint.moves
    if first.technique in posed_techniques(compiler) and all(move.technique == first.technique for move in others):
        side = first.side if all(move.side == first.side for move in others) else None
        return expectation.in_gaps(compiler, first.technique, side, motion, hidden)
    return expectation.in_order(plan_of(compiler, hint.moves), motion)


def _spotted(motion: Motion, hidden: np.ndarray, syllabus: Syllabus, compiler: Compiler) -> list[KeyPose]:
    """Narrows `hidden` to the limbs that a technique is made with, while it lasts."""
    claimed, used = np.zeros_like(hidden), []
    for segment in spot(syllabus.techniques, Readings(motion)):
        lead, frames = SIDES.index(segment.side or SIDES[0]), slice(segment.launch, segment.held.stop)
        limbs = {"arm": [lead], "arms": [0, 1], "leg": [2 + lead], "legs": [2, 3]}.get(
            segment.technique.limb, [0, 1, 2, 3]
        )
        # A limb that is drawn toward a doubtful name would make the name look sure.
        if segment.confidence >= SURE_TO_FAIL and hidden[frames, limbs].any():
            claimed[frames, limbs] = True
            used.append(segment)
    hidden &= claimed
    return expectation.where_spotted(compiler, used, motion.fps)


def _names(moves: list[Move], compiler: Compiler) -> str:
    names = list(dict.fromkeys(compiler.entries[move.technique].name for move in moves))
    return ", ".join(names[:5]) + (" and more" if names[5:] else "")


def _noted(motion: Motion, note: str | None) -> Motion:
    return replace(motion, notes=(*motion.notes, note)) if note else motion
