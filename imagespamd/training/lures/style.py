"""Chooses how a page looks. It never sees the page, so a look cannot give the label away."""

import colorsys
import random
from dataclasses import dataclass

from imagespamd.training.lures.typesetting import Face, face, families

Colour = tuple[int, int, int]
WHITE = (255, 255, 255)


@dataclass(frozen=True)
class Layout:
    name: str
    widths: tuple[int, int]
    sizes: tuple[int, ...]
    aspect: float  # The least height, in widths.
    # The chances of a coloured ground, of centred text and of a band behind the brand.
    coloured: float
    centred: float
    banded: float


LAYOUTS = (
    Layout("letter", (680, 900), (14, 16, 18), 1.3, 0.0, 0.1, 0.1),
    Layout("invoice", (640, 900), (14, 16, 18), 0.9, 0.0, 0.0, 0.7),
    Layout("card", (460, 700), (14, 16, 18), 0.4, 0.1, 0.5, 0.5),
    Layout("banner", (560, 900), (16, 18, 22), 0.25, 0.8, 0.6, 0.1),
    Layout("phone", (400, 560), (16, 18, 22), 1.9, 0.3, 0.2, 0.5),
    Layout("scan", (680, 860), (14, 16, 18), 1.3, 0.0, 0.1, 0.1),
    Layout("poster", (560, 780), (18, 22), 1.2, 0.9, 0.9, 0.3),
    Layout("plain", (420, 700), (12, 14, 16), 0.15, 0.3, 0.2, 0.0),
)


@dataclass(frozen=True)
class Style:
    layout: Layout
    width: int
    margin: int
    gap: int
    centred: bool
    banded: bool
    ruled: bool
    radius: int
    paper: Colour
    ink: Colour
    accent: Colour
    body: Face
    bold: Face
    large: Face
    small: Face


def choose_colour(rng: random.Random, darkest: float, lightest: float) -> Colour:
    channels = colorsys.hls_to_rgb(rng.random(), rng.uniform(darkest, lightest), rng.uniform(0.2, 1))
    red, green, blue = (round(255 * channel) for channel in channels)
    return red, green, blue


def choose_style(rng: random.Random) -> Style:
    layout = rng.choice(LAYOUTS)
    regular, bold = rng.choice(families())
    size = rng.choice(layout.sizes)
    width = rng.randint(*layout.widths)
    paper, ink, accent = WHITE, choose_colour(rng, 0, 0.15), choose_colour(rng, 0.15, 0.4)
    if rng.random() < layout.coloured:
        paper = choose_colour(rng, 0.82, 0.97)
        if rng.random() < 0.5:
            paper, ink, accent = choose_colour(rng, 0.05, 0.25), WHITE, choose_colour(rng, 0.65, 0.85)
    return Style(
        layout=layout,
        width=width,
        margin=round(width * rng.uniform(0.03, 0.1)),
        gap=round(size * rng.uniform(0.3, 1.1)),
        centred=rng.random() < layout.centred,
        banded=rng.random() < layout.banded,
        ruled=rng.random() < 0.6,
        radius=rng.choice((0, 4, 8, 18)),
        paper=paper,
        ink=ink,
        accent=accent,
        body=face(regular, size),
        bold=face(bold, size),
        large=face(bold, rng.choice((22, 28, 36) if size < 18 else (28, 36, 44))),
        small=face(regular, max(12, size - 4)),
    )
