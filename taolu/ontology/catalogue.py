"""A graph's entries, each checked against the schema. A broken one is left out and named."""

from collections import defaultdict
from difflib import get_close_matches
from graphlib import CycleError, TopologicalSorter
from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from taolu.ontology.edges import EDGE_MODELS, Edge
from taolu.ontology.entries import Action, BodyPart, Deduction, Named, Quantity, RecordingEntry, Rule, Source, Strict
from taolu.ontology.graph import UNREADABLE, Graph, Link
from taolu.ontology.key_poses import ArmPose, LegPose
from taolu.ontology.schema import schema
from taolu.ontology.technique import TechniqueEntry

M = TypeVar("M", bound=Strict)

_MODELS: dict[str, type[Named]] = {
    "source": Source,
    "recording": RecordingEntry,
    "deduction": Deduction,
    "quantity": Quantity,
    "body_part": BodyPart,
    "action": Action,
    "leg_pose": LegPose,
    "arm_pose": ArmPose,
}
_HIERARCHIES = ("is_prerequisite_for", "variant_of", "has_component", "refines_principle")
_PHASED = ("spotted_by",)


class Catalogue:
    """`lost` holds each (subject, relation) that had an edge left out."""

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self.problems: list[str] = []
        self.entries: dict[str, Named] = {}
        self.edges: dict[Link, Edge] = {}
        self.lost: set[tuple[str, str]] = set()
        self._outgoing: dict[tuple[str, str], list[Link]] = defaultdict(list)
        self._incoming: dict[tuple[str, str], list[Link]] = defaultdict(list)

        models = {
            kind: TechniqueEntry if group == "technique" else _MODELS.get(kind, Named)
            for group, members in schema().classes.items()
            for kind in members
        }
        kinds = {name: str(entity.get("kind")) for name, entity in sorted(graph.entities.items())}
        for name, kind in kinds.items():
            if UNREADABLE in graph.entities[name]:
                self._add_entry(Named, name, {})
            elif kind not in models:
                self.problems.append(f"{name}: its kind ({kind}) is not one of the schema's")
            elif kind != "rule":
                self._add_entry(models[kind], name, {})
        for link in sorted(graph.edges):
            self._add_edge(link, kinds)
        for relation in _HIERARCHIES:
            self._break_cycles(relation)
        for name, kind in kinds.items():
            if kind == "rule" and UNREADABLE not in graph.entities[name]:
                self._add_rule(name)
        for entry in self.entries.values():
            if isinstance(entry, Deduction):
                self.problems += [f"{entry.id}: {rule} is no rule" for rule in entry.rules if kinds.get(rule) != "rule"]

    def make(self, model: type[M], name: str, properties: dict[str, Any]) -> M | None:
        if UNREADABLE in properties:
            self.problems.append(f"{name}: {properties[UNREADABLE]}")
            return None
        try:
            return model.model_validate(properties)
        except ValidationError as error:
            self.problems.append(f"{name}: " + "; ".join(_cause(model, each) for each in error.errors()[:3]))
            return None

    def get(self, model: type[M], name: str | None) -> M | None:
        entry = self.entries.get(name or "")
        return entry if isinstance(entry, model) else None

    def of_kind(self, *kinds: str) -> list[Named]:
        return [entry for entry in self.entries.values() if entry.kind in kinds]

    def outgoing(self, subject: str, relation: str) -> list[Link]:
        links = self._outgoing.get((subject, relation), [])
        return (
            sorted(links, key=lambda link: float(link.at or "inf")) if schema().relations[relation].ordered else links
        )

    def incoming(self, target: str, relation: str) -> list[Link]:
        return self._incoming.get((target, relation), [])

    def targets(self, subject: str, relation: str) -> list[Named]:
        return [self.entries[link.object] for link in self.outgoing(subject, relation) if link.object in self.entries]

    def first(self, model: type[M], subject: str, relation: str) -> M | None:
        return next((entry for entry in self.targets(subject, relation) if isinstance(entry, model)), None)

    def ancestry(self, name: str) -> list[str]:
        """A technique and all that it is a variant of, the most general first."""
        line = [name]
        while parent := self.first(TechniqueEntry, line[0], "variant_of"):
            line.insert(0, parent.id)
        return line

    def inherited(self, name: str, relation: str) -> list[Link]:
        """A technique's own edges, or else those of the nearest that it is a variant of."""
        return next(filter(None, (self.outgoing(each, relation) for each in self.ancestry(name)[::-1])), [])

    def leave_out(self, link: Link, cause: str | None) -> None:
        if cause:
            self.problems.append(f"{link.title}: {cause}")
        self.lost.add((link.subject, link.relation))
        if self.edges.pop(link, None) is not None:
            self._outgoing[link.subject, link.relation].remove(link)
            self._incoming[link.object, link.relation].remove(link)

    def _add_entry(self, model: type[Named], name: str, linked: dict[str, Any]) -> None:
        if entry := self.make(model, name, self.graph.entities[name] | linked | {"id": name}):
            self.entries[name] = entry

    def _add_edge(self, link: Link, kinds: dict[str, str]) -> None:
        relation = schema().relations.get(link.relation)
        if relation is None:
            return self.leave_out(link, "the relation is unknown")
        for end, allowed in ((link.subject, relation.domain), (link.object, relation.range)):
            if end not in kinds:
                return self.leave_out(link, f"there is no {end}")
            if kinds[end] not in allowed:
                return self.leave_out(link, f"{end} is of the wrong kind ({kinds[end]}) for that end")
            if end not in self.entries and kinds[end] != "rule":
                return self.leave_out(link, None)  # the broken end has been named
        if link.at and relation.ordered and not link.at.replace(".", "", 1).isdecimal():
            return self.leave_out(link, "its `at` must be a number, its place in the order")
        if link.at and not relation.ordered and link.relation not in _PHASED:
            return self.leave_out(link, "this relation takes no `at`")
        edge = self.make(EDGE_MODELS.get(link.relation, Edge), link.title, self.graph.edges[link])
        if edge is None:
            return self.leave_out(link, None)
        self.edges[link] = edge
        self._outgoing[link.subject, link.relation].append(link)
        self._incoming[link.object, link.relation].append(link)
        return None

    def _break_cycles(self, relation: str) -> None:
        """Of each cycle, leave out the edges that were not shipped, or else all of them."""
        links = [link for link in self.edges if link.relation == relation]
        while True:
            order: TopologicalSorter[str] = TopologicalSorter()
            for link in links:
                order.add(link.object, link.subject)
            try:
                return order.prepare()
            except CycleError as error:
                cycle = error.args[1]
            pairs = set(zip(cycle, cycle[1:], strict=False))
            within = [link for link in links if (link.subject, link.object) in pairs]
            for link in [each for each in within if self.edges[each].origin != "model-labelled"] or within:
                self.leave_out(link, f"it closes a cycle: {' > '.join(cycle)}")
                links.remove(link)

    def styles_of(self, name: str) -> set[str]:
        return {link.object for link in self.outgoing(name, "belongs_to")}

    def _lineage_of_another_style(self, rule: str) -> str | None:
        styles = {style for judged in self.targets(rule, "judges") for style in self.styles_of(judged.id)}
        lineages = [lineage.id for lineage in self.targets(rule, "taught_by_lineage")]
        return next((lineage for lineage in lineages if styles and not styles & self.styles_of(lineage)), None)

    def _add_rule(self, name: str) -> None:
        quantities = self.targets(name, "constrains")
        if not quantities and not self.outgoing(name, "judges"):
            self.problems.append(f"{name}: it judges and constrains nothing; if it was to change a rule, check its id")
        elif not quantities:
            self.problems.append(f"{name}: the quantity that it constrains is missing or broken")
        elif len(quantities) > 1:
            self.problems.append(f"{name}: it constrains {len(quantities)} quantities, and must have one")
        elif (name, "taught_by_lineage") in self.lost:
            self.problems.append(f"{name}: its lineage is broken")
        elif not self.outgoing(name, "judges"):
            self.problems.append(f"{name}: it judges nothing")
        elif stranger := self._lineage_of_another_style(name):
            self.problems.append(f"{name}: {stranger} is no lineage of the style that it judges")
        else:
            linked = {
                "quantity": quantities[0],
                "source": self.first(Source, name, "documented_in"),
                "lineages": tuple(self.targets(name, "taught_by_lineage")),
                "principles": tuple(self.targets(name, "embodies_principle")),
            }
            self._add_entry(Rule, name, linked)


def _cause(model: type[Strict], error: ErrorDetails) -> str:
    cause = error["msg"].removeprefix("Value error, ")
    if error["type"] == "extra_forbidden":
        near = get_close_matches(str(error["loc"][0]), model.model_fields, 1)
        cause = "there is no such property " + (f"(is it {near[0]}?)" if near else "(docs/knowledge.md lists them)")
    return ": ".join([*map(str, error["loc"]), cause])
