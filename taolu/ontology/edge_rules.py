"""The rules that a technique gets through its edges. Each keeps the edge that it came from."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from taolu.language import marked
from taolu.ontology.catalogue import Catalogue
from taolu.ontology.edges import AlignmentEdge, ChainEdge, PrerequisiteEdge, PrincipleEdge, StartEdge
from taolu.ontology.entries import Action, BodyPart, Named, Quantity, Rule
from taolu.ontology.graph import Link
from taolu.ontology.translations import Mention, Phrase, phrased
from taolu.ontology.vocabulary import on_other_side

_STARTS = marked("Starts from the {first}")
_START_LAG = marked("Start of the {second} after the {first}")
_START_ADVICE = marked("Start from the {first}, and let the {second} follow.")
_DRIVES = marked("chain|{first} before {second}")
_PEAK_LAG = marked("Peak speed of the {second} after the {first}")
_DRIVE_ADVICE = marked("Let the {first} come first and drive the {second}.")
_OFF_LINE = marked("Distance of the {first} from the line of the {second}")
# An alignment's name and its advice, by the direction along which it is measured.
_ALIGNED = {
    None: (
        marked("{first} and {second} one above the other"),
        marked("Bring the {first} and the {second} into line, one above the other."),
    ),
    "up": (
        marked("{first} and {second} at one height"),
        marked("Bring the {first} and the {second} into line, at one height."),
    ),
}
_IN_ONE_PLANE = (
    marked("{first} and {second} in one upright plane"),
    marked("Bring the {first} and the {second} into line, in one upright plane."),
)


def judging(catalogue: Catalogue, names: list[str]) -> list[Rule]:
    """The rules that judge any of these entries."""
    links = {link.subject: link for name in names for link in catalogue.incoming(name, "judges")}
    rules = {link: catalogue.get(Rule, name) for name, link in links.items()}
    return [rule.model_copy(update={"edge": link}) for link, rule in rules.items() if rule]


class EdgeRules:
    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue

    def of(self, technique: str, with_leg: bool) -> list[Rule]:
        """Of two rules with one id and side, the nearer to the technique is kept."""
        inherited = partial(self.catalogue.inherited, technique)
        found = [
            *judging(self.catalogue, self.catalogue.ancestry(technique)),
            *self._starts(inherited("initiates_with"), with_leg),
            *self._chain(inherited("generates_force_through")),
            *self._alignments(inherited("maintains_alignment_between")),
            *self._principles(inherited("embodies_principle")),
            *self._carried(self.catalogue.incoming(technique, "is_prerequisite_for")),
        ]
        rules: dict[tuple[str, str], Rule] = {}
        for rule in filter(None, found):
            rules.setdefault((rule.id, rule.side), rule)
        return list(rules.values())

    def _checked(self, links: list[Link], model: type[Any]) -> list[tuple[Link, Any]]:
        edges = [(link, self.catalogue.edges[link]) for link in links]
        return [(link, edge) for link, edge in edges if isinstance(edge, model) and edge.checked]

    def _own_rule(self, link: Link, **properties: Any) -> Rule | None:
        own = {"id": link.title, "kind": "rule", "origin": self.catalogue.edges[link].origin, "edge": link}
        return self.catalogue.make(Rule, link.title, own | properties)

    def _changed(self, rule: Rule, link: Link, **changes: Any) -> Rule | None:
        changes = {key: value for key, value in changes.items() if value is not None}
        if changes.keys() & {"min", "max"}:
            changes |= {"basis": "ours", "origin": self.catalogue.edges[link].origin}
        return self.catalogue.make(Rule, link.title, dict(rule) | changes | {"edge": link})

    def _starts(self, links: list[Link], with_leg: bool) -> Iterator[Rule | None]:
        for link, edge in self._checked(links, StartEdge):
            follower = self.catalogue.entries.get(edge.before) if edge.before else _tip(with_leg)
            if not isinstance(follower, BodyPart | Action):
                self.catalogue.leave_out(link, f"its `before`, {edge.before}, is no body part or action")
                continue
            first, second = _speed(self.catalogue.entries[link.object], edge.side), _speed(follower, edge.before_side)
            if first and second and first.id != second.id:
                name = Phrase(_STARTS, Mention(self.catalogue.entries[link.object]), Mention(follower))
                yield self._own_rule(
                    link,
                    quantity=_lag("onset_lag", _START_LAG, first, second),
                    min=-edge.tie,
                    **phrased(name=name, too_low=Phrase(_START_ADVICE, Mention(first), Mention(second))),
                )

    def _chain(self, links: list[Link]) -> Iterator[Rule | None]:
        """An edge with no place in the order, or with nothing to measure, is no link of the chain."""
        speeds = [
            (link, edge, speed)
            for link, edge in self._checked(links, ChainEdge)
            if link.at and (speed := _speed(self.catalogue.entries[link.object], edge.side))
        ]
        for (earlier, _, first), (link, edge, second) in zip(speeds, speeds[1:], strict=False):
            driver, driven = (self.catalogue.entries[each.object] for each in (earlier, link))
            name = Phrase(_DRIVES, Mention(driver, opens=True), Mention(driven))
            yield self._own_rule(
                link,
                quantity=_lag("peak_lag", _PEAK_LAG, first, second),
                min=-edge.tie,
                **phrased(name=name, too_low=Phrase(_DRIVE_ADVICE, Mention(first), Mention(second))),
            )

    def _alignments(self, links: list[Link]) -> Iterator[Rule | None]:
        for link, edge in self._checked(links, AlignmentEdge):
            if edge.partner is None:
                continue
            part, partner = (self.catalogue.get(BodyPart, name) for name in (link.object, edge.partner))
            if not (part and part.point and partner and partner.point):
                self.catalogue.leave_out(link, "both it and its `partner` must be body parts with a `point`")
                continue
            points = [on_other_side(partner.point) if edge.across else partner.point, part.point]
            first, second = _in_words(part, points[1:]), _in_words(partner, points[:1])
            name_form, advice_form = _ALIGNED.get(edge.along, _IN_ONE_PLANE)
            name = Phrase(name_form, Mention(part, opens=True), Mention(partner))
            advice = Phrase(advice_form, first, second)
            quantity = Quantity(
                id=f"{points} {edge.along}",
                kind="quantity",
                **phrased(name=Phrase(_OFF_LINE, first, second)),
                measure="offset" if edge.along else "level_distance",
                points=points,
                along=edge.along,
                unit="leg lengths",
            )
            yield self._own_rule(
                link,
                quantity=quantity,
                min=-edge.within if edge.along else None,
                max=edge.within,
                **phrased(name=name, too_low=advice, too_high=advice),
                side=edge.side,
            )

    def _principles(self, links: list[Link]) -> Iterator[Rule | None]:
        for link, edge in self._checked(links, PrincipleEdge):
            for rule in judging(self.catalogue, [link.object]):
                principles = tuple({p.id: p for p in (self.catalogue.entries[link.object], *rule.principles)}.values())
                yield self._changed(rule, link, principles=principles, min=edge.min, max=edge.max, side=edge.side)

    def _carried(self, links: list[Link]) -> Iterator[Rule | None]:
        for link, edge in self._checked(links, PrerequisiteEdge):
            line = self.catalogue.ancestry(link.subject) if edge.carries else []
            own = {rule.id: rule for rule in judging(self.catalogue, line)}
            for name in edge.carries:
                if name in own:
                    yield self._changed(own[name], link, side=edge.side)
                else:
                    self.catalogue.problems.append(f"{link.title}: it carries {name}, no rule of {link.subject}")


def _tip(with_leg: bool) -> BodyPart:
    name, point = (marked("foot"), "lead_ankle") if with_leg else (marked("hand"), "lead_wrist")
    return BodyPart(id=name, kind="body_part", name=name, point=point)


def _in_words(entry: Named, points: list[str]) -> Mention:
    role = points[0].partition("_")[0]
    one_side = role in ("lead", "other") and all(point.startswith(role) for point in points)
    return Mention(entry, f"{{{role}}}" if one_side and entry.kind == "body_part" else "")


def _speed(entry: Named, side: str) -> Quantity | None:
    if isinstance(entry, BodyPart) and entry.point:
        measure, points, unit = "speed", [entry.point], "leg lengths/s"
    elif isinstance(entry, Action) and entry.measure and entry.unit:
        measure, points, unit = entry.measure, entry.points, entry.unit
    else:
        return None
    points = [on_other_side(point) for point in points] if side == "other" else points
    words = phrased(name=_in_words(entry, points))
    return Quantity(id=f"{measure} {points}", kind="quantity", measure=measure, points=points, unit=unit, **words)


def _lag(measure: str, form: str, first: Quantity, second: Quantity) -> Quantity:
    return Quantity(
        id=f"{measure} {first.id} {second.id}",
        kind="quantity",
        **phrased(name=Phrase(form, Mention(first), Mention(second))),
        measure=measure,
        points=first.points + second.points,
        unit="% of the move",
        between=(first, second),
    )
