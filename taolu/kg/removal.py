"""Take entries and edges out of a graph without changing the meaning of what stays."""

from collections import defaultdict
from collections.abc import Collection

from taolu.errors import InputError
from taolu.kg.takes import take_links
from taolu.ontology.graph import Graph, Link
from taolu.ontology.schema import schema

# A technique that lost its last style would hold for every style, and a rule that lost its lineage for every school.
_NEEDS_ONE = ("belongs_to", "taught_by_lineage", "judges")
# A technique that lost a cue or a key pose would be spotted where it is not.
_NEEDS_ALL = ("variant_of", "spotted_by", "has_key_pose", "culminates_in", "constrains")


def without_entries(graph: Graph, names: Collection[str], cascade: bool) -> Graph:
    """Remove entries with their edges, rules and recordings. Others that rest on them go only with `cascade`."""
    gone = _with_dependants(graph, names, (*_NEEDS_ONE, *_NEEDS_ALL))
    if not cascade and (others := sorted(gone - _with_dependants(graph, names, ["judges"]))):
        some = ", ".join(others[:5]) + (f" and {len(others) - 5} more" if len(others) > 5 else "")
        raise InputError(f"nothing was deleted, because others rest on it: {some}; --cascade deletes them too")
    takes = take_links(graph)
    gone |= {link.object for link in takes} - {link.object for link in takes if link.subject not in gone}
    rest = without_edges(graph, {link for link in graph.edges if link.subject in gone or link.object in gone})
    return Graph({name: entity for name, entity in graph.entities.items() if name not in gone}, rest.edges)


def _with_dependants(graph: Graph, names: Collection[str], relations: Collection[str]) -> set[str]:
    kinds = [*schema().classes["technique"], "rule", "lineage"]
    supports: dict[tuple[str, str], set[str]] = defaultdict(set)
    resting_on: dict[str, list[Link]] = defaultdict(list)
    for link in graph.edges:
        if link.relation in relations and graph.entities.get(link.subject, {}).get("kind") in kinds:
            supports[link[:2]].add(link.object)
            resting_on[link.object].append(link)
    gone, waiting = set(names), list(names)
    while waiting:
        for link in resting_on[waiting.pop()]:
            if link.subject not in gone and (link.relation in _NEEDS_ALL or supports[link[:2]] <= gone):
                gone.add(link.subject)
                waiting.append(link.subject)
    return gone


def without_edges(graph: Graph, links: Collection[Link]) -> Graph:
    return Graph(graph.entities, {link: edge for link, edge in graph.edges.items() if link not in links})
