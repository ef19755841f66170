"""Whether a segment that a curator names, with careless times or a wrong name, is judged wrongly.

python -m benchmarks.naming_by_hand

Each technique is posed well, once, so every failure is a wrong verdict.
"""

import random
from collections import Counter, defaultdict

from benchmarks.common import parser_of
from taolu.ontology.readings import Readings
from taolu.ontology.yaml_files import SHIPPED_FILES, read_knowledge
from taolu.pipeline.rehearsal import Rehearsal
from taolu.recognizer.takes import take_of_motion
from taolu.recognizer.timeline import found_in, spot
from taolu.report.amending import Amended
from taolu.report.document import Amendment, Place
from tests.making import posed


def main() -> None:
    parser_of(__doc__).parse_args()
    graph, chance, counts = read_knowledge(SHIPPED_FILES), random.Random(0), defaultdict(Counter)
    for style in Rehearsal(graph, None).compiler.of_kind("style"):
        rehearsal = Rehearsal(graph, style.id)
        for name, technique in rehearsal.techniques.items():
            if not rehearsal.compiler.performance(name):
                continue
            motion = posed(rehearsal.good(name), uncertainty=0.005)
            readings = Readings(motion)
            spotted = spot(rehearsal.syllabus.techniques, readings)
            found = next((each for each in found_in(spotted, take_of_motion(motion)) if each.technique == name), None)
            if found is None:
                continue
            start, end, middle = found.phases.start, found.phases.end, (found.phases.start + found.phases.end) / 2
            others = [each.id for each in rehearsal.syllabus.techniques if each.limb == technique.limb]
            other = chance.choice([each for each in others if each != name] or [name])
            cases = {
                "the right name and times": (name, found.side, start, end),
                "0.5 s too much at each end, and no side": (name, None, max(0, start - 0.5), end + 0.5),
                "the first half alone": (name, found.side, start, middle),
                "the second half alone": (name, found.side, middle, end),
                "the rest before it": (name, found.side, 0, max(0.1, start - 0.1)),
                "the wrong side": (name, "right", start, end),
                "another technique of that limb": (other, None, start, end),
            }
            for case, (named, side, first, last) in cases.items():
                now = Place(technique=named, name=named, side=side, start=first, end=last)
                amendment = Amendment(id="1", action="add", by="", status="accepted", settled_by="", now=now)
                amended = Amended(spotted, [amendment], rehearsal.syllabus, readings)
                own = [check for check in amended.checks if amended.naming(check.segment)]
                counts[case].update([check.verdict for check in own] + ["segments"])
                if failed := [check.rule.id for check in own if check.verdict == "fail"]:
                    print(f"{name}, with {case}: {', '.join(failed)}")
    for case, count in counts.items():
        print(f"{case:42}", *(f"{count[key]:5} {key}" for key in ("segments", "pass", "fail", "cannot-tell")))


if __name__ == "__main__":
    main()
