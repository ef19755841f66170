"""Put together each technique from its own entry, what it is a variant of, and its edges."""

from collections.abc import Callable
from functools import cached_property
from itertools import pairwise
from typing import Any

from taolu.memory import collector_paused
from taolu.ontology.catalogue import Catalogue
from taolu.ontology.edge_rules import EdgeRules, judging
from taolu.ontology.edges import ComponentEdge, KeyPoseEdge
from taolu.ontology.entries import Quantity, Source
from taolu.ontology.graph import Graph, Link
from taolu.ontology.key_poses import ArmPose, LegPose, Part, Reach, Stand, Step, Timing
from taolu.ontology.schema import schema
from taolu.ontology.shaping import drives, fills_one_leg, weight_shifted, wound_up
from taolu.ontology.technique import Cue, Technique

# Without one of these edges a technique would be found more widely than was meant.
_DEFINING = ("spotted_by", "has_key_pose", "culminates_in", "variant_of", "taught_by_lineage")
_INHERITED = {"limb", "sided", "min_seconds", "lookback", "held_within", "flowing", "martial"}
_MOST_STEPS = 2000


class Compiler(Catalogue):
    @cached_property
    def techniques(self) -> dict[str, Technique]:
        """Those that can be spotted."""
        made = [self._technique(entry.id) for entry in self.of_kind(*schema().classes["technique"])]
        kept: dict[str, Technique] = {}
        defined: dict[tuple, str] = {}
        for technique in sorted(filter(None, made), key=lambda each: each.origin != "model-labelled"):
            cues = frozenset((cue.quantity.id, cue.at, cue.min, cue.max) for cue in technique.cues)
            definition = (technique.limb, cues, tuple(technique.steps) if technique.by_pose else ())
            lineages = frozenset(link.object for link in self.outgoing(technique.id, "taught_by_lineage"))
            twins = {defined.setdefault((s, lineages, definition), technique.id) for s in self.styles_of(technique.id)}
            if twins - {technique.id}:
                self.problems.append(f"{technique.id}: nothing tells it from {min(twins - {technique.id})}")
            else:
                kept[technique.id] = technique
        self._name_idle_rules({rule.id for technique in kept.values() for rule in technique.rules})
        for name, technique in kept.items():
            serves_others = self.incoming(name, "variant_of") or self.incoming(name, "has_component")
            if not (technique.shared or self.styles_of(name) or serves_others):
                self.problems.append(f"{name}: no job looks for it, because it belongs to no style")
        return dict(sorted(kept.items()))

    @cached_property
    def _one_legged(self) -> set[str]:
        """The principles that want most of the weight on one foot."""
        embodied = {link.object for link in self.edges if link.relation == "embodies_principle"}
        return {principle for principle in embodied if fills_one_leg(self, principle)}

    def _name_idle_rules(self, applied: set[str]) -> None:
        for rule in self.of_kind("rule"):
            judged = self.targets(rule.id, "judges")
            if rule.id not in applied and all(each.kind != "principle" for each in judged):
                cause = f"{judged[0].id} is not looked for; that takes a `limb`, and key poses or cues"
                self.problems.append(f"{rule.id}: it is never checked, because {cause}")

    def performance(self, name: str) -> list[Step]:
        """A technique's key poses, or else those of its parts in turn. Empty if any part has none."""
        return [step for part in self.parts(name) for step in part.steps]

    def parts(self, name: str, is_known: Callable[[str], object] = lambda _: False, depth: int = 0) -> list[Part]:
        """The techniques that make up a performance. One that `is_known` in another way needs no key poses."""
        if (steps := self._steps(name)) or is_known(name):
            return [Part(name, False, steps)]
        parts: list[Part] = []
        for link in self.outgoing(name, "has_component") if depth < 8 else []:
            edge, own = self.edges[link], self.parts(link.object, is_known, depth + 1)
            is_long = sum(len(part.steps) or 1 for part in parts) > _MOST_STEPS
            if not own or is_long or not isinstance(edge, ComponentEdge):
                return []
            own = [part.mirrored() if edge.opposite else part for part in own]
            steps = [step for step in own[0].steps if not parts or step.phase != "ready"]
            turned = [step.model_copy(update={"turn": step.turn + edge.turn}) for step in steps[:1]]
            parts += [own[0]._replace(steps=turned + steps[1:], turn=own[0].turn + edge.turn), *own[1:]]
        return parts

    def follows(self, name: str) -> frozenset[str]:
        """The techniques that flow into it, or that come just before it in a routine."""
        before = {link.subject for link in self.incoming(name, "transitions_to")}
        for whole in {link.subject for link in self.incoming(name, "has_component")}:
            parts = [link.object for link in self.outgoing(whole, "has_component")]
            before |= {first for first, second in pairwise(parts) if second == name}
        return frozenset(before)

    def _technique(self, name: str) -> Technique | None:
        line = self.ancestry(name)
        # A variant's cue replaces the inherited one on the same quantity.
        links = {(link.object, link.at): link for each in line for link in self.outgoing(each, "spotted_by")}
        cues, steps = [self._cue(link) for link in links.values()], self._steps(name)
        if any((each, relation) in self.lost for each in line for relation in _DEFINING):
            self.problems.append(f"{name}: it is not looked for, because part of its definition is broken")
            return None
        inherited = {
            key: value for each in line for key, value in self.graph.entities[each].items() if key in _INHERITED
        }
        if not cues and not (steps and inherited.get("limb")) or self._only_names_its_parent(line):
            return None
        judged = judging(self, [link.subject for link in self.incoming(name, "variant_of")])
        plain = [rule for rule in judged if not rule.at and not rule.quantity.is_span]
        linked = {
            "id": name,
            "cues": cues,
            "steps": steps,
            "focus": next(filter(None, (self.first(Quantity, each, "culminates_in") for each in line[::-1])), None),
            "rules": EdgeRules(self).of(name, with_leg=inherited.get("limb") in ("leg", "legs")),
            "measured": list({rule.quantity.id: (rule.quantity, rule.side == "both") for rule in plain}.values()),
            "parts": frozenset(link.object for each in line for link in self.outgoing(each, "has_component")),
            "follows": self.follows(name),
            "source": self.first(Source, name, "documented_in"),
        }
        return self.make(Technique, name, self.graph.entities[name] | inherited | linked)

    def _only_names_its_parent(self, line: list[str]) -> bool:
        """Whether it is a variant, within one style, that says nothing of how it differs."""
        own = self.outgoing(line[-1], "spotted_by") or self.outgoing(line[-1], "has_key_pose")
        return not own and any(self.styles_of(parent) & self.styles_of(line[-1]) for parent in line[:-1])

    def _cue(self, link: Link) -> Cue | None:
        own = self.edges[link].model_dump(include={"min", "max", "may_guess"})
        cue = self.make(Cue, link.title, own | {"quantity": self.entries[link.object], "at": link.at})
        if cue is None:
            self.leave_out(link, None)
        return cue

    def _steps(self, technique: str) -> list[Step]:
        links, arms = self.inherited(technique, "has_key_pose"), [Reach(), Reach()]
        parts: list[dict[str, Any]] = []
        for link in links:
            edge, legs = self.edges[link], self.get(LegPose, link.object)
            assert isinstance(edge, KeyPoseEdge) and legs
            for side, (name, hand) in enumerate([(edge.lead_arm, edge.lead_hand), (edge.other_arm, edge.other_hand)]):
                arm = self.get(ArmPose, name) if name else arms[side]
                if arm is None:
                    self.leave_out(link, f"there is no sound arm pose {name}")
                    return []
                arms[side] = Reach.model_validate(_fields(arm, Reach) | {"hand": hand or arm.hand})
            stand = Stand(**_fields(legs, Stand) | _fields(edge, Stand))
            parts.append(_fields(edge, Timing) | {"stand": stand, "arms": tuple(arms)})
        if not links or links[0][:2] in self.lost:
            return []
        unphased = [part for part in parts if not part.get("phase")]
        if all(part.get("phase") != "execution" for part in parts):
            if not unphased:
                self.leave_out(links[-1], "none of the key poses is the execution")
                return []
            unphased[-1]["phase"] = "execution"
        steps = [Step.model_validate(part | {"phase": part.get("phase") or "preparation"}) for part in parts]
        if any(link.object in self._one_legged for link in self.inherited(technique, "embodies_principle")):
            steps = weight_shifted(steps)
        return wound_up(steps, drives(self, self.inherited(technique, "generates_force_through")))


def _fields(entry: Any, model: type[Stand | Reach | Timing]) -> dict[str, Any]:
    """Those of a model's fields that the entry sets."""
    return {key: getattr(entry, key) for key in entry.model_fields_set & model.model_fields.keys()}


_last: dict[str, Compiler] = {}


@collector_paused()
def compiled(graph: Graph) -> Compiler:
    """A run of jobs loads the same graph again and again, so the last one's compiler is kept."""
    if (compiler := _last.get(graph.hash)) is None:
        compiler = Compiler(graph)
        compiler.techniques  # noqa: B018 - some faults show only when a technique is put together
        _last.clear()
        _last[graph.hash] = compiler
    return compiler
