"""Seeded transforms of RGB pictures that hinder OCR and leave the text readable to a person.

`obfuscate`, `reencode` and `degrade` are for training, on spam and ham alike. `obfuscate_unseen` holds
other families, for measuring only. Each returns a new contiguous array, perhaps of another size.
"""

import io
import math
from collections.abc import Callable, Sequence

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike
from PIL import Image

from imagespamd.extraction.picture import Pixels

Transform = Callable[[Pixels, Generator], Pixels]

SMALL_PRINT = 8.0  # letter height in pixels, assumed where a picture shows no letters
WEBP_MAX_SIDE = 16383


def obfuscate(pixels: Pixels, rng: Generator) -> Pixels:
    """One of the paper's four transforms; a third of the time, two."""
    return _one_or_two((captcha, distort, affine, blur), pixels, rng)


def obfuscate_unseen(pixels: Pixels, rng: Generator) -> Pixels:
    """As `obfuscate`, from families that no model may be trained on."""
    families = (blotch, jitter_strips, perspective, motion_blur, pixelate, fade, speckle)
    return _one_or_two(families, pixels, rng)


def reencode(pixels: Pixels, rng: Generator) -> Pixels:
    """Another scale and another lossy encoding, so that neither can give the label away."""
    smallest = min(1.0, max(0.6, 7 / letter_height(pixels)))
    pixels = _scale(pixels, math.exp(rng.uniform(math.log(smallest), math.log(1.4))))
    choice = rng.random()
    if choice < 0.25:
        colours = int(rng.choice([16, 32, 64, 256]))
        return np.array(Image.fromarray(pixels).quantize(colours, Image.Quantize.FASTOCTREE).convert("RGB"))
    encoding = "WEBP" if choice < 0.5 and max(pixels.shape) <= WEBP_MAX_SIDE else "JPEG"
    return _compress(pixels, encoding, int(rng.integers(40, 96)))


def degrade(pixels: Pixels, rng: Generator) -> Pixels:
    """A careless phone photo or a poor scan of a page."""
    letter = letter_height(pixels)
    if rng.random() < 0.6:
        desk = _colour(rng.uniform(30, 190) * rng.uniform(0.8, 1.2, 3))
        pixels = _warp(pixels, _rotation(rng.uniform(-10, 10)), desk)
        light = _smooth_field(pixels, rng) * 0.12 + rng.uniform(0.72, 0.92)
        tint = rng.uniform(0.92, 1.05, 3).astype(np.float32)
        pixels = _pixels(cv2.multiply(pixels, cv2.merge([light * each for each in tint]), dtype=cv2.CV_8U))
        softness = rng.uniform(0.05, 0.11)
    else:
        pixels = _warp(pixels, _rotation(rng.uniform(-3, 3)), (255, 255, 255))
        grey = cv2.convertScaleAbs(cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY), alpha=rng.uniform(0.85, 1.1))
        pixels = _pixels(cv2.cvtColor(grey, cv2.COLOR_GRAY2RGB))
        softness = rng.uniform(0.03, 0.08)
    pixels = _pixels(cv2.GaussianBlur(pixels, (0, 0), softness * letter))
    grain = rng.integers(0, rng.integers(4, 18), pixels.shape[:2], dtype=np.uint8)
    pixels = _pixels(cv2.subtract(pixels, cv2.cvtColor(grain, cv2.COLOR_GRAY2RGB)))
    return _compress(pixels, "JPEG", int(rng.integers(35, 80)))


def affine(pixels: Pixels, rng: Generator) -> Pixels:
    shear = np.array([[rng.uniform(0.9, 1.15), rng.uniform(-0.25, 0.25), 0], [0, 1, 0], [0, 0, 1]])
    return _warp(pixels, _rotation(rng.choice([-1, 1]) * rng.uniform(4, 15)) @ shear, _paper(pixels))


def blur(pixels: Pixels, rng: Generator) -> Pixels:
    return _pixels(cv2.GaussianBlur(pixels, (0, 0), rng.uniform(0.09, 0.14) * letter_height(pixels)))


def distort(pixels: Pixels, rng: Generator) -> Pixels:
    """Waves along both axes."""
    letter = letter_height(pixels)

    def wave(length: int, amplitude: float) -> np.ndarray:
        period = rng.uniform(7, 16) * letter
        return amplitude * letter * np.sin(2 * np.pi * (np.arange(length) / period + rng.random()))

    height, width = pixels.shape[:2]
    return _displace(pixels, wave(height, rng.uniform(0.1, 0.5)), wave(width, rng.uniform(0.25, 0.6)))


def captcha(pixels: Pixels, rng: Generator) -> Pixels:
    """Curves, lines and dots drawn through the text."""
    letter = letter_height(pixels)
    height, width = pixels.shape[:2]
    canvas = pixels.copy()
    stroke = max(1, round(letter / 14))
    across = np.linspace(0, width, 40)
    for _ in range(int(np.clip(rng.uniform(0.2, 0.45) * height / letter, 2, 40))):
        swing = (
            rng.uniform(0, 2) * letter * np.sin(np.linspace(0, rng.uniform(3, 14), 40) + rng.uniform(0, 7))
        )
        down = np.linspace(rng.uniform(0, height), rng.uniform(0, height), 40) + swing
        curve = np.stack([across, down], axis=1).astype(np.int32)
        cv2.polylines(canvas, [curve], False, _colour(rng.uniform(0, 200, 3)), stroke, cv2.LINE_AA)
    dots = int(min(800, rng.uniform(0.04, 0.16) * height * width / letter**2))
    for x, y, *colour in rng.integers(0, [width, height, 256, 256, 256], (dots, 5)).tolist():
        cv2.circle(canvas, (x, y), stroke, colour, cv2.FILLED)
    return canvas


def perspective(pixels: Pixels, rng: Generator) -> Pixels:
    height, width = pixels.shape[:2]
    lean = rng.choice([-1, 1], 2) * rng.uniform(0.12, 0.3, 2)
    # About the centre, so that the near edge grows as much as the far one shrinks.
    centring = np.array([[1, 0, -width / 2], [0, 1, -height / 2], [0, 0, 1]])
    tilt = np.array([[1, 0, 0], [0, 1, 0], [lean[0] / width, lean[1] / height, 1]])
    return _warp(pixels, tilt @ centring, _paper(pixels))


def motion_blur(pixels: Pixels, rng: Generator) -> Pixels:
    reach = rng.uniform(0.15, 0.24) * letter_height(pixels)
    angle = rng.uniform(0, np.pi)
    y, x = np.mgrid[-math.ceil(reach) : math.ceil(reach) + 1, -math.ceil(reach) : math.ceil(reach) + 1]
    along, aside = x * np.cos(angle) + y * np.sin(angle), y * np.cos(angle) - x * np.sin(angle)
    kernel = np.clip(reach + 0.5 - abs(along), 0, 1) * np.clip(1 - abs(aside), 0, 1)
    return _pixels(cv2.filter2D(pixels, -1, kernel / kernel.sum()))


def jitter_strips(pixels: Pixels, rng: Generator) -> Pixels:
    """Narrow upright strips, each slid up or down."""
    letter = letter_height(pixels)
    height, width = pixels.shape[:2]
    strip = max(1, round(rng.uniform(1, 3) * letter))
    slides = np.round(rng.uniform(-0.3, 0.3, width // strip + 1) * letter)
    return _displace(pixels, np.zeros(height), np.repeat(slides, strip)[:width])


def speckle(pixels: Pixels, rng: Generator) -> Pixels:
    hit = rng.random(pixels.shape[:2], dtype=np.float32) < rng.uniform(0.04, 0.12)
    canvas = pixels.copy()
    canvas[hit] = rng.integers(0, 256, (int(hit.sum()), 3), dtype=np.uint8)
    return canvas


def blotch(pixels: Pixels, rng: Generator) -> Pixels:
    """Translucent patches of colour."""
    height, width = pixels.shape[:2]
    patches = pixels.copy()
    for _ in range(rng.integers(12, 30)):
        centre = int(rng.integers(width)), int(rng.integers(height))
        axes = (rng.uniform(0.04, 0.2, 2) * math.sqrt(height * width)).astype(int).tolist()
        cv2.ellipse(patches, centre, axes, rng.uniform(0, 180), 0, 360, _colour(rng.uniform(0, 255, 3)), -1)
    opacity = rng.uniform(0.3, 0.5)
    return _pixels(cv2.addWeighted(patches, opacity, pixels, 1 - opacity, 0))


def pixelate(pixels: Pixels, rng: Generator) -> Pixels:
    coarse = _scale(pixels, min(0.85, rng.uniform(5.5, 7) / letter_height(pixels)))
    return _pixels(cv2.resize(coarse, pixels.shape[1::-1], interpolation=cv2.INTER_NEAREST_EXACT))


def fade(pixels: Pixels, rng: Generator) -> Pixels:
    contrast = rng.uniform(0.28, 0.42)
    return _pixels(cv2.convertScaleAbs(pixels, alpha=contrast, beta=(1 - contrast) * rng.uniform(110, 240)))


def letter_height(pixels: Pixels) -> float:
    """The height of a typical letter, in pixels. Strengths follow it, so small print stays readable."""
    grey = cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY)
    _, ink = cv2.threshold(grey, 0, 255, cv2.THRESH_BINARY | cv2.THRESH_OTSU)
    if cv2.countNonZero(ink) > ink.size / 2:
        ink = cv2.bitwise_not(ink)
    boxes = cv2.connectedComponentsWithStats(ink)[2][1:]
    widths, heights = boxes[:, cv2.CC_STAT_WIDTH], boxes[:, cv2.CC_STAT_HEIGHT]
    letters = heights[(heights >= 5) & (heights <= 80) & (widths >= 2) & (widths <= 3 * heights)]
    return float(np.median(letters)) if len(letters) >= 5 else SMALL_PRINT


def _one_or_two(families: Sequence[Transform], pixels: Pixels, rng: Generator) -> Pixels:
    # In the listed order: noise and blur come last, as they would mislead `letter_height`.
    for index in sorted(rng.choice(len(families), 2 if rng.random() < 1 / 3 else 1, replace=False)):
        pixels = families[index](pixels, rng)
    return pixels


def _pixels(array: ArrayLike) -> Pixels:
    return np.ascontiguousarray(array, dtype=np.uint8)


def _colour(channels: ArrayLike) -> tuple[int, ...]:
    return tuple(np.clip(channels, 0, 255).astype(int).tolist())


def _paper(pixels: Pixels) -> tuple[int, ...]:
    return _colour(np.median(np.concatenate([pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]]), axis=0))


def _rotation(degrees: float) -> np.ndarray:
    return np.vstack([cv2.getRotationMatrix2D((0, 0), degrees, 1), [0, 0, 1]])


def _warp(pixels: Pixels, matrix: np.ndarray, fill: tuple[int, ...]) -> Pixels:
    """Onto a canvas that holds all of the result."""
    height, width = pixels.shape[:2]
    corners = np.array([[[0, 0], [width, 0], [width, height], [0, height]]], dtype=np.float32)
    left, top, *size = cv2.boundingRect(cv2.perspectiveTransform(corners, matrix))
    shift = np.array([[1, 0, -left], [0, 1, -top], [0, 0, 1]])
    return _pixels(cv2.warpPerspective(pixels, shift @ matrix, size, borderValue=fill))


def _displace(pixels: Pixels, row_shifts: np.ndarray, column_shifts: np.ndarray) -> Pixels:
    height, width = pixels.shape[:2]
    x = np.arange(width, dtype=np.float32) + row_shifts.astype(np.float32)[:, None]
    y = np.arange(height, dtype=np.float32)[:, None] + column_shifts.astype(np.float32)
    return _pixels(cv2.remap(pixels, x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE))


def _smooth_field(pixels: Pixels, rng: Generator) -> np.ndarray:
    return cv2.resize(rng.uniform(-1, 1, (3, 3)).astype(np.float32), pixels.shape[1::-1])


def _scale(pixels: Pixels, factor: float) -> Pixels:
    size = [max(1, round(side * factor)) for side in pixels.shape[1::-1]]
    return _pixels(cv2.resize(pixels, size, interpolation=cv2.INTER_AREA if factor < 1 else cv2.INTER_CUBIC))


def _compress(pixels: Pixels, encoding: str, quality: int) -> Pixels:
    file = io.BytesIO()
    Image.fromarray(pixels).save(file, encoding, quality=quality, method=0)  # WebP's fastest effort
    return np.array(Image.open(file).convert("RGB"))
