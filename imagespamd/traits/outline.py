"""A perceptual hash of a picture's content, whatever is around it. Part of the fingerprint's format.

The hash is the signs of the lowest 12 x 12 frequencies of the grey content. Noise, scaling, re-encoding
and colour shifts barely move those. Borders are left out by finding the content first, and crops are met by
hashing it under many framings at once.
"""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from imagespamd.model.exchange import Array
from imagespamd.traits.fingerprint import FIRM_BITS, OUTLINE_BITS

SIDE = 128  # of the grey thumbnail that is given
_GRID = 48
_FREQUENCIES = math.isqrt(OUTLINE_BITS + 1)
_STEP = 0.05  # of the content's length, by which each end of a framing moves
_MARGIN = _GRID * _STEP / (1 + 2 * _STEP)
_LENGTH = _GRID - 2 * _MARGIN
_FRAMINGS = [(start, end) for start in (0, 1, -1) for end in (0, 1, -1)]  # the plain one first
_TAILS = np.concatenate([tail := np.linspace(0.02, 0.12, 8), 1 - tail])
_PLACES = np.arange(2.0, SIDE)
_FAINTEST = 3.0  # grey levels
_SMALLEST = 3.0  # thumbnail pixels


@dataclass(frozen=True)
class Outline:
    views: bytes  # a hash for each framing
    firm: bytes  # marks the bits that are least likely to flip
    width: float  # of the content, as a share of the picture's
    height: float


def _waves(start: int, end: int) -> Array:
    """Cosines that fade out at both ends, where copies differ most. All but the first ignore brightness."""
    along = (np.arange(_GRID) + 0.5 - _MARGIN - start * _STEP * _LENGTH) / (
        _LENGTH * (1 - (start + end) * _STEP)
    )
    fade = np.sin(np.clip(np.minimum(along, 1 - along) / 0.15, 0, 1) * np.pi / 2) ** 2
    waves = np.cos(np.pi * np.arange(_FREQUENCIES)[:, None] * along) * fade
    waves[1:] -= waves[1:].sum(axis=1, keepdims=True) * fade / fade.sum()
    return np.asarray(waves, np.float32)


_WAVES = np.vstack([_waves(*framing) for framing in _FRAMINGS])
# Low frequencies are stronger, but too many pictures share their signs.
_EMPHASIS = np.hypot(*np.indices((_FREQUENCIES, _FREQUENCIES), np.float32)).ravel()[1:]


def outline_of(grey: Array) -> Outline | None:
    """None for a picture with too little in it to tell it from others: a flat colour, a gradient, a rule."""
    plane = grey.astype(np.float32)
    if (detail := _detail(plane)) is None:
        return None
    (left, width), (top, height) = _span(detail.sum(axis=0)), _span(detail.sum(axis=1))
    if min(width, height) < _SMALLEST:
        return None
    across, down = width / _LENGTH / 2, height / _LENGTH / 2
    placing = np.array(
        [
            [across, 0, left + (0.5 - 2 * _MARGIN) * across - 0.5],
            [0, down, top + (0.5 - 2 * _MARGIN) * down - 0.5],
        ]
    )
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    double = cv2.warpAffine(plane, placing, (2 * _GRID, 2 * _GRID), None, flags, cv2.BORDER_REPLICATE)
    content = cv2.resize(double, (_GRID, _GRID), interpolation=cv2.INTER_AREA)
    spectra = (_WAVES @ content @ _WAVES.T).reshape((len(_FRAMINGS), _FREQUENCIES) * 2)
    spectra = spectra.transpose(0, 2, 1, 3).reshape(-1, _FREQUENCIES**2)[:, 1:]
    steadiness = spectra.mean(axis=0) * np.sign(spectra[0]) * _EMPHASIS
    firm = np.zeros(OUTLINE_BITS, bool)
    firm[np.argsort(steadiness)[-FIRM_BITS:]] = True
    views = np.packbits(spectra > 0, axis=1, bitorder="little").tobytes()
    return Outline(views, np.packbits(firm, bitorder="little").tobytes(), width / SIDE, height / SIDE)


def _detail(plane: Array) -> Array | None:
    """Where the content is. The mixed derivative is zero along any frame or border, and on a gradient."""
    corners = cv2.absdiff(plane[2:, 2:] + plane[:-2, :-2], plane[2:, :-2] + plane[:-2, 2:])
    if (typical := _typical(corners)) < _FAINTEST:
        return None
    above_noise = cv2.threshold(corners - 0.3 * typical, 0, 0, cv2.THRESH_TOZERO)[1]
    density = cv2.blur(np.sqrt(above_noise), (9, 9))  # lone specks have next to none
    return np.asarray(
        cv2.threshold(density - 0.2 * _typical(density), 0, 0, cv2.THRESH_TOZERO)[1] * (above_noise > 0)
    )


def _typical(strengths: Array) -> float:
    """The mean, weighted by strength itself, so that empty space does not lower it."""
    return cv2.norm(strengths, cv2.NORM_L2SQR) / (cv2.norm(strengths, cv2.NORM_L1) + 1e-6)


def _span(weights: Array) -> tuple[float, float]:
    """Start and length. Each end is a mean of several quantiles, since a single one jumps across gaps."""
    running = np.cumsum(weights, dtype=np.float64)
    start, end = np.interp(_TAILS * running[-1], running, _PLACES).reshape(2, -1).mean(axis=1).tolist()
    return start, end - start
