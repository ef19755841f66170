"""A few entries that stand in for the shipped knowledge, and ways to change a graph."""

import yaml

from taolu.ontology.graph import Graph, Link

SCHOOL = """
origin: model-labelled
source:
  book: {name: A book}
body_part:
  foot: {name: Foot}
  hip: {name: Hip}
  waist: {name: Waist}
  fist: {name: Fist}
quantity:
  gap: {name: Gap, measure: distance, points: [lead_knee, other_knee], unit: cm}
  bend: {name: Bend, measure: flexion, points: [lead_hip, lead_knee, lead_ankle], unit: deg}
stance:
  low: {name: Low stance, native: 低步, limb: legs, shared: true, spotted_by: [{to: bend, min: 20}]}
punch:
  jab: {name: Jab, generates_force_through: [foot, waist, fist]}
rule:
  wide:
    name: Knees apart
    judges: low
    constrains: gap
    min: 30
    too_low: Open the knees.
    basis: source-number
    documented_in: book
"""
CUE = Link("low", "spotted_by", "bend")


def ship(store, folder, *changes):
    """Make the school, with some changes, the store's shipped knowledge. A change is (kind, id, properties or None)."""
    content = yaml.safe_load(SCHOOL)
    for kind, name, properties in changes:
        entry = content.setdefault(kind, {}).pop(name, {})
        if properties is not None:
            content[kind][name] = {key: value for key, value in (entry | properties).items() if value is not None}
    store.seed_files = [folder / "school.yaml"]
    store.seed_files[0].write_text(yaml.safe_dump(content))
    return store.load()


def setting(key, **properties):
    def change(graph):
        entries = graph.edges if isinstance(key, Link) else graph.entities
        entries[key] = entries.get(key, {}) | properties
        return graph

    return change


def deleting(key):
    """An edge, or an entity with its edges."""
    return lambda graph: Graph(
        {name: entity for name, entity in graph.entities.items() if name != key},
        {link: edge for link, edge in graph.edges.items() if key not in (link, link.subject, link.object)},
    )


def curate(store, *changes):
    return [store.edit(change, "A change") for change in changes][-1]


def targets(graph, subject, relation):
    links = [link for link in graph.edges if link[:2] == (subject, relation)]
    return [link.object for link in sorted(links, key=lambda link: (link.at, link.object))]
