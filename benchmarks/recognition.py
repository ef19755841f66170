"""What the graph's descriptions and transitions add to recognition.

python -m benchmarks.recognition

The referee's recognition.py measures accuracy on real recordings. All motion here is made from the graph.
"""

from unittest.mock import patch

import numpy as np

from benchmarks.common import parser_of, shipped_compiler
from taolu.ontology.compiler import Compiler
from taolu.ontology.readings import Readings
from taolu.ontology.syllabus import syllabus_of
from taolu.recognizer import among, postures
from taolu.recognizer.exemplars import definition_of, performed
from taolu.recognizer.timeline import spot
from taolu.synthetic.choreography import from_rest, key_poses
from taolu.synthetic.exact import exact_motion
from taolu.synthetic.faults import FIELDS, nudged
from taolu.synthetic.poser import perform
from taolu.synthetic.renditions import FPS


def descriptions(compiler: Compiler, trials: int = 12, choices: int = 4) -> None:
    """Strikes and kicks of one style, whose own key poses are hidden and only used to perform them."""
    rng, right, styles = np.random.default_rng(0), [], ["shaolin", "choylifut", "wingchun", "karate"]
    for trial in range(trials):
        pool = syllabus_of(compiler, styles[trial % len(styles)]).techniques
        pool = [each.id for each in pool if each.kind in ("kick", "punch", "strike", "block") and each.description]
        names = rng.choice(pool, choices, replace=False).tolist()
        own, borrowed = [definition_of(compiler, name) for name in names], among.Definitions.borrowed
        with (
            patch.object(among.Definitions, "posed", lambda *_: []),
            patch.object(
                among.Definitions, "borrowed", lambda self, entry, _, own=own, lend=borrowed: lend(self, entry, own)
            ),
            patch.object(among.Spotter, "taught", lambda *_, **__: None),
        ):
            model, _ = among.model_among(names, compiler)
        for name, definition in zip(names, own, strict=True):
            given = model.chances(performed(*definition, 5, rng)).argmax(1)
            right += [model.meanings[number].label == name for number in given]
    print(f"From descriptions alone, among {choices}: {np.mean(right):.0%} of {len(right)}")


def transitions(compiler: Compiler, takes: int = 3) -> None:
    """Whole routines, performed badly."""
    rng, counts = np.random.default_rng(0), {postures.LIKELIER: [], 1: []}
    for routine in (each.id for each in compiler.of_kind("routine") if compiler.performance(each.id)):
        parts, wanted = [routine], set()
        while parts:
            wanted.add(part := parts.pop())
            parts += [link.object for link in compiler.outgoing(part, "has_component")]
        techniques = syllabus_of(compiler, min(compiler.styles_of(routine))).techniques
        for _ in range(takes):
            steps = [nudged(step, 0.8 * rng.normal(size=FIELDS)) for step in compiler.performance(routine)]
            readings = Readings(exact_motion(perform(key_poses(from_rest(steps)), FPS), FPS))
            for odds, named in counts.items():
                with patch.object(postures, "LIKELIER", odds):
                    named += [
                        each.technique.id in wanted for each in spot(techniques, readings) if each.technique.by_pose
                    ]
    for title, named in zip(("With", "Without"), counts.values(), strict=True):
        print(f"{title} transitions: {sum(named)} postures of the routine named, and {len(named) - sum(named)} others")


def main() -> None:
    parser_of(__doc__).parse_args()
    compiler = shipped_compiler()
    descriptions(compiler)
    transitions(compiler)


if __name__ == "__main__":
    main()
