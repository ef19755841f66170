"""How the answers to queries look in a terminal."""

from __future__ import annotations

from collections import defaultdict
from typing import TYPE_CHECKING

from taolu.cli.kg_lines import aligned, counted, in_words, legible, line, listed, names, show_some, titled

if TYPE_CHECKING:
    from taolu.kg.views import Counters, Edge, Entry, Found, Neighbours, RuleView, Source, Step

_MOST_LINES = 25
_SEE_ALL = "--all lists them"
_IN_THE_HEADING = ("kind", "name", "romanised", "native", "aliases", "description", "origin")
_WHOSE_NUMBER = {
    "source-number": "the source's number, with our tolerance",
    "source-words": "our number, for the source's words",
    "ours": "our own number, not a source's",
}
_SIDES = {"both": "on both sides", "other": "on the other side"}
_TIMES = {"before": "at some time before", "after": "at some time after"}


def show_found(found: list[Found], limit: int) -> None:
    if not found:
        line("Nothing was found.")
    elif found[0].match in ("typo", "description"):
        line("No name is spelled so. The nearest:")
    for text in aligned([(each.entry.id, each.entry.kind, names(each.entry) + _found_by(each)) for each in found]):
        line(text)
    if len(found) == limit:
        line("There may be more; raise --limit.")


def _found_by(found: Found) -> str:
    if found.match == "description":
        return ", by its description"
    entry = found.entry
    return "" if found.text in (entry.id, entry.name, entry.romanised, entry.native) else f", also {found.text}"


def show_entry(entry: Entry, everything: bool) -> None:
    properties, most = legible(entry.properties), None if everything else _MOST_LINES
    line(titled(entry.summary), bold=True)
    if properties.get("description"):
        line(properties["description"])
    facts = [("kind", entry.summary.kind)]
    facts += [("also called", ", ".join(properties["aliases"]))] if properties.get("aliases") else []
    facts += [("origin", properties.get("origin", "not recorded"))]
    facts += [("source", _cited(source)) for source in entry.sources] or [("source", "none cited")]
    if entry.spotted is not None:
        facts += [("in jobs", "looked for" if entry.spotted else "not looked for, so never judged")]
    facts += [(key, in_words(value)) for key, value in properties.items() if key not in _IN_THE_HEADING]
    line()
    for text in aligned(facts):
        line(f"  {text}")
    ruled = {rule.id for rule in entry.rules}
    outgoing = [edge for edge in entry.outgoing if edge.relation != "documented_in"]
    incoming = [edge for edge in entry.incoming if edge.relation != "judges" or edge.subject.id not in ruled]
    _show_edges(outgoing, incoming, properties.get("origin"), most)
    if entry.rules:
        line()
        line("Rules", bold=True)
    for rule in entry.rules:
        _show_rule(rule, entry.summary.id)


def _cited(source: Source) -> str:
    return source.name + (f" ({source.address})" if source.address else "") + f" [{source.id}]"


def _show_edges(outgoing: list[Edge], incoming: list[Edge], origin: str | None, most: int | None) -> None:
    groups = defaultdict(list)
    for edge in outgoing:
        groups[f"It {edge.meaning} ({edge.relation})"].append(titled(edge.object) + _details(edge, origin))
    for edge in incoming:
        groups[f"What {edge.meaning} it ({edge.relation})"].append(titled(edge.subject) + _details(edge, origin))
    if groups:
        line()
    for heading, lines in groups.items():
        line(heading, bold=True)
        show_some(lines, most, "  ", _SEE_ALL)


def _details(edge: Edge, usual_origin: str | None = None) -> str:
    own = {key: value for key, value in edge.properties.items() if (key, value) != ("origin", usual_origin)}
    details = listed(({"at": edge.at} if edge.at else {}) | own)
    return f"  {details}" if details else ""


def _show_rule(rule: RuleView, shown: str) -> None:
    edge = rule.edge
    how = "" if edge.object in ("", shown) else f", from {edge.object}"
    if edge.relation != "judges":
        how = f", through {edge.relation} {edge.object if edge.subject == shown else edge.subject}"
    # A rule that is made from an edge has no id of its own.
    line(f"  {rule.name}{'' if rule.id.startswith(' '.join(edge[:3])) else f' [{rule.id}]'}{how}")
    when = filter(None, [_limit(rule), _SIDES.get(rule.side), _TIMES.get(rule.at, rule.at)])
    line(f"    {rule.quantity}: {', '.join(when)}".replace("{lead}", "lead").replace("{other}", "other"))
    line(f"    Whose: {_WHOSE_NUMBER[rule.basis]}. Origin: {rule.origin}.")
    if rule.source:
        line(f"    Source: {rule.source.name}" + (f", code {rule.code}" if rule.code else ""))
    if rule.lineages:
        line(f"    Only for: {', '.join(map(titled, rule.lineages))}")
    if rule.remark:
        line(f"    Remark: {rule.remark}")


def _limit(rule: RuleView) -> str:
    if rule.min is None or rule.max is None:
        return f"at most {rule.max:g} {rule.unit}" if rule.min is None else f"at least {rule.min:g} {rule.unit}"
    return f"{rule.min:g} to {rule.max:g} {rule.unit}"


def show_neighbours(found: Neighbours, everything: bool) -> None:
    centre, *rings = found.rings
    line(titled(centre[0]), bold=True)
    if not rings:
        line("  Nothing is linked to it.")
    distance = {entry.id: hops for hops, ring in enumerate(found.rings) for entry in ring}
    ways = defaultdict(list)
    for edge in found.edges:
        for far, near in ((edge.subject, edge.object), (edge.object, edge.subject)):
            if distance[far.id] > distance[near.id]:
                ways[far.id].append(f"{edge.subject.id} {edge.relation} {edge.object.id}")
    for hops, ring in enumerate(rings, 1):
        line(f"{counted(hops, 'hop', 'hops')} away: {counted(len(ring), 'entry', 'entries')}", bold=True)
        lines = [f"{titled(entry)}: {_some_ways(ways[entry.id])}" for entry in ring]
        show_some(lines, None if everything else 2 * _MOST_LINES, "  ", _SEE_ALL)


def _some_ways(ways: list[str]) -> str:
    first, *others = dict.fromkeys(ways)
    return first + (f", and {counted(len(others), 'other way', 'other ways')}" if others else "")


def show_path(steps: list[Step]) -> None:
    places = {step.entry.id: place for place, step in enumerate(steps, 1)}
    for place, step in enumerate(steps, 1):
        after = ", ".join(map(str, sorted(places[need] for need in step.needs)))
        line(f"{place:{len(str(len(steps)))}}. {titled(step.entry)}" + (f", after {after}" if after else ""))
    if len(steps) == 1:
        line("The graph lists nothing to learn before it.")


def show_counters(counters: Counters) -> None:
    line(titled(counters.entry), bold=True)
    for heading, edges, ends in (
        ("It answers", counters.answers, [(edge.object, edge.subject) for edge in counters.answers]),
        ("It is answered by", counters.answered_by, [(edge.subject, edge.object) for edge in counters.answered_by]),
    ):
        line(heading, bold=True)
        for edge, (other, own) in zip(edges, ends, strict=True):
            general = f", as a form of {own.id}" if own.id != counters.entry.id else ""
            line(f"  {titled(other)}{general}{_details(edge)}")
        if not edges:
            line("  nothing that the graph lists")
