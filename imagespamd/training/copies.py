"""Copies of a picture as a campaign sends them, no two alike, and what a site would store of each."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator

from imagespamd.extraction.picture import Picture, Pixels
from imagespamd.model.bundle import Bundle
from imagespamd.reading.observation import look_at
from imagespamd.training.corpus import Sample
from imagespamd.training.obfuscation import Transform, reencode
from imagespamd.training.sample_pictures import generator_for, pixels_of
from imagespamd.traits.measuring import measure

LONGEST_SIDE = 480  # of an original: the features see 160 pixels at most, and altering more is slow


@dataclass(frozen=True)
class Described:
    appearance: bytes
    looks: bytes


def altered(pixels: Pixels, rng: Generator, obfuscation: Transform | None = None) -> Pixels:
    """Always rescaled and re-encoded. Each other change has an even chance; the obfuscation, one in three."""
    if obfuscation and rng.random() < 1 / 3:
        pixels = obfuscation(pixels, rng)
    for change in (_cropped, _tinted, _framed, _noisy):
        if rng.random() < 0.5:
            pixels = change(pixels, rng)
    return reencode(pixels, rng)


def _cropped(pixels: Pixels, rng: Generator) -> Pixels:
    height, width = pixels.shape[:2]
    top, bottom, left, right = (rng.uniform(0, 0.04, 4) * (height, height, width, width)).astype(int)
    return np.ascontiguousarray(pixels[top : height - bottom, left : width - right])


def _tinted(pixels: Pixels, rng: Generator) -> Pixels:
    levels = np.arange(256)[:, None, None] * rng.uniform(0.88, 1.08, 3) + rng.uniform(-15, 15, 3)
    return np.asarray(cv2.LUT(pixels, levels.clip(0, 255).astype(np.uint8)), np.uint8)


def _framed(pixels: Pixels, rng: Generator) -> Pixels:
    top, bottom, left, right = (rng.uniform(0, 0.05, 4) * min(pixels.shape[:2])).astype(int).tolist()
    colour = rng.integers(0, 256, 3).tolist()
    return np.asarray(cv2.copyMakeBorder(pixels, top, bottom, left, right, cv2.BORDER_CONSTANT, value=colour))


def _noisy(pixels: Pixels, rng: Generator) -> Pixels:
    reach = int(rng.integers(3, 20))
    noise = rng.integers(0, 2 * reach + 1, pixels.shape, np.uint8)
    return np.asarray(cv2.addWeighted(pixels, 1, noise, 1, -reach), np.uint8)


def one_a_group(samples: Sequence[Sample], rng: Generator) -> list[Sample]:
    """In random order."""
    return list({samples[index].group: samples[index] for index in rng.permutation(len(samples))}.values())


class Describer:
    """Keeps what it has worked out in a folder, by content, since altering and looking are slow."""

    def __init__(self, model: Path | None, cache: Path) -> None:
        cv2.setNumThreads(1)
        self.bundle = Bundle.load(model)
        # Named by what the features make of one picture, so that a change to them starts afresh.
        probe = self.pixels(np.random.default_rng(0).integers(0, 256, (200, 300, 3), np.uint8))
        self._cache = cache / hashlib.sha256(probe.appearance + probe.looks).hexdigest()[:16]
        self._cache.mkdir(parents=True, exist_ok=True)

    def pixels(self, pixels: Pixels) -> Described:
        picture = Picture("", pixels.shape[1], pixels.shape[0], pixels)
        looks = look_at(picture, self.bundle.ask)
        return Described(measure(picture, b"", "", ()).appearance, looks.astype("<f2").tobytes())

    def copies(self, sample: Sample, count: int, obfuscation: Transform | None) -> list[Described]:
        """The original first. Empty where the sample does not decode."""
        rng = generator_for(sample, 0)
        key = f"{rng.bit_generator.state} {count} {obfuscation and obfuscation.__name__}"
        file = self._cache / f"{hashlib.sha256(key.encode()).hexdigest()[:24]}.npz"
        if not file.exists():
            if (original := pixels_of(sample, "clean", 0)) is None:
                return []
            found = [self.pixels(original)]
            if (scale := LONGEST_SIDE / max(original.shape)) < 1 < count:
                size = [max(1, round(side * scale)) for side in original.shape[1::-1]]
                original = np.asarray(cv2.resize(original, size, interpolation=cv2.INTER_AREA))
            found += [self.pixels(altered(original, rng, obfuscation)) for _ in range(count - 1)]
            partial = file.with_suffix(".new.npz")
            np.savez(
                partial, [np.void(each.appearance) for each in found], [np.void(each.looks) for each in found]
            )
            partial.replace(file)
        with np.load(file) as kept:
            return [
                Described(bytes(first), bytes(second)) for first, second in zip(*kept.values(), strict=True)
            ]
