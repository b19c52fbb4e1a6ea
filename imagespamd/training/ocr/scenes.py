"""Drawn pictures whose every line is known: text on papers, photos and clutter, bent and worn."""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from imagespamd.extraction.picture import Pixels
from imagespamd.reading.lines import MAP_STRIDE, Track
from imagespamd.training.ocr.phrases import Phrases
from imagespamd.training.ocr.typesetting import FontCase, SetLine, set_line

HEIGHT, WIDTH = 192, 320
Canvas = NDArray[Any]  # OpenCV's annotations lose the element type
Colour = tuple[int, ...]


@dataclass(frozen=True)
class Scene:
    pixels: Pixels
    lines: list[tuple[str, Track]]  # the part of each line that is in view
    target: NDArray[np.float32]  # log2 of the font size along each line's centre, and 0 elsewhere


class Studio:
    def __init__(self, phrases: Phrases, photos: Sequence[Pixels]) -> None:
        self.fonts, self.phrases, self.photos = FontCase(), phrases, photos
        self.grain = np.random.default_rng(0).normal(0, 16, (2 * HEIGHT, 2 * WIDTH, 3)).astype(np.int16)

    def draw(self, rng: random.Random) -> Scene:
        plain = rng.random() < 0.35  # most real text is on plain paper
        canvas = np.full((HEIGHT, WIDTH, 3), 255, np.uint8) if plain else self._backdrop(rng)
        placed = self._write(canvas, rng) if rng.random() < 0.94 else []
        for _ in range(rng.choice((0, 0, 0, 0, 1, 3))):  # the rules of tables and forms
            x, y = _point(rng)
            cv2.line(canvas, (x // 2, y), (WIDTH, y), (rng.randrange(200),) * 3)
        if rng.random() < 0.13:
            _scribble(canvas, rng)
        canvas, wave, matrix = _bend(canvas, rng)
        target = np.zeros((HEIGHT // MAP_STRIDE, WIDTH // MAP_STRIDE), np.float32)
        lines = []
        for line, left, middle, size in placed:
            xs = np.array(line.edges) + left
            points = np.stack([xs, middle + wave[np.minimum(xs, WIDTH - 1)], np.ones(len(xs))], 1) @ matrix.T
            seen_size = size * math.hypot(*matrix[:, 1])
            _mark(target, points, seen_size)
            inside = np.flatnonzero(((points > (0, 2)) & (points < (WIDTH, HEIGHT - 2))).all(axis=1))
            if len(inside) > 1 and inside[-1] - inside[0] == len(inside) - 1:
                text = line.text[inside[0] : inside[-1]].strip()
                lines.append((text, Track(points[inside].astype(np.float32), seen_size)))
        smallest = min((track.size for _, track in lines), default=16)
        return Scene(self._wear(canvas, smallest, rng), lines, target)

    def _backdrop(self, rng: random.Random) -> Canvas:
        style = rng.random()
        canvas: Canvas
        if style < 0.22 and self.photos:
            photo = rng.choice(self.photos)
            top, left = rng.randrange(photo.shape[0] // 2), rng.randrange(photo.shape[1] // 2)
            canvas = cv2.resize(photo[top:, left:], (WIDTH, HEIGHT))
            if rng.random() < 0.4:  # a watermark
                canvas = cv2.convertScaleAbs(canvas, alpha=0.3, beta=rng.choice((0, 178, 178)))
        else:
            paper = _colour(rng) if style < 0.6 else (rng.choice((255, 255, 245, 225, 190)),) * 3
            shades = np.random.default_rng(rng.getrandbits(32)).normal(
                paper, rng.choice((0, 0, 0, 10, 25)), (rng.choice((2, 4, HEIGHT)), rng.choice((2, 5, 40)), 3)
            )
            canvas = cv2.resize(shades.clip(0, 255).astype(np.uint8), (WIDTH, HEIGHT))
        for _ in range(rng.choice((0, 0, 1, 2, 5))):
            _clutter(canvas, rng)
        return canvas

    def _write(self, canvas: Canvas, rng: random.Random) -> list[tuple[SetLine, int, float, int]]:
        placed = []
        top = rng.randrange(20)
        while top < HEIGHT - 20:
            face = self.fonts.pick(rng)
            pitch = round(face.size * rng.choice((1.08, 1.15, 1.2, 1.3, 1.5, 2)))
            spacing = rng.choice((0, 0, 0, 0, 0, -0.04, 0.05, 0.15)) * face.size
            bounce = 1 + face.size // 16 if rng.random() < 0.06 else 0
            margin, colour = rng.choice((2, 8, 20, 60)), None
            for _ in range(rng.choice((1, 1, 2, 4, 8))):
                left = margin
                while top + 1.1 * face.size < HEIGHT and left < WIDTH - 2 * face.size:
                    line = set_line(self.phrases.pick(rng), face, WIDTH - left, spacing, bounce, rng)
                    if not line.text:
                        break
                    ink_top = top - round(0.45 * face.size)
                    colour = _print(canvas, line, left, ink_top, colour, rng)
                    placed.append((line, left, ink_top + round(1.3 * face.size) - 0.3 * face.size, face.size))
                    left += line.edges[-1] + round(face.size * rng.uniform(1.5, 12))
                top += pitch
            top += rng.choice((0, 2, 8, 30))
        return placed

    def _wear(self, canvas: Canvas, size: float, rng: random.Random) -> Pixels:
        if rng.random() < 0.35:
            canvas = cv2.GaussianBlur(canvas, (0, 0), rng.uniform(0.03, 0.105) * min(size, 24))
        if rng.random() < 0.25:
            top, left = rng.randrange(HEIGHT), rng.randrange(WIDTH)
            grain = self.grain[top : top + HEIGHT, left : left + WIDTH]
            canvas = cv2.addWeighted(canvas, 1, grain, rng.uniform(0.1, 1), 0, dtype=cv2.CV_8U)
        if rng.random() < 0.55:
            _, file = cv2.imencode(".jpg", canvas, (cv2.IMWRITE_JPEG_QUALITY, rng.randint(20, 85)))
            return np.asarray(cv2.imdecode(file, cv2.IMREAD_COLOR), np.uint8)
        return canvas


def _colour(rng: random.Random) -> Colour:
    return tuple(rng.choice((0, 255, rng.randrange(256), rng.randrange(256))) for _ in range(3))


def _point(rng: random.Random) -> tuple[int, int]:
    return rng.randrange(WIDTH), rng.randrange(HEIGHT)


def _clutter(canvas: Canvas, rng: random.Random) -> None:
    """One thing that is not text: a panel, a disc, a plotted curve, or a bar or matrix code."""
    x, y = _point(rng)
    shape = rng.random()
    if shape < 0.45:
        cv2.rectangle(canvas, (x, y), _point(rng), _colour(rng), rng.choice((-1, 1, 1, 2)))
    elif shape < 0.7:
        cv2.circle(
            canvas, (x, y), rng.choice((3, 6, 12, 50)), _colour(rng), rng.choice((-1, 1, 3)), cv2.LINE_AA
        )
    elif shape < 0.9:
        reach = rng.choice((4, 10, 40))
        curve = np.array(
            [(left, y + rng.randrange(reach)) for left in range(x, WIDTH, rng.choice((2, 5, 30)))]
        )
        cv2.polylines(canvas, [curve], False, _colour(rng), 1, cv2.LINE_AA)
    else:
        area = canvas[y : y + rng.randint(20, 120), x : x + 120]
        cells = np.random.default_rng(rng.getrandbits(32)).integers(0, 2, (rng.choice((1, 25)), 30), np.uint8)
        area[:] = cv2.resize(cells * 255, area.shape[1::-1], interpolation=cv2.INTER_NEAREST)[..., None]


def _print(
    canvas: Canvas, line: SetLine, left: int, top: int, colour: Colour | None, rng: random.Random
) -> Colour:
    """Ink a line in `colour`, or in another where that would not show. Returns the one used."""
    size = len(line.ink) // 2
    ink = line.ink.copy()
    if rng.random() < 0.07:
        ink[round(1.3 * size) + 1 + size // 16, line.edges[0] : line.edges[-1]] = 255
    ink = ink[max(-top, 0) : HEIGHT - top]
    area = canvas[max(top, 0) : top + 2 * size, left : left + ink.shape[1]]
    paper = cv2.mean(area)
    while (
        colour is None or sum(w * abs(c - p) for w, c, p in zip((3, 6, 1), colour, paper, strict=False)) < 750
    ):
        colour = _colour(rng) if rng.random() < 0.45 else (rng.choice((0, 0, 40, 100, 255)),) * 3
    weights = ink.astype(np.float32) / 255
    solid = cv2.rectangle(np.empty_like(area), (0, 0), (WIDTH, HEIGHT), colour, -1)
    if rng.random() < 0.12:  # mottled ink
        mottle = np.random.default_rng(rng.getrandbits(32)).integers(-70, 70, (len(area), 40, 3), np.int16)
        solid = cv2.add(solid, cv2.resize(mottle, area.shape[1::-1]), dtype=cv2.CV_8U)
    area[:] = cv2.blendLinear(solid, area, weights, 1 - weights)
    return colour


def _scribble(canvas: Canvas, rng: random.Random) -> None:
    """CAPTCHA strokes and dots."""
    for _ in range(rng.choice((1, 3, 8))):
        cv2.line(canvas, _point(rng), _point(rng), _colour(rng), 1, rng.choice((cv2.LINE_AA, cv2.LINE_8)))
    reach = rng.choice((0, 1, 3, 8))
    for _ in range(rng.choice((0, 40, 200))):
        x, y = _point(rng)
        cv2.line(canvas, (x, y), (x + reach, y + rng.randint(-1, 1)), _colour(rng))


_COLUMNS, _ROWS = np.meshgrid(np.arange(WIDTH, dtype=np.float32), np.arange(HEIGHT, dtype=np.float32))


def _bend(canvas: Canvas, rng: random.Random) -> tuple[Canvas, NDArray[np.float32], NDArray[np.float64]]:
    """The canvas after a wave and then an affine map, with each column's drop and the map's matrix."""
    wave = np.zeros(WIDTH, np.float32)
    if rng.random() < 0.12:
        period = rng.uniform(40, 300)
        wave = np.sin(_COLUMNS[0] * (2 * math.pi / period) + rng.uniform(0, 7)) * (
            period * rng.uniform(0, 0.04)
        )
        canvas = cv2.remap(canvas, _COLUMNS, _ROWS - wave, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    matrix = np.eye(2, 3)
    if rng.random() < 0.6:
        angle = rng.choice((0, 0, 3, 12, 25)) * rng.uniform(-1, 1)
        scale = rng.uniform(0.75, 1.2)
        shape = np.array(
            [
                [
                    rng.uniform(0.8, rng.choice((1.15, 1.15, 1.5))),
                    rng.choice((0, 0, 0.3)) * rng.uniform(-1, 1),
                ],
                [0, 1],
            ]
        )
        matrix[:, :2] = cv2.getRotationMatrix2D((0, 0), angle, scale)[:, :2] @ shape
        centre = np.array([WIDTH / 2, HEIGHT / 2])
        matrix[:, 2] = centre - matrix[:, :2] @ centre
        border = rng.choice((canvas[0, 0].tolist(), (255, 255, 255), _colour(rng)))
        sampling = cv2.INTER_NEAREST if scale > 1 and rng.random() < 0.3 else cv2.INTER_LINEAR
        canvas = cv2.warpAffine(canvas, matrix, (WIDTH, HEIGHT), flags=sampling, borderValue=border)
    return canvas, wave, matrix


def _mark(target: NDArray[np.float32], points: NDArray[np.float64], size: float) -> None:
    # fillPoly also fills the outline's cells, which adds half a cell on each side.
    half = np.array([0, max(0.2 * size - MAP_STRIDE / 2, 0.6)])
    band = (np.vstack([points - half, (points + half)[::-1]]) + 0.5) / MAP_STRIDE - 0.5
    cv2.fillPoly(target, [np.rint(band * 16).astype(np.int32)], (math.log2(size),), shift=4)
