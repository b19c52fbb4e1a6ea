"""Finds the content of a picture inside wide margins."""

import cv2
import numpy as np
from numpy.typing import NDArray

from imagespamd.extraction.picture import Pixels

Box = tuple[int, int, int, int]  # left, top, right, bottom

_EDGE = 20  # a smaller step between neighbours is noise or a gradient
_PADDING = 12
_WORTH_TRIMMING = 0.7  # of the area
_SAMPLES = 60_000
_STRAY_GAP = 12  # samples


def content_box(pixels: Pixels) -> Box | None:
    """The content with a little padding, or None when the margins are not wide.

    Margins are where nothing changes, so their colour does not matter, nor does a gradient.
    """
    height, width = pixels.shape[:2]
    step = max(1, min(4, int((height * width / _SAMPLES) ** 0.5)))
    if min(height, width) < 8 * step:
        return None
    sample = cv2.resize(pixels, (width // step, height // step), interpolation=cv2.INTER_LINEAR)
    down = cv2.threshold(cv2.absdiff(sample[1:], sample[:-1]), _EDGE, 1, cv2.THRESH_BINARY)[1]
    across = cv2.threshold(cv2.absdiff(sample[:, 1:], sample[:, :-1]), _EDGE, 1, cv2.THRESH_BINARY)[1]
    rows = _span(cv2.reduce(down, 1, cv2.REDUCE_SUM, dtype=cv2.CV_32S).sum(axis=(1, 2)))
    columns = _span(cv2.reduce(across, 0, cv2.REDUCE_SUM, dtype=cv2.CV_32S).sum(axis=(0, 2)))
    if rows is None or columns is None:
        return None
    left, right = _in_pixels(columns, width / sample.shape[1], width)
    top, bottom = _in_pixels(rows, height / sample.shape[0], height)
    if (right - left) * (bottom - top) > _WORTH_TRIMMING * width * height:
        return None
    return left, top, right, bottom


def _span(edges: NDArray[np.int64]) -> tuple[int, int] | None:
    """The first and last line with content, passing over far specks and frames that would defeat trimming."""
    lines = np.flatnonzero(edges)
    if not lines.size:
        return None
    runs = np.split(lines, np.flatnonzero(np.diff(lines) > _STRAY_GAP) + 1)
    solid = [run for run in runs if len(run) > 2]
    if sum(map(len, solid)) < len(lines) / 2:  # bars and boxes have nothing but thin edges
        solid = runs
    return int(solid[0][0]), int(solid[-1][-1]) + 2


def _in_pixels(span: tuple[int, int], scale: float, length: int) -> tuple[int, int]:
    return max(0, int(span[0] * scale) - _PADDING), min(length, int(span[1] * scale) + _PADDING)
