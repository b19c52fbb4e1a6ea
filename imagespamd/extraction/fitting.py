"""Brings pixels to the size that is kept."""

from collections.abc import Iterator
from dataclasses import replace

import cv2
import numpy as np

from imagespamd.extraction.limits import KEPT_PIXELS
from imagespamd.extraction.margins import Box, content_box
from imagespamd.extraction.picture import Picture, Pixels

_SECTION_SHAPE = 2  # length to breadth
_MOST_SECTIONS = 8
_OVERLAP = 0.08  # of a section, so that a line of text or a QR code on a cut is whole in one


def kept_area(width: float, height: float) -> int:
    """A long picture is kept in several sections, since shrinking it to one would leave it illegible."""
    sections = int(max(width, height) / min(width, height) / _SECTION_SHAPE)
    return KEPT_PIXELS * max(1, min(_MOST_SECTIONS, sections))


def cropped(pixels: Pixels, box: Box | None) -> Pixels:
    return pixels[box[1] : box[3], box[0] : box[2]] if box else pixels


def trimmed(pixels: Pixels) -> Pixels:
    return cropped(pixels, content_box(pixels))


def resized(pixels: Pixels, width: int, height: int) -> Pixels:
    if (height, width) == pixels.shape[:2]:
        return pixels
    # Averaging is many times slower, and shows its worth only in a strong reduction.
    method = cv2.INTER_AREA if width < 0.6 * pixels.shape[1] else cv2.INTER_LINEAR
    return np.asarray(cv2.resize(pixels, (max(1, width), max(1, height)), interpolation=method), np.uint8)


def fitted(picture: Picture) -> Iterator[Picture]:
    """The picture within KEPT_PIXELS: as it is, reduced, or in overlapping sections."""
    pixels = picture.pixels
    height, width = pixels.shape[:2]
    room = kept_area(width, height)
    if (scale := (room / (width * height)) ** 0.5) < 1:
        pixels = resized(pixels, int(width * scale), int(height * scale))
        height, width = pixels.shape[:2]
    if width * height <= KEPT_PIXELS:
        yield replace(picture, pixels=np.ascontiguousarray(pixels))
        return
    whole, length = max(width, height), KEPT_PIXELS // min(width, height)
    count = 1 + int(np.ceil((whole - length) / (length * (1 - _OVERLAP))))
    for number, start in enumerate(np.linspace(0, whole - length, count).astype(int), 1):
        section = pixels[start : start + length] if height > width else pixels[:, start : start + length]
        place = f"{picture.place} section {number}".lstrip()
        yield replace(picture, place=place, pixels=np.ascontiguousarray(section), text=None)
