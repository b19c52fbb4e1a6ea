"""Sets text as coverage masks. Raises SetupError if none of the fonts is installed.

Glyphs are rendered once and kept, because FreeType would otherwise take most of a page's time. The price is
that there is no kerning or shaping.
"""

from contextlib import suppress
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from imagespamd.errors import SetupError

Pixels = NDArray[np.uint8]

# Regular and bold. All cover Latin, Greek and Cyrillic. The commonest look is listed twice.
FAMILIES = (
    ("LiberationSans-Regular", "LiberationSans-Bold"),
    ("LiberationSans-Regular", "LiberationSans-BoldItalic"),
    ("LiberationSerif-Regular", "LiberationSerif-Bold"),
    ("LiberationSerif-Italic", "LiberationSerif-Bold"),
    ("LiberationMono-Regular", "LiberationMono-Bold"),
    ("DejaVuSans", "DejaVuSans-Bold"),
    ("DejaVuSansCondensed", "DejaVuSansCondensed-Bold"),
    ("DejaVuSerif", "DejaVuSerif-Bold"),
)


@cache
def families() -> list[tuple[str, ...]]:
    """The paths of the installed families."""
    found = []
    for family in FAMILIES:
        with suppress(OSError):
            found.append(tuple(str(ImageFont.truetype(f"{name}.ttf").path) for name in family))
    if not found:
        raise SetupError("no fonts to draw with: install the DejaVu or the Liberation fonts")
    return found


@dataclass(frozen=True)
class Glyph:
    mask: Pixels
    advance: int


class Face:
    def __init__(self, path: str, size: int) -> None:
        self.font = ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)
        self.height = sum(self.font.getmetrics())
        self.overhang = size // 4
        self.glyphs: dict[str, Glyph] = {}

    def glyph(self, character: str) -> Glyph:
        if character not in self.glyphs:
            advance = round(self.font.getlength(character))
            cell = Image.new("L", (advance + 2 * self.overhang, self.height))
            ImageDraw.Draw(cell).text((self.overhang, 0), character, 255, self.font)
            self.glyphs[character] = Glyph(np.asarray(cell), advance)
        return self.glyphs[character]

    def width(self, text: str) -> int:
        return sum(self.glyph(character).advance for character in text)

    def wrap(self, text: str, width: int) -> list[str]:
        """Lines no wider than `width`, broken at spaces where they can be."""
        lines = []
        start = used = 0
        for index, character in enumerate(text):
            used += self.glyph(character).advance
            if used > width and index > start:
                end = text.rfind(" ", start, index) + 1 or index
                lines.append(text[start:end].rstrip())
                start, used = end, self.width(text[end : index + 1])
        return [*lines, text[start:]]

    def set(self, line: str) -> Pixels:
        mask = np.zeros((self.height, self.width(line) + 2 * self.overhang), np.uint8)
        left = 0
        for glyph in map(self.glyph, line):
            cell = mask[:, left : left + glyph.mask.shape[1]]
            np.maximum(cell, glyph.mask, out=cell)
            left += glyph.advance
        return mask


@cache
def face(path: str, size: int) -> Face:
    return Face(path, size)
