"""How far values are from keeping a rule, with a gradient: what the knowledge loss brings to nothing."""

from torch import Tensor

from taolu.ontology.entries import Bounded
from taolu.ontology.vocabulary import UNITS


def shortfall(bounds: Bounded, values: Tensor, clearance: float = 0) -> Tensor:
    """0 when `clearance` inside the limits, in the quantity's unit, and 1 where the report's closeness falls to 0."""
    clearance = min(clearance, (bounds.high - bounds.low) / 2)
    outside = (bounds.low + clearance - values).relu() + (values - bounds.high + clearance).relu()
    return outside / UNITS[bounds.quantity.unit].far
