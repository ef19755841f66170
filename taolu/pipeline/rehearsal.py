"""Perform the graph's techniques from their key poses, to see them and to try their definitions and rules."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from taolu.errors import InputError
from taolu.motion.skeleton import SIDES
from taolu.ontology.compiler import compiled
from taolu.ontology.entries import Named, Rule
from taolu.ontology.graph import Graph
from taolu.ontology.grounds import SURE_TO_FAIL
from taolu.ontology.judging import Check, judge
from taolu.ontology.readings import Readings
from taolu.ontology.schema import schema
from taolu.ontology.segment import Segment
from taolu.ontology.syllabus import syllabus_of
from taolu.ontology.technique import Technique
from taolu.pipeline.pose_sheets import write_sheets
from taolu.recognizer.timeline import spot
from taolu.report.contact_sheet import Strip
from taolu.synthetic.choreography import from_rest, key_poses
from taolu.synthetic.exact import exact_motion
from taolu.synthetic.faults import faulty_performances
from taolu.synthetic.poser import KeyPose, perform

FPS = 30


class Rehearsal:
    """The entries of one style that have key poses, or whose parts all have."""

    def __init__(self, graph: Graph, style: str | None) -> None:
        self.compiler = compiled(graph)
        self.syllabus = syllabus_of(self.compiler, style)
        self.techniques = {technique.id: technique for technique in self.syllabus.techniques}
        own = self.syllabus.style.id if self.syllabus.style else None
        self.entries = [
            entry
            for entry in self.compiler.of_kind(*schema().classes["technique"])
            if entry.id in self.techniques
            or own in self.compiler.styles_of(entry.id)
            and self.compiler.performance(entry.id)
        ]
        members = tuple(
            f"{link.subject}{end}" for link in self.compiler.incoming(own or "", "belongs_to") for end in ": "
        )
        self.problems = [problem for problem in self.syllabus.problems if problem.startswith(members)]
        self._can_fail: set[tuple[str, float, float]] = set()

    def draw(self, entries: Sequence[Named], folder: Path) -> list[Path]:
        """Write contact sheets, and return their files."""
        titled = [(" | ".join(filter(None, (entry.romanised, entry.name))), entry) for entry in entries]
        strips = [
            Strip(title, self.compiler.performance(entry.id)) for title, entry in titled if entry.kind != "routine"
        ]
        strips = [strip for strip in strips if strip.steps]
        if not strips:
            raise InputError("there are no key poses to draw")
        stem = "".join(filter(str.isalnum, self.syllabus.style.id)) if self.syllabus.style else "shared"
        return write_sheets(strips, folder, stem)

    def watch(self, poses: Sequence[KeyPose], lineage_chosen: bool = False) -> tuple[list[Segment], list[Check]]:
        readings = Readings(exact_motion(perform(poses, FPS), FPS))
        segments = spot(self.syllabus.techniques, readings)
        return segments, judge(segments, readings, lineage_chosen)

    def good(self, name: str) -> list[KeyPose]:
        return key_poses(from_rest(self.compiler.performance(name)))

    def faulty(self, technique: Technique, rule: Rule, size: float = 1) -> list[KeyPose] | None:
        """A performance that is still taken for the technique, and that fails the rule."""
        for poses in faulty_performances(technique, rule, size):
            segments, checks = self.watch(poses, lineage_chosen=True)
            named = any(segment.technique is technique for segment in segments)
            if named and any(check.rule.id == rule.id and check.verdict == "fail" for check in checks):
                return poses
        return None

    def flaws(self, name: str) -> Iterator[str]:
        """What goes wrong when an entry is performed well, and with a fault against each of its rules."""
        if not self.compiler.performance(name):
            yield "it has no key poses to perform"
            return
        segments, checks = self.watch(self.good(name))
        for check in checks:
            own = check.segment.technique.id == name
            if check.verdict == "fail" or (own and check.verdict != "pass" and not check.rule.lineages):
                yield _described(check)
        if name not in self.techniques:
            yield from self._missed_parts(name, segments)
            return
        technique = self.techniques[name]
        found = [each for each in segments if each.technique is technique and each.side in (SIDES[0], None)]
        if not found:
            seen = ", ".join(f"{each.technique.id} ({each.side})" for each in segments) or "nothing"
            yield f"performed well, it is not spotted with the left leading; found: {seen}"
        elif (confidence := max(each.confidence for each in found)) < SURE_TO_FAIL:
            yield f"performed well, it is too like another technique, or too near a cue's limit ({confidence:.2f})"
        else:
            for rule in technique.rules:
                if (key := (rule.id, rule.low, rule.high)) in self._can_fail or self.faulty(technique, rule):
                    self._can_fail.add(key)
                else:
                    yield f"no planted fault fails {rule.id} and leaves the technique recognisable"

    def _parts(self, name: str) -> Iterator[str]:
        for link in self.compiler.outgoing(name, "has_component"):
            if link.object in self.techniques:
                yield link.object
            elif not self.compiler.outgoing(link.object, "has_key_pose"):
                yield from self._parts(link.object)

    def _missed_parts(self, name: str, segments: list[Segment]) -> Iterator[str]:
        ahead = [segment.technique.id for segment in sorted(segments, key=lambda each: each.focus)]
        parts = [] if self.compiler.outgoing(name, "has_key_pose") else list(self._parts(name))
        for number, part in enumerate(parts, 1):
            if part not in ahead:
                yield f"its part {number}, {part}, is not spotted in its turn"
                return
            ahead = ahead[ahead.index(part) + 1 :]


def _described(check: Check) -> str:
    taken, rule = check.measurement, check.rule
    value = check.advice if taken.value is None else f"{taken.value:.3g} ± {taken.margin:.2g} {rule.quantity.unit}"
    where = f"{check.segment.technique.id} ({check.side or 'no side'}) at {check.segment.focus / FPS:.1f} s"
    limits = " and ".join(f"{key} {limit:g}" for key, limit in rule if key in ("min", "max") and limit is not None)
    return f"its own key poses get {check.verdict} from {rule.id} on {where}: {value}, against {limits}"
