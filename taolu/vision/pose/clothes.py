"""The colours that a person wears, by which people are told apart."""

import numpy as np

from taolu.motion.skeleton import both

# Chest, belly, thighs and shins: the joints at each one's ends, and how far between them it starts and stops.
_PARTS = (
    ("shoulder", "hip", 0.1, 0.4),
    ("shoulder", "hip", 0.5, 0.8),
    ("hip", "knee", 0.2, 0.7),
    ("knee", "ankle", 0.1, 0.6),
)
_TOPS, _BOTTOMS = (np.array([both(str(part[end])) for part in _PARTS]) for end in (0, 1))
_ALONG = np.array([np.linspace(*part[2:], 4) for part in _PARTS])[:, None, :, None]
_INWARD = np.array([0.3, 0.3, 0, 0])[:, None, None, None]  # the trunk is read nearer its middle than its joints are


def read_clothes(crop: np.ndarray, points: np.ndarray) -> np.ndarray:
    """(4, 3) each part's RGB, NaN where unseen, from points in the crop's unit square. Both sides count alike."""
    spots = (1 - _ALONG) * points[_TOPS, None] + _ALONG * points[_BOTTOMS, None]
    spots = ((1 - _INWARD) * spots + _INWARD * spots[:, ::-1]).reshape(len(_PARTS), -1, 2)
    unseen = np.isnan(spots)
    cells = (np.where(unseen, 0, spots) * len(crop)).clip(0, len(crop) - 1).astype(int)
    colours = np.sort(crop[cells[..., 1], cells[..., 0]], axis=1)[:, 2:-2].mean(axis=1)
    colours[unseen.any(axis=(1, 2))] = np.nan
    return colours


def unlikeness(one: np.ndarray, other: np.ndarray) -> np.ndarray:
    """How far apart two sets of (..., 4, 3) clothes are in the parts that both show: 0 alike, 1 black and white."""
    apart = np.abs(one - other).max(axis=-1)
    return np.nansum(apart, axis=-1) / np.isfinite(apart).sum(axis=-1).clip(1)


def blended(one: np.ndarray, other: np.ndarray, share: float) -> np.ndarray:
    """A share of the way from one to the other; a part that only one shows is taken as it is."""
    mixed = one + share * (other - one)
    return np.where(np.isnan(mixed), np.fmax(one, other), mixed)
