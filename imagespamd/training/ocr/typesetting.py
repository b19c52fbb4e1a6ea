"""Lines of text as ink masks, set from cached glyphs: some fifty times quicker than laying each line out."""

import random
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from imagespamd.errors import SetupError
from imagespamd.extraction.picture import Pixels

FONT_FOLDERS = (Path("/usr/share/fonts"), Path("/usr/share/wine/fonts"))
# The faces that stand in for Arial, Times, Courier, Verdana, Tahoma and Calibri set most real mail.
COMMON_FAMILIES = ("Liberation", "Nimbus", "DejaVu Sans", "Tahoma", "Carlito", "Open Sans", "Roboto")
NOT_LETTERS = ("symbol", "dings", "d050", "marlett", "math", "initials", "hairline", "thin", "keyboard", "sc")
SIZES = (9, 10, 11, 11, 12, 12, 13, 13, 14, 14, 15, 16, 16, 18, 20, 24, 24, 30, 40, 60, 90)


@dataclass(frozen=True)
class Face:
    path: Path
    size: int
    smooth: bool
    strike: int = 0  # the one size that a bitmap font has


@dataclass(frozen=True)
class SetLine:
    text: str
    ink: Pixels  # two font sizes high, with the baseline at 1.3
    edges: list[int]  # the column where each character starts, and where the last one ends


class FontCase:
    def __init__(self) -> None:
        families = defaultdict(list)
        for path in sorted(path for folder in FONT_FOLDERS for path in folder.rglob("*.[ot]tf")):
            try:
                font = ImageFont.truetype(path, 40)
            except OSError:  # bitmap-only faces have no such size
                continue
            if not any(word in path.name.lower() for word in NOT_LETTERS) and font.getbbox("Hg")[3] > 20:
                families[font.getname()[0] or ""].append(path)
        if not families:
            raise SetupError("no fonts to draw with: install fonts-liberation2 and fonts-dejavu-core")
        self.families = list(families.values())
        self.weights = [5 if name.startswith(COMMON_FAMILIES) else 1 for name in families]
        # Old spam and terminals are set in X11's bitmap fonts.
        bitmaps = sorted(path for folder in FONT_FOLDERS for path in folder.rglob("*8859-1.pcf.gz"))
        self.bitmaps = [face for path in bitmaps for face in _bitmap_faces(path)]
        self.bitmap_weights = [4 if face.path.parent.name == "misc" else 1 for face in self.bitmaps]

    def pick(self, rng: random.Random) -> Face:
        if self.bitmaps and rng.random() < 0.14:
            return rng.choices(self.bitmaps, self.bitmap_weights)[0]
        family = rng.choices(self.families, self.weights)[0]
        upright = [path for path in family if not any(s in path.name for s in ("Ital", "Obli"))]
        size = rng.choice(SIZES)
        path = rng.choice(upright if upright and rng.random() < 0.7 else family)
        return Face(path, size, smooth=not (11 <= size <= 24 and rng.random() < 0.3))


def _bitmap_faces(path: Path) -> Iterator[Face]:
    for strike in range(8, 25):
        with suppress(OSError):
            capital = -ImageFont.truetype(path, strike).getbbox("H", anchor="ls")[1]
            yield Face(path, round(capital / 0.72), smooth=False, strike=strike)


@cache
def _font(path: Path, size: int, strike: int) -> ImageFont.FreeTypeFont:
    """The font scaled so that capitals are 0.7 of `size`, whatever its designer chose."""
    points = strike or round(size * 70 / -ImageFont.truetype(path, 100).getbbox("H", anchor="ls")[1])
    return ImageFont.truetype(path, points, layout_engine=ImageFont.Layout.BASIC)


@cache
def _glyph(face: Face, character: str) -> tuple[Pixels, float]:
    font = _font(face.path, face.size, face.strike)
    advance = font.getlength(character, "L" if face.smooth else "1")
    image = Image.new("L", (int(advance) + face.size // 2 + 1, 2 * face.size))
    draw = ImageDraw.Draw(image)
    draw.fontmode = "L" if face.smooth else "1"
    draw.text((face.size // 4, round(1.3 * face.size)), character, 255, font, anchor="ls")
    return np.asarray(image), advance


def set_line(text: str, face: Face, width: int, spacing: float, bounce: int, rng: random.Random) -> SetLine:
    """As much of `text` as fits, with `spacing` added between letters, which jump by up to `bounce`."""
    ink = np.zeros((2 * face.size, width), np.uint8)
    bearing = face.size // 4
    word_gap = rng.choice((0, 0, 0, 0.1, 0.3)) * face.size
    pen, edges = 0.0, [bearing]
    for character in text:
        glyph, advance = _glyph(face, character)
        left = round(pen)
        if left + glyph.shape[1] > width:
            break
        if character == " ":
            pen += word_gap + max(spacing, 0)
        else:
            if bounce:
                glyph = np.roll(glyph, rng.randint(-bounce, bounce), axis=0)
            cell = ink[:, left : left + glyph.shape[1]]
            np.maximum(cell, glyph, out=cell)
        pen += max(advance + spacing, 1)
        edges.append(round(pen) + bearing)
    fitted = text[: len(edges) - 1].rstrip()
    return SetLine(fitted, ink[:, : edges[-1] + face.size // 2], edges[: len(fitted) + 1])
