"""What a user says of a recording, and the second pass that puts knowledge to use where the camera saw least."""

import re
from dataclasses import dataclass, replace

import numpy as np
import torch
from torch import Tensor

from taolu.errors import InputError
from taolu.following.account import follow
from taolu.following.course import course_of
from taolu.generator import expectation
from taolu.generator.context import Context
from taolu.generator.describing import described
from taolu.generator.keys import KeyPose, KeyTable
from taolu.generator.network import Generator
from taolu.generator.planning import plan_of
from taolu.generator.refinement import hidden_limbs, refined
from taolu.generator.script import Move, Unmatched, read_script
from taolu.generator.textbook import posed_techniques
from taolu.language import marked
from taolu.motion.motion import Motion
from taolu.motion.observation import Observation
from taolu.ontology.compiler import Compiler
from taolu.ontology.schema import schema

_STEPS = re.compile(r"\b(?:and )?then\b|[.;。；]|然后", re.IGNORECASE)
_FILLED_IN = marked(
    "Limbs that were hidden for {time:.1f} s were filled in as for {names}; they are a guess, and are not judged."
)
_FEW = 3


@dataclass(frozen=True)
class Hint:
    """The moves that a recording is said to show. `text` is the encoded description, if words had to be interpreted."""

    moves: list[Move]
    text: Tensor | None = None
    is_routine: bool = False


def routine_hint(move: Move, network: Generator) -> Hint | None:
    """Weights that were trained without the graph can use none, and the routine is still followed."""
    return None if "pointer" in network.untrained else Hint([move], is_routine=True)


def read_hint(kind: str, words: str, network: Generator, compiler: Compiler, style: str | None) -> Hint:
    """`kind` is technique or describe."""
    if "pointer" in network.untrained:
        raise InputError(f"these weights were trained without the graph, so they cannot use --{kind}")
    try:
        hint = Hint(read_script(words, compiler, style))
    except Unmatched:
        if kind != "describe" or "text" in network.untrained:
            raise
        hint = _interpreted(words, network, compiler, style)
    entries = [compiler.entries[move.technique] for move in hint.moves]
    if kind != "describe" and (len(entries) > 1 or entries[0].kind == "routine"):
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
    for step in found:
        try:
            moves += read_script(step.text, compiler, style)
        except Unmatched:
            if (technique := step.technique()) is None:
                raise
            moves.append(Move(technique))
    return Hint(moves, torch.stack([step.encoded for step in found]).mean(0))


def guided(network: Generator, source: Observation, motion: Motion, hint: Hint, compiler: Compiler) -> Motion:
    """The motion that was made from the `source`, with its hidden limbs filled in as the hint suggests."""
    hidden, names = hidden_limbs(motion, source), _names(hint.moves, compiler)
    if hint.is_routine and (not hidden.any() or _is_another(motion, hint, compiler)):
        return motion
    if not hidden.any():
        return _noted(
            motion,
            marked(
                "Naming {names} changed nothing, as no limb was hidden by itself; `taolu fill` is for whole gaps."
            ).format(names=names),
        )
    if not (keys := _hinted(hint, motion, hidden, compiler)):
        return _noted(motion, marked("The recording could not be matched to {names}.").format(names=names))
    table = KeyTable(network, compiler, keys)

    def context_at(seconds: np.ndarray) -> Context:
        return Context(table.at(seconds), None if hint.text is None else hint.text.expand(len(seconds), -1))

    note = _FILLED_IN.format(time=hidden.any(1).sum() / motion.fps, names=names)
    filled = _noted(refined(network, motion, context_at, hidden), note)
    return motion if hint.is_routine and _is_another(filled, hint, compiler) else filled


def _is_another(motion: Motion, hint: Hint, compiler: Compiler) -> bool:
    """Whether the report will say that it is not the routine, whose poses then have no place in it."""
    [move] = hint.moves
    return follow(course_of(compiler, move.technique, move.side), motion).outcome == "other"


def _hinted(hint: Hint, motion: Motion, hidden: np.ndarray, compiler: Compiler) -> list[KeyPose]:
    """A sequence is matched in order. One technique, or a few that cannot be, is looked for where a limb is lost."""
    names = list(dict.fromkeys(move.technique for move in hint.moves))
    if len(names) > 1 or names[0] not in posed_techniques(compiler):
        keys = expectation.in_order(plan_of(compiler, hint.moves), motion)
        if keys or len(names) > _FEW or not set(names) <= set(posed_techniques(compiler)):
            return keys
    sides = {name: {move.side for move in hint.moves if move.technique == name} for name in names}
    return [
        key
        for name, said in sides.items()
        for key in expectation.in_gaps(compiler, name, said.pop() if len(said) == 1 else None, motion, hidden)
    ]


def _names(moves: list[Move], compiler: Compiler) -> str:
    names = list(dict.fromkeys(compiler.entries[move.technique].name for move in moves))
    return marked("{names} and more").format(names=", ".join(names[:5])) if names[5:] else ", ".join(names)


def _noted(motion: Motion, note: str) -> Motion:
    return replace(motion, notes=(*motion.notes, note))
