"""Pages that were scanned or photographed sideways or upside down.

A picture is read again only where its first reading failed in the way that a turned page's does.
"""

from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np

from imagespamd.extraction.picture import Pixels
from imagespamd.model.exchange import Ask
from imagespamd.reading.lines import Track
from imagespamd.reading.resident import read_lines, shrink
from imagespamd.reading.text import LEGIBLE, Line

SURE = 0.9  # upside-down letters are read as others, but seldom with this certainty
SHORTEST_TEXT = 20  # font sizes, or about forty characters
_PROFILE_SIDE = 384
_INK = 24  # grey levels away from the paper


def read_any_way_up(pixels: Pixels, ask: Ask) -> list[Line]:
    """The lines' tracks are in the coordinates of `pixels`, and run the way that the text does."""
    upright = read_lines(pixels, ask)
    if _ems(upright, SURE) > _ems(upright) / 4:
        return upright
    if _seems_upside_down(upright):
        turns: tuple[int, ...] = (2,)
    else:
        turns = (1, 3) if _runs_down_the_page(pixels) else ()
    for quarters in turns:
        lines = read_lines(np.ascontiguousarray(np.rot90(pixels, quarters)), ask)
        if _ems(lines, SURE) > max(SHORTEST_TEXT, _ems(lines) / 2, 3 * _ems(upright, SURE)):
            return [replace(line, track=_turned_back(line.track, quarters, pixels)) for line in lines]
        if not _seems_upside_down(lines):
            break
    return upright


def _ems(lines: Sequence[Line], certainty: float = 0) -> float:
    return sum(line.track.length / line.track.size for line in lines if line.certainty >= certainty)


def _seems_upside_down(lines: Sequence[Line]) -> bool:
    return _ems(lines, LEGIBLE) > max(SHORTEST_TEXT, _ems(lines) / 2)


def _runs_down_the_page(pixels: Pixels) -> bool:
    """Whether there is mostly paper, on which ink and gaps alternate more across than down."""
    scale = max(1, max(pixels.shape) / _PROFILE_SIDE)
    height, width = (max(2, int(side / scale)) for side in pixels.shape[:2])
    grey = cv2.cvtColor(shrink(pixels, width, height), cv2.COLOR_RGB2GRAY).astype(np.int16)
    ink = abs(grey - int(np.median(grey[::4, ::4]))) > _INK
    across, down = (abs(np.diff(ink.mean(axis))).mean() for axis in (0, 1))
    return bool(ink.mean() < 0.5 and across > 1.3 * down)


def _turned_back(track: Track, quarters: int, pixels: Pixels) -> Track:
    x, y = track.points.T
    right, bottom = pixels.shape[1] - 1, pixels.shape[0] - 1
    points = {1: (right - y, x), 2: (right - x, bottom - y), 3: (y, bottom - x)}[quarters]
    return Track(np.stack(points, axis=1), track.size)
