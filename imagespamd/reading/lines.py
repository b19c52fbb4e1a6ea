"""The geometry of the resident engine: trace lines of text on the finder's map and cut them out straight.

Following each line's own centre undoes tilt, shear and waves, so no picture is straightened as a whole.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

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
WAVY = 0.04  # font sizes by which a line strays before it is followed point by point


@dataclass(frozen=True)
class Track:
    """The centre of a line of text, left to right, and its font size, in picture pixels."""

    points: Points
    size: float

    @cached_property
    def length(self) -> float:
        return math.dist(self.points[0].tolist(), self.points[-1].tolist())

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
        inside = (labels[window] == label).view(np.uint8)
        size = 2 ** (cv2.mean(sizes[window], inside)[0] / SIZE_STEPS)
        weights = likelihood[window] * inside
        moments = cv2.moments(weights)
        if moments["m00"] < 140 * area or width * MAP_STRIDE < 0.9 * size:
            continue
        points = _straight_line(moments, width, area / width, size / MAP_STRIDE)
        if points is None:
            points = _centre_line(weights.astype(np.float32), step=1.5 * size / MAP_STRIDE)
        cell = MAP_STRIDE * scale
        points = points * cell + ((left + 0.5) * cell - 0.5, (top + 0.5) * cell - 0.5)
        tracks.append(Track(points.astype(np.float32), size * scale))
    return tracks


def _straight_line(
    moments: Mapping[str, float], width: int, thickness: float, size: float
) -> NDArray[np.float64] | None:
    """The two ends, unless the cells stray from a straight line by more than its thickness explains."""
    mass, slope = moments["m00"], moments["mu11"] / moments["mu20"]
    scatter = (moments["mu02"] - slope * moments["mu11"]) / mass
    if scatter > thickness**2 / 12 + (WAVY * size) ** 2:
        return None
    start = moments["m01"] / mass - slope * (moments["m10"] / mass + 0.5)
    return np.array([(-0.5, start), (width - 0.5, start + slope * width)])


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
        level = max(0, int(math.log2(track.size * STRIP_EMS / STRIP_HEIGHT / 0.9)))
        while len(pyramid) <= level:
            pyramid.append(_halved(pyramid[-1]))
        reduced = Track((track.points + 0.5) / 2**level - 0.5, track.size / 2**level) if level else track
        strips.append(_cut(pyramid[level], reduced))
    return strips


_MIDDLE = (STRIP_HEIGHT - 1) / 2
_ROWS = np.arange(STRIP_HEIGHT, dtype=np.float32)[:, None] - _MIDDLE


def _halved(pixels: Pixels) -> Pixels:
    return (
        pixels
        if min(pixels.shape[:2]) < 2
        else np.asarray(cv2.resize(pixels, None, fx=0.5, fy=0.5), np.uint8)
    )


def _cut(pixels: Pixels, track: Track) -> Pixels:
    step = track.size * STRIP_EMS / STRIP_HEIGHT
    (left, top), (right, bottom) = track.points[0].tolist(), track.points[-1].tolist()
    length = max(track.length, 1)
    cos, sin = (right - left) / length, (bottom - top) / length
    margin = 0.45 * track.size
    width = min(LONGEST_STRIP, 4 * int((length + 2 * margin) / step / 4 + 1))
    across, down = step * cos, step * sin
    if len(track.points) == 2:  # most lines, and several times quicker
        x, y = left - margin * cos + _MIDDLE * down, top - margin * sin - _MIDDLE * across
        matrix, flags = (
            np.array([(across, -down, x), (down, across, y)]),
            cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
        )
        strip = cv2.warpAffine(pixels, matrix, (width, STRIP_HEIGHT), None, flags, cv2.BORDER_REPLICATE)
    else:
        xs = np.arange(width, dtype=np.float32) * across + (left - margin * cos)
        ys = np.interp(xs, track.points[:, 0], track.points[:, 1]).astype(np.float32)
        maps = xs - _ROWS * down, ys + _ROWS * across
        strip = cv2.remap(pixels, *maps, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    means, deviations = (each.ravel().tolist() for each in cv2.meanStdDev(strip))
    gain = 40 / (sum(deviations) / 3 + 2)
    red, green, blue = (STRIP_GREY - mean * gain for mean in means)
    levels = np.array([(gain, 0, 0, red), (0, gain, 0, green), (0, 0, gain, blue)])
    return np.asarray(cv2.transform(strip, levels), np.uint8)


def join_strips(strips: Sequence[Pixels], multiple: int) -> tuple[Pixels, list[int]]:
    """One band of all the strips, padded to a multiple of some width, and the column where each ends."""
    ends = np.cumsum([strip.shape[1] + STRIP_GAP for strip in strips]).tolist()
    band = np.full((STRIP_HEIGHT, -(-ends[-1] // multiple) * multiple, 3), STRIP_GREY, np.uint8)
    for strip, end in zip(strips, ends, strict=True):
        right = end - STRIP_GAP // 2
        band[:, right - strip.shape[1] : right] = strip
    return band, ends
