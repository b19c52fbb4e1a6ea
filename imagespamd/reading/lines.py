"""The geometry of the resident engine: trace lines of text on the finder's map and cut them out straight.

Following each line's own centre undoes tilt, shear and waves, so no picture is straightened as a whole.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from imagespamd.extraction.picture import Pixels

Points = NDArray[np.float32]

MAP_STRIDE = 2  # picture pixels a cell of the finder's map
SIZE_STEPS = 32  # map levels a doubling of the font size
STRIP_HEIGHT = 24
STRIP_EMS = 1.3  # a strip's height in font sizes
STRIP_GAP = 8
STRIP_GREY = 128
FRAME_WIDTH = 2  # strip columns a frame of the line reader's output
LONGEST_STRIP = 2400


@dataclass(frozen=True)
class Track:
    """The centre of a line of text, left to right, and its font size, in picture pixels."""

    points: Points
    size: float

    @property
    def length(self) -> float:
        return float(np.hypot(*(self.points[-1] - self.points[0])))

    def outline(self) -> Points:
        start, end = self.points[0], self.points[-1]
        along = (end - start) / max(self.length, 1)
        down = np.array([-along[1], along[0]]) * self.size * 0.6
        return np.array([start - down, end - down, end + down, start + down], np.float32)


def trace_lines(line_map: Pixels, scale: float, most: int) -> list[Track]:
    """The `most` largest lines. `line_map` holds the centre-line likelihood and the coded font size."""
    likelihood, sizes = line_map
    _, labels, stats, _ = cv2.connectedComponentsWithStats((likelihood > 100).view(np.uint8), connectivity=4)
    stats[0] = 0
    large = np.flatnonzero((stats[:, cv2.CC_STAT_AREA] >= 8) & (stats[:, cv2.CC_STAT_WIDTH] >= 5))
    tracks = []
    for label in large[np.argsort(-stats[large, cv2.CC_STAT_AREA], kind="stable")][:most]:
        left, top, width, height, area = stats[label].tolist()
        window = np.s_[top : top + height, left : left + width]
        inside = labels[window] == label
        weights = likelihood[window] * inside.astype(np.float32)
        size = 2 ** (float(sizes[window][inside].sum()) / area / SIZE_STEPS)
        if weights.sum() < 140 * area or width * MAP_STRIDE < 0.9 * size:
            continue
        points = _centre_line(weights, step=1.5 * size / MAP_STRIDE) + (left + 0.5, top + 0.5)
        tracks.append(Track((points * MAP_STRIDE * scale - 0.5).astype(np.float32), size * scale))
    return tracks


def _centre_line(weights: NDArray[np.float32], step: float) -> NDArray[np.float64]:
    height, width = weights.shape
    pieces = max(2, round(width / step))
    starts = np.arange(pieces) * width // pieces
    columns = weights.sum(axis=0)
    mass = np.add.reduceat(columns, starts)
    xs = np.add.reduceat(columns * np.arange(width), starts) / mass
    ys = np.add.reduceat(np.arange(height, dtype=np.float32) @ weights, starts) / mass
    slope = (ys[-1] - ys[0]) / (xs[-1] - xs[0])
    points = np.empty((pieces + 2, 2))
    points[1:-1, 0], points[1:-1, 1] = xs, ys
    points[0] = -0.5, ys[0] - slope * (xs[0] + 0.5)
    points[-1] = width - 0.5, ys[-1] + slope * (width - 0.5 - xs[-1])
    return points


def cut_strips(pixels: Pixels, tracks: Sequence[Track]) -> list[Pixels]:
    """Each line as a level strip of even contrast, STRIP_HEIGHT high."""
    pyramid = [pixels]
    strips = []
    for track in tracks:
        # Sampling large type from a reduced copy avoids aliasing.
        level = max(0, int(np.log2(track.size * STRIP_EMS / STRIP_HEIGHT / 0.9)))
        while len(pyramid) <= level:
            pyramid.append(np.asarray(cv2.pyrDown(pyramid[-1]), np.uint8))
        strips.append(_cut(pyramid[level], Track(track.points / np.float32(2**level), track.size / 2**level)))
    return strips


_ROWS = (np.arange(STRIP_HEIGHT, dtype=np.float32) - (STRIP_HEIGHT - 1) / 2)[:, None]


def _cut(pixels: Pixels, track: Track) -> Pixels:
    step = track.size * STRIP_EMS / STRIP_HEIGHT
    (left, top), (right, bottom) = track.points[0].tolist(), track.points[-1].tolist()
    length = max(track.length, 1)
    cos, sin = (right - left) / length, (bottom - top) / length
    margin = 0.45 * track.size
    width = min(LONGEST_STRIP, 4 * int((length + 2 * margin) / step / 4 + 1))
    xs = left + (np.arange(width, dtype=np.float32) * step - margin) * cos
    ys = np.interp(xs, track.points[:, 0], track.points[:, 1]).astype(np.float32)
    strip = cv2.remap(
        pixels,
        xs - _ROWS * (step * sin),
        ys + _ROWS * (step * cos),
        cv2.INTER_LINEAR,
        borderMode=cv2.BORDER_REPLICATE,
    )
    mean, deviation = cv2.meanStdDev(strip)
    gain = 40 / (float(deviation.sum()) / 3 + 2)
    levels = np.hstack([np.eye(3) * gain, STRIP_GREY - mean * gain])
    return np.asarray(cv2.transform(strip, levels), np.uint8)


def join_strips(strips: Sequence[Pixels], multiple: int) -> tuple[Pixels, list[int]]:
    """One band of all the strips, padded to a multiple of some width, and the column where each ends."""
    ends = np.cumsum([strip.shape[1] + STRIP_GAP for strip in strips]).tolist()
    band = np.full((STRIP_HEIGHT, -(-ends[-1] // multiple) * multiple, 3), STRIP_GREY, np.uint8)
    for strip, end in zip(strips, ends, strict=True):
        right = end - STRIP_GAP // 2
        band[:, right - strip.shape[1] : right] = strip
    return band, ends
