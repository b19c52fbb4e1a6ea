"""A picture in a few hundred bytes that owe nothing to the model: 23 statistics, and a coarse layout.

The statistics are in the four groups of Gao, Choudhary and Hua: colour, texture, shape and appearance. They
are taken from a thumbnail, since every picture pays for them. Nothing here can be read as text.
"""

import math

import cv2
import numpy as np

from imagespamd.model.exchange import Array
from imagespamd.reading.resident import shrink

SIDE = 64
_GRID, _COLOUR_GRID = 8, 4
_BINS = 32
_POWERS = ((np.arange(_BINS) + 0.5) / _BINS)[:, None] ** np.arange(1, 5)
_RING = ((0, 0), (0, 1), (0, 2), (1, 2), (2, 2), (2, 1), (2, 0), (1, 0))
_BITS = (1 << np.arange(8, dtype=np.uint8))[:, None, None]
_LEVELS = 8


def describe(pixels: Array) -> bytes:
    """The statistics as float16, then the layout as bytes."""
    small = shrink(pixels, SIDE, SIDE)
    grey = cv2.cvtColor(small, cv2.COLOR_RGB2GRAY)
    across, down = cv2.spatialGradient(grey)
    strength, direction = cv2.cartToPolar(across.astype(np.float32), down.astype(np.float32))
    statistics = [
        *_colour(small),
        _texture(grey),
        *_shape(grey, across, down, strength, direction),
        *_correlogram(grey),
    ]
    busy = cv2.convertScaleAbs(cv2.sqrt(_pooled(strength, _GRID)), alpha=8)
    layout = _pooled(grey, _GRID), busy, _pooled(small, _COLOUR_GRID)
    return b"".join(part.tobytes() for part in (np.array(statistics, "<f2"), *layout))


def _pooled(plane: Array, side: int) -> Array:
    return cv2.resize(plane, (side, side), interpolation=cv2.INTER_AREA)


def _entropy(counts: Array) -> float:
    shares = counts[counts > 0] / counts.sum()
    return -float(shares @ np.log2(shares))


def _colour(small: Array) -> list[float]:
    """The joint histogram's entropy; each channel's discreteness, mean, deviation, skewness and kurtosis."""
    found = [_entropy(cv2.calcHist([small], [0, 1, 2], None, [8] * 3, [0, 256] * 3))]
    shares = np.hstack(
        [cv2.calcHist([small], [each], None, [_BINS], [0, 256]).reshape(-1, 1) for each in range(3)]
    )
    shares = shares / SIDE**2
    steps = np.abs(shares[1:] - shares[:-1]).sum(0).tolist()
    for discreteness, (mean, second, third, fourth) in zip(steps, (shares.T @ _POWERS).tolist(), strict=True):
        variance = second - mean**2 + 1e-3  # a flat picture has none
        skewness = (third - 3 * mean * second + 2 * mean**3) / variance**1.5
        kurtosis = (fourth - 4 * mean * third + 6 * mean**2 * second - 3 * mean**4) / variance**2
        found += [discreteness, mean, math.sqrt(variance), math.asinh(skewness), math.asinh(kurtosis)]
    return found


def _texture(grey: Array) -> float:
    """The entropy of local binary patterns."""
    ring = np.array([grey[top : top + SIDE - 2, left : left + SIDE - 2] for top, left in _RING])
    patterns = ((ring > grey[1:-1, 1:-1]).view(np.uint8) * _BITS).sum(0, dtype=np.uint8)
    return _entropy(cv2.calcHist([patterns], [0], None, [256], [0, 256]))


def _shape(grey: Array, across: Array, down: Array, strength: Array, direction: Array) -> list[float]:
    """The gradients' entropy, low frequencies' energy over high ones', and the edges' number and length."""
    gradients = cv2.calcHist([strength, direction], [0, 1], None, [40, 8], [0, 1200, 0, 6.3])
    smooth = cv2.blur(grey, (5, 5))
    low, high = cv2.meanStdDev(smooth)[1].item(), cv2.norm(grey, smooth) / SIDE
    edges = cv2.Canny(across, down, 60, 160)
    count = cv2.connectedComponents(edges)[0] - 1
    length = cv2.countNonZero(edges) / max(1, count)
    return [_entropy(gradients), math.log((low + 1) / (high + 1)), math.log1p(count), math.log1p(length)]


def _correlogram(grey: Array) -> list[float]:
    """How widely, and how far to one side, the neighbours of each grey level spread."""
    pairs = cv2.calcHist([grey[:, 1:], grey[:, :-1]], [0, 1], None, [_LEVELS] * 2, [0, 256] * 2)
    totals = pairs.sum(1, keepdims=True) + 1
    levels = np.arange(_LEVELS, dtype=np.float32)
    offsets = levels - (pairs @ levels)[:, None] / totals
    spread = pairs / totals * offsets * offsets
    variances = spread.sum(1)
    return [
        math.log1p(variances.mean()),
        math.asinh(((spread * offsets).sum(1) / (variances + 0.5) ** 1.5).mean()),
    ]
