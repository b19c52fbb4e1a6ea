"""From a picture's stored bytes to unit vectors, whose dot product says how alike two pictures are.

The scales are fixed, not taken from the pictures in hand, so a week with one campaign is measured like any
other. `python -m scripts.fit_metric` makes them.
"""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from imagespamd.model.exchange import Array

METRIC = Path(__file__).with_name("metric.npz")
STATISTICS, _CELLS = 23, 64  # an appearance starts with those, then two grids of these
_LOOKS_SHARE = 0.4


@cache
def _metric() -> dict[str, Array]:
    with np.load(METRIC) as arrays:
        return {name: array.astype(np.float32) for name, array in arrays.items()}


def unit(rows: Array) -> Array:
    return np.asarray(rows / np.linalg.norm(rows, axis=-1, keepdims=True).clip(1e-9), np.float32)


def appearance_values(appearances: Sequence[bytes]) -> Array:
    rows = np.frombuffer(b"".join(appearances), np.uint8).reshape(len(appearances), -1)
    statistics = rows[:, : 2 * STATISTICS].copy().view("<f2")
    grey, busy, colour = np.hsplit(rows[:, 2 * STATISTICS :].astype(np.float32), [_CELLS, 2 * _CELLS])
    cells = colour.reshape(len(rows), -1, 3)
    tint = cells.mean(1, keepdims=True)
    layouts = grey, busy, (cells - tint).reshape(colour.shape)
    return np.hstack([statistics, *map(_full_contrast, layouts), tint[:, 0]], dtype=np.float32)


def _full_contrast(cells: Array) -> Array:
    """Or else faint pictures would all look alike."""
    return np.asarray((cells - cells.mean(1, keepdims=True)) / (cells.std(1, keepdims=True) + 3))


def looks_values(looks: Sequence[bytes]) -> Array:
    rows = np.frombuffer(b"".join(looks), "<f2").reshape(len(looks), -1)
    return np.asarray(np.nan_to_num(rows), np.float32)


def _standard(name: str, values: Array) -> Array:
    return np.asarray((values - _metric()[f"{name}_mean"]) / _metric()[f"{name}_deviation"])


def subject_vectors(looks: Sequence[bytes]) -> Array:
    """Near when pictures are of one kind. For the learners."""
    return unit(_standard("looks", looks_values(looks)))


def _projected(name: str, values: Array) -> Array:
    return unit(_standard(name, values) @ _metric()[f"{name}_projection"])


def campaign_vectors(appearances: Sequence[bytes], looks: Sequence[bytes] | None) -> Array:
    """Near when pictures are variations of one: what a spammer alters is scaled down."""
    plain = _projected("appearance", appearance_values(appearances))
    if looks is None:
        return plain
    embedded = _projected("looks", looks_values(looks))
    return np.hstack([plain * (1 - _LOOKS_SHARE) ** 0.5, embedded * _LOOKS_SHARE**0.5])
