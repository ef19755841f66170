"""Validation takes longer than all the rest of a search, so its last results are kept beside the default store."""

import hashlib
import json
from contextlib import suppress
from functools import cache
from pathlib import Path

import taolu.ontology
from taolu.kg.sqlite import default_path
from taolu.ontology.graph import Graph, Link

# The shipped knowledge, which a test validates. Were this out of date, a first search would only be slower.
SOUND_HASH = "7738e59a8f4a5e04"
_MOST_KEPT = 20


def validated(graph: Graph) -> tuple[Graph, list[str]]:
    """The graph without its broken entries, and a line that names each of them."""
    if graph.hash == SOUND_HASH:
        return graph, []
    file, stamp = default_path().with_name("validations.json"), f"{graph.hash} {_validator_digest()}"
    kept = {}
    with suppress(OSError, ValueError, LookupError, TypeError):
        kept = dict(json.loads(file.read_bytes()))
        names, links, problems = kept[stamp]
        names, links = set(names), {Link(*link) for link in links}
        entities = {name: entity for name, entity in graph.entities.items() if name not in names}
        return Graph(entities, {link: edge for link, edge in graph.edges.items() if link not in links}), problems
    from taolu.ontology.validation import validate

    sound, problems = validate(graph)
    kept[stamp] = list(graph.entities.keys() - sound.entities), list(graph.edges.keys() - sound.edges), problems
    with suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(json.dumps(list(kept.items())[-_MOST_KEPT:]).encode())
    return sound, problems


@cache
def _validator_digest() -> str:
    files = sorted(filter(Path.is_file, Path(taolu.ontology.__file__).parent.iterdir()))
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:16]
