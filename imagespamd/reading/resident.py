"""The resident OCR engine: two small networks in the model process find lines and read them."""

import math
from collections.abc import Iterator
from itertools import pairwise

import cv2
import numpy as np

from imagespamd.extraction.picture import Pixels
from imagespamd.model.exchange import Array, Ask, Sense
from imagespamd.reading.lines import FRAME_WIDTH, Track, cut_strips, join_strips, trace_lines
from imagespamd.reading.text import Line

GLANCE_AREA = 500_000  # pixels of the first search for lines
STARE_AREA = 1_500_000  # and of a second, for small print
SMALL_PRINT = 9.0  # a font size, in the pixels searched, below which lines are lost
MOST_LINES = 200
MOST_EMS = 1250  # the length of text that is read, in font sizes: about 2,500 characters
# Each new input shape makes the networks compile new kernels, so sizes come from short lists.
SIDES = (64, 128, 192, 256, 320, 384, 512, 640, 768, 896, 1024, 1280, 1536, 2048, 3072, 4096, 8192)
BAND_STEPS = (256, 1024, 4096)


def read_lines(pixels: Pixels, ask: Ask) -> list[Line]:
    tracks = list(_within_budget(_find(pixels, ask)))
    if not tracks:
        return []
    strips = cut_strips(pixels, tracks)
    width = sum(strip.shape[1] for strip in strips)
    band, ends = join_strips(strips, max(step for step in BAND_STEPS if step <= max(256, width / 4)))
    [frames] = ask((Sense("read", band),))
    return [Line(*read, track) for read, track in zip(_collapse(frames, ends), tracks, strict=True)]


def _find(pixels: Pixels, ask: Ask) -> list[Track]:
    area = pixels.shape[0] * pixels.shape[1]
    scale = max(1, math.sqrt(area / GLANCE_AREA))
    tracks = _find_at(pixels, scale, ask)
    small = sum(track.length for track in tracks if track.size < SMALL_PRINT * scale)
    if scale > 1.2 and small > 0.4 * sum(track.length for track in tracks):
        return _find_at(pixels, max(1, scale / 1.5, math.sqrt(area / STARE_AREA)), ask)
    return tracks


def _find_at(pixels: Pixels, scale: float, ask: Ask) -> list[Track]:
    scale = max(scale, max(pixels.shape) / SIDES[-1])
    height, width = (max(1, int(side / scale)) for side in pixels.shape[:2])
    below, beside = (next(side for side in SIDES if side >= length) - length for length in (height, width))
    padded = cv2.copyMakeBorder(shrink(pixels, width, height), 0, below, 0, beside, cv2.BORDER_REPLICATE)
    [line_map] = ask((Sense("find", padded),))
    return trace_lines(line_map[:, : height // 2 + 1, : width // 2 + 1], scale, MOST_LINES)


def shrink(pixels: Pixels, width: int, height: int) -> Pixels:
    """Halving, then interpolating: close to area averaging at a fraction of its cost."""
    while True:
        across, down = (
            0.5 if have >= 2 * want else 1
            for have, want in zip(pixels.shape[1::-1], (width, height), strict=True)
        )
        if across == down == 1:
            return np.asarray(cv2.resize(pixels, (width, height)), np.uint8)
        pixels = np.asarray(cv2.resize(pixels, None, fx=across, fy=down), np.uint8)


def _within_budget(tracks: list[Track]) -> Iterator[Track]:
    """The largest type first: it is what the recipient reads."""
    room: float = MOST_EMS
    for track in sorted(tracks, key=lambda track: -track.size):
        room -= track.length / track.size + 1
        if room > 0:
            yield track


def _collapse(frames: Array, ends: list[int]) -> Iterator[tuple[str, float]]:
    """CTC's best path: each strip's text, and its mean certainty."""
    code_points, certainties = frames
    new = code_points != 0
    new[1:] &= code_points[1:] != code_points[:-1]
    places = np.flatnonzero(new)
    text, sure = code_points[places].astype("<u4").tobytes().decode("utf-32-le"), certainties[places].tolist()
    for start, end in pairwise([0, *places.searchsorted(np.array(ends) // FRAME_WIDTH).tolist()]):
        yield text[start:end].strip(), sum(sure[start:end]) / 255 / max(1, end - start)
