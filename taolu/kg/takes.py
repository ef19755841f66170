"""Put the recordings that hold a motion into a graph, and list them."""

import hashlib
from dataclasses import dataclass

from taolu.kg.search import Index
from taolu.kg.views import Summary, summary_of
from taolu.ontology.graph import Graph, Link, Properties


@dataclass(frozen=True)
class Attached:
    """A technique's recording. `focus` is the second that shows it best, and `in_use` marks the newest."""

    id: str
    technique: Summary
    take: int
    seconds: float
    focus: float
    address: str | None
    in_use: bool


def holds_motion(entity: Properties) -> bool:
    return entity.get("kind") == "recording" and "motion" in entity


def take_links(graph: Graph) -> list[Link]:
    shown = (link for link in graph.edges if link.relation == "demonstrated_in")
    return [link for link in shown if holds_motion(graph.entities.get(link.object, {}))]


def take_id(technique: str, properties: Properties) -> str:
    """The same motion always gets the same id, so it is never held twice."""
    return f"{technique}.recording_{hashlib.sha256(properties['motion'].encode()).hexdigest()[:6]}"


def archive_title(recording_id: str) -> str:
    """How the graph names a recording in a school's archive. Its file's name could tell everybody whose it is."""
    return f"archived recording {recording_id}"


def archived_takes(graph: Graph) -> dict[str, str]:
    """The id of the archived recording that each entry was cut from, for those that were."""
    prefix = archive_title("")
    held = {name: str(entity.get("address")) for name, entity in graph.entities.items() if holds_motion(entity)}
    return {name: own.removeprefix(prefix).partition(",")[0] for name, own in held.items() if own.startswith(prefix)}


def takes_from(graph: Graph, title: str) -> list[str]:
    """The entries that were cut from one file."""
    held = {name: str(entity.get("address")) for name, entity in graph.entities.items() if holds_motion(entity)}
    return [name for name, address in held.items() if address.startswith(f"{title},")]


def with_take(graph: Graph, technique: str, properties: Properties) -> Graph:
    """As the technique's newest."""
    name = take_id(technique, properties)
    others = [link.object for link in take_links(graph) if link.subject == technique and link.object != name]
    numbers = [number for other in others if type(number := graph.entities[other].get("take", 1)) is int]
    take = 1 + max(numbers, default=0)
    entry = {"kind": "recording", "name": f"Take {take} of {graph.entities[technique]['name']}", "take": take}
    link, origin = Link(technique, "demonstrated_in", name), {"origin": "curator"}
    entities = graph.entities | {name: graph.entities.get(name, {}) | entry | properties | origin}
    return Graph(entities, {link: origin} | graph.edges)


def attached(index: Index, technique: str | None = None) -> list[Attached]:
    """Of a validated graph; each technique's newest comes last."""
    from taolu.ontology.packed_motion import FPS, unpacked

    entities = index.graph.entities
    links = [link for link in take_links(index.graph) if technique in (None, link.subject)]
    takes = sorted((link.subject, entities[link.object].get("take", 1), link.object) for link in links)
    newest = {owner: name for owner, _, name in takes}
    return [
        Attached(
            name,
            summary_of(owner, index),
            take,
            round((len(unpacked(entities[name]["motion"])) - 1) / FPS, 2),
            entities[name]["focus"],
            entities[name].get("address"),
            newest[owner] == name,
        )
        for owner, take, name in takes
    ]
