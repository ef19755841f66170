"""Read the Martial Arts Ontology (github.com/EncodingActs/MAon), by the table in maon.yaml."""

import re
from collections import Counter, defaultdict
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import rdflib
from rdflib import OWL, RDF, Literal, URIRef
from rdflib.term import Node

from taolu.errors import InputError
from taolu.kg.search import Index
from taolu.ontology.graph import Graph, Link, Properties
from taolu.ontology.pack import Pack
from taolu.ontology.schema import read_yaml, schema

SOURCE_ID = "maon"
_ORIGIN = {"origin": "import"}


def is_maon(rdf: rdflib.Graph) -> bool:
    return any(str(term).startswith(_table()["namespace"]) for pair in rdf.subject_objects(RDF.type) for term in pair)


def from_maon(rdf: rdflib.Graph, known: Graph) -> Pack:
    """A pack that refers to the entries of `known` where the table says that they are the same thing."""
    if not is_maon(rdf):
        raise InputError("it uses neither taolu's vocabulary nor that of the Martial Arts Ontology")
    return _Mapper(rdf, known).pack


@cache
def _table() -> dict[str, Any]:
    return read_yaml(Path(__file__).with_name("maon.yaml"))


def _local(node: Node) -> str:
    """MAon has two namespaces, and puts `class:` before most of its classes' names."""
    return re.split("[/#]", str(node))[-1].removeprefix("class:")


def _natural_order(text: str) -> list[str]:
    return [part.zfill(12) if part.isdigit() else part for part in re.split(r"(\d+)", text)]


class _Mapper:
    def __init__(self, rdf: rdflib.Graph, known: Graph) -> None:
        self.rdf = rdf
        self.index = Index(known)
        self.pack = Pack()
        self.ids: dict[Node, str] = {}
        self.kinds: dict[Node, str] = {}
        self.left_out: dict[str, list[str]] = defaultdict(list)
        self.pack.add_entity(SOURCE_ID, {"kind": "source"} | _ORIGIN | _table()["source"])
        classes = set(rdf.subjects(RDF.type, OWL.Class))
        found = {node for node, kind in rdf.subject_objects(RDF.type) if kind == OWL.NamedIndividual or kind in classes}
        individuals = sorted((node for node in found if isinstance(node, URIRef)), key=str)
        for node in individuals:
            self._add_individual(node)
        self._add_edges(individuals)
        self._list_unmapped(bool(individuals))

    def _add_individual(self, node: Node) -> None:
        types = set(self.rdf.objects(node, RDF.type)) - {OWL.NamedIndividual}
        classes = sorted(_local(each) for each in types if isinstance(each, URIRef))
        if len(classes) < len(types):
            self.left_out["OWL restrictions on individuals"].append(_local(node))
        mapped = next((name for name in _table()["classes"] if name in classes), None)
        if mapped is None:
            self.left_out[f"individuals of {' and '.join(classes) or 'no class'}"].append(_local(node))
            return
        kind = self.kinds[node] = _table()["kinds"].get(_local(node), _table()["classes"][mapped])
        with suppress(KeyError, InputError):
            ours = self.index.find(_table()["same"][_local(node)], kind=kind)
            if not ours.startswith(f"{SOURCE_ID}."):
                self.ids[node] = ours
                return
        name = f"{SOURCE_ID}." + re.sub(r"\W+", "_", _local(node).lower()).strip("_")
        while name in self.pack.graph.entities:
            name += "_"
        self.ids[node] = name
        credit = {"iri": str(node), "notes": f"In MAon, of the class {mapped}."}
        self.pack.add_entity(name, {"kind": kind} | self._texts(node) | credit | _ORIGIN)
        if kind in schema().relations["documented_in"].domain:
            self.pack.add_edge(Link(name, "documented_in", SOURCE_ID), dict(_ORIGIN))

    def _texts(self, node: Node) -> Properties:
        said = defaultdict(list)
        for predicate, value in sorted(self.rdf.predicate_objects(node), key=lambda pair: str(pair[1])):
            if isinstance(value, Literal) and value.strip():
                said[_local(predicate)].append(value.strip())
        found = {key: [text for each in names for text in said[each]] for key, names in _table()["texts"].items()}
        texts: Properties = {key: values.pop(0) for key, values in found.items() if values and key != "aliases"}
        texts["name"] = texts.get("name", _local(node).rpartition(":")[2]).replace("_", " ")
        others = [text for key, values in found.items() if key != "description" for text in values]
        aliases = [text for text in dict.fromkeys(others) if text not in texts.values()]
        return texts | ({"aliases": aliases} if aliases else {})

    def _add_edges(self, individuals: list[URIRef]) -> None:
        texts = {"type", "label"}.union(*_table()["texts"].values())  # MAon's labels are variants of its ids
        links: dict[Link, str] = {}
        for subject in individuals:
            for predicate, target in sorted(self.rdf.predicate_objects(subject), key=str):
                if (name := _local(predicate)) in texts:
                    continue
                if link := self._link(subject, name, target):
                    links[link] = name
                else:
                    why = " whose ends our relations do not allow" if name in _table()["properties"] else ""
                    self.left_out[f"uses of {name}{why}"].append(f"{_local(subject)} to {_local(target)}")
        places: Counter[tuple[str, str]] = Counter()
        for link in sorted(links, key=lambda link: _natural_order(link.object)):
            edge = dict(_ORIGIN)
            if schema().relations[link.relation].ordered:
                if links[link] != _table()["numbered"]:
                    edge["notes"] = "MAon gives no order."
                places[link[:2]] += 1
                link = link._replace(at=str(places[link[:2]]))
            self.pack.add_edge(link, edge)

    def _link(self, subject: Node, name: str, target: Node) -> Link | None:
        for choice in _table()["properties"].get(name, ()):
            relation = choice.removeprefix("^")
            start, end = (subject, target) if choice == relation else (target, subject)
            allowed = schema().relations[relation]
            if start != end and self.kinds.get(start) in allowed.domain and self.kinds.get(end) in allowed.range:
                return Link(self.ids[start], relation, self.ids[end])
        return None

    def _list_unmapped(self, has_individuals: bool) -> None:
        lines = self.pack.unmapped
        if not has_individuals:
            lines.append("a file with only classes and properties adds nothing but its credit")
        for title, sort in (("classes", OWL.Class), ("properties", OWL.ObjectProperty)):
            declared = {_local(node) for node in self.rdf.subjects(RDF.type, sort) if isinstance(node, URIRef)}
            if missing := sorted(declared - _table()[title].keys()):
                lines.append(f"{len(missing)} of {len(declared)} {title}: {', '.join(missing)}")
        for what, cases in sorted(self.left_out.items()):
            lines.append(f"{what} ({len(cases)}): {', '.join(cases[:3])}{', ...' if len(cases) > 3 else ''}")
