"""Trusts a PDF page's text layer only where the rendered page bears it out.

The test is on pixels, so it does not matter how text was hidden or a font was made to lie.
"""

from dataclasses import dataclass

import cv2
import numpy as np
import pypdfium2.raw as pdfium_c
from numpy.typing import NDArray

from imagespamd.extraction.glyphs import KNOWN, character_boxes, likeness
from imagespamd.extraction.margins import Box
from imagespamd.extraction.pdf_view import Boxes, View
from imagespamd.extraction.picture import Pixels
from imagespamd.homoglyphs import LATIN_TWINS

_MOST_CHARACTERS = 20_000
_SAMPLES = 300
_SMALLEST_LETTER = 2.2  # points high, which is type of about 4 points
_LARGEST_LETTER = 100  # pixels; something else could hide inside a larger one
_RUN, _WRONG_IN_RUN = 10, 7
_MOST_HIDDEN = 3
_WRONG_SHARE = 0.3
_NEAR_BEST, _LEAST_LIKENESS, _PLAIN_LIKENESS = 0.15, 0.5, 0.85
_EDGE = 28
_RULE = 17  # a straight edge this long, at half size, is a rule or a border
_STRAY_EDGES = 400  # about ten letters' worth
_CELL, _REACH = 4, 7  # drawings closer than this many cells, at half size, are one
_MOST_DRAWINGS = 4
_DRAWN_SHARE = 0.12  # of the page
_KNOWN_INDEX = np.full(ord(max(LATIN_TWINS)) + 2, -1)  # the last stands for all beyond
_KNOWN_INDEX[[ord(character) for character in KNOWN]] = range(len(KNOWN))
_KNOWN_INDEX[list(map(ord, LATIN_TWINS))] = list(map(KNOWN.index, LATIN_TWINS.values()))

Flags = NDArray[np.bool_]


@dataclass(frozen=True)
class TextLayer:
    text: str
    drawings: list[Box]  # the little that it does not cover, such as a logo: to be judged apart


def trusted_layer(view: View, pixels: Pixels) -> TextLayer | None:
    """The page's text, if all of it is shown and little else is. None asks for OCR."""
    text_page = view.page.get_textpage()
    count = text_page.count_chars()
    if not 0 < count <= _MOST_CHARACTERS:
        return None
    text = text_page.get_text_range()
    if len(text) != count:  # PDFium left out what it could not map, so positions no longer line up
        raw = (pdfium_c.FPDFText_GetUnicode(text_page.raw, index) for index in range(count))
        text = "".join(
            chr(code) if 0 < code < 0xD800 or 0xDFFF < code < 0x110000 else "\ufffd" for code in raw
        )
    codes = np.frombuffer(text.encode("utf-32le", "replace"), np.uint32)
    boxes = view.in_pixels(character_boxes(text_page, count))
    is_space = (codes == 32) | (codes == 10) | (codes == 13) | (codes == 9) | (codes == 0xA0)
    if is_space.all():
        return None
    codes, boxes = codes[~is_space], boxes[~is_space]
    if not _is_shown(codes, boxes, pixels, view.scale):
        return None
    if (drawings := _drawings(_stray_edges(boxes, pixels))) is None:
        return None
    # PDFium marks a hyphen at the end of a line with one of these.
    return TextLayer(text.replace("\r\n", "\n").replace("\ufffe", "").replace("\x02", ""), drawings)


def _is_shown(codes: NDArray[np.uint32], boxes: Boxes, pixels: Pixels, scale: float) -> bool:
    height, width = pixels.shape[:2]
    known = _KNOWN_INDEX.take(codes, mode="clip")
    off_page = (boxes[:, 2] < 0) | (boxes[:, 3] < 0) | (boxes[:, 0] > width) | (boxes[:, 1] > height)
    tiny = (boxes[:, 2:] - boxes[:, :2]).max(axis=1) < min(_SMALLEST_LETTER * scale, 4)
    if off_page.any() or (tiny & (known >= 0)).sum() > _MOST_HIDDEN:
        return False
    grey = np.asarray(cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY), np.uint8)
    sample = np.unique(np.linspace(0, len(codes) - 1, _SAMPLES).astype(int))
    missing, wrong, disguised = _faults(codes[sample], boxes[sample], grey)
    if wrong.sum() > _WRONG_SHARE * (known[sample] >= 0).sum():
        return False
    # One false line in a full page gets few samples, so the neighbours of each fault are checked too.
    faults = sample[missing | wrong | disguised]
    if len(faults) and len(sample) < len(codes):
        sample = np.unique(np.add.outer(faults, np.arange(-_RUN, _RUN + 1)).clip(0, len(codes) - 1))
        missing, wrong, disguised = _faults(codes[sample], boxes[sample], grey)
    return not (
        missing.sum() > _MOST_HIDDEN
        or _has_run(wrong[known[sample] >= 0], _RUN, _WRONG_IN_RUN)
        or _has_run(disguised, 2 * _RUN, 2 * _WRONG_IN_RUN)
    )


def _faults(codes: NDArray[np.uint32], boxes: Boxes, grey: Pixels) -> tuple[Flags, Flags, Flags]:
    """Which characters leave no mark, which have another's shape, and which are letters in disguise."""
    known = _KNOWN_INDEX.take(codes, mode="clip")
    scores, marked = likeness(grey, boxes)
    best, claimed = scores.max(axis=1), scores[np.arange(len(codes)), known]
    sizes = boxes[:, 2:] - boxes[:, :2]
    is_letter_sized = sizes.max(axis=1) >= 4
    missing = ~marked & ((known >= 0) | ((codes > 127) & is_letter_sized))
    wrong = (known >= 0) & ((claimed < best - _NEAR_BEST) | (claimed < _LEAST_LIKENESS))
    # Signs and other scripts have no templates. They must at least not be Latin letters by another name.
    is_unmapped = (codes == 0xFFFD) | ((codes >= 0xE000) & (codes < 0xF900))
    disguised = (known < 0) & is_letter_sized & (is_unmapped | (best > _PLAIN_LIKENESS))
    disguised[1:] &= np.abs(np.diff(sizes, axis=0)).max(axis=1) > 0.05  # not a row of dashes
    return missing, wrong, disguised


def _has_run(flags: Flags, length: int, least: int) -> bool:
    return bool(len(flags) and np.convolve(flags, np.ones(length)).max() >= least)


def _stray_edges(boxes: Boxes, pixels: Pixels) -> Pixels:
    """At half size, what is drawn outside the characters, but for rules: a picture, or text as outlines."""
    height, width = max(2, pixels.shape[0] // 2), max(2, pixels.shape[1] // 2)
    half = cv2.resize(pixels[: 2 * height, : 2 * width], (width, height), interpolation=cv2.INTER_LINEAR)
    steps = cv2.max(cv2.absdiff(half[1:, 1:], half[:-1, 1:]), cv2.absdiff(half[1:, 1:], half[1:, :-1]))
    edges = cv2.bitwise_not(cv2.inRange(steps, (0, 0, 0), (_EDGE, _EDGE, _EDGE)))
    letters = boxes[(boxes[:, 2:] - boxes[:, :2]).max(axis=1) <= _LARGEST_LETTER]
    for left, top, right, bottom in _merged(letters / 2 + np.array([-2, -2, 2, 2])):
        edges[top:bottom, left:right] = 0
    if cv2.countNonZero(edges) > _STRAY_EDGES:
        for shape in ((1, _RULE), (_RULE, 1)):
            edges = cv2.morphologyEx(edges, cv2.MORPH_TOPHAT, np.ones(shape, np.uint8))
    return np.asarray(edges, np.uint8)


def _drawings(edges: Pixels) -> list[Box] | None:
    """A few small boxes that hold all but a trace of the edges, or None if there are none such."""
    left_over = cv2.countNonZero(edges)
    if left_over <= _STRAY_EDGES:
        return []
    cells = cv2.dilate(edges, np.ones((_CELL, _CELL), np.uint8))[_CELL // 2 :: _CELL, _CELL // 2 :: _CELL]
    outlines, _ = cv2.findContours(
        cv2.dilate(cells, np.ones((_REACH, _REACH), np.uint8)), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE
    )
    places = (_CELL * np.array([cv2.boundingRect(outline) for outline in outlines])).tolist()
    weighed = [(np.count_nonzero(edges[y : y + h, x : x + w]), x, y, w, h) for x, y, w, h in places]
    boxes, area = [], 0
    for weight, left, top, width, height in sorted(weighed, reverse=True)[:_MOST_DRAWINGS]:
        boxes.append((2 * left, 2 * top, 2 * (left + width), 2 * (top + height)))
        area += width * height
        left_over -= int(weight)
        if left_over <= _STRAY_EDGES:
            return boxes if area <= _DRAWN_SHARE * edges.size else None
    return None


def _merged(boxes: Boxes) -> list[list[int]]:
    """One box for each run of characters that touch: there are far fewer of them to paint."""
    if not len(boxes):
        return []
    before, after = boxes[:-1], boxes[1:]
    touches = (after[:, :2] <= before[:, 2:] + (3, 0)).all(axis=1) & (after[:, 2:] >= before[:, :2]).all(
        axis=1
    )
    starts = np.flatnonzero(np.concatenate([[True], ~touches]))
    runs = np.hstack([np.minimum.reduceat(boxes[:, :2], starts), np.maximum.reduceat(boxes[:, 2:], starts)])
    return list(runs.clip(0).astype(int).tolist())
