"""N_IMG and O_IMG: spam against photos, and the same with 40% of the spam obfuscated."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import product

import cv2
import numpy as np
from rich.console import Console
from rich.progress import track

from imagespamd.errors import SetupError
from imagespamd.extraction.picture import Pixels
from imagespamd.training.corpus import LABELS, SPLITS, Sample
from imagespamd.training.markdown import table
from imagespamd.training.obfuscation import obfuscate
from imagespamd.training.paper.ocr import CachedReader
from imagespamd.training.sample_pictures import generator_for, pictures_of

SIDE = 96
OBFUSCATED_SHARE = 0.4
SPAM_SOURCE = "dredze"
HAM_KIND = "photo"
OBFUSCATED_COPIES = 2  # of each picture, for the obfuscation classifier


@dataclass(frozen=True)
class Example:
    sample: Sample
    words: tuple[str, ...]
    thumbnail: Pixels  # the whole picture, SIDE x SIDE
    detail: Pixels  # SIDE x SIDE at the picture's own scale, where blur still shows


@dataclass(frozen=True)
class Prepared:
    normal: Example  # in N_IMG
    altered: Example  # in O_IMG; for most samples, the same
    obfuscated_details: tuple[Pixels, ...]


def select(corpus: Sequence[Sample]) -> list[Sample]:
    """Dredze's spam and the photos where the corpus marks them, else all of that class."""
    spam, ham = ([sample for sample in corpus if sample.label == label] for label in LABELS)
    spam = [sample for sample in spam if sample.source == SPAM_SOURCE] or spam
    ham = [sample for sample in ham if sample.kind == HAM_KIND] or ham
    _require_every_split(spam + ham)
    return spam + ham


def prepare(samples: Sequence[Sample], reader: CachedReader, seed: int, jobs: int) -> list[Prepared]:
    """One for each sample that decodes."""
    chosen = _choose_for_obfuscation(samples, seed)
    with ThreadPoolExecutor(jobs) as pool:
        results = pool.map(lambda sample: _prepare(sample, reader, seed, sample in chosen), samples)
        progress = track(results, "Reading", len(samples), console=Console(stderr=True), transient=True)
        prepared = [each for each in progress if each]
    _require_every_split([each.normal.sample for each in prepared])
    return prepared


def describe(prepared: Sequence[Prepared]) -> str:
    rows = []
    for split in SPLITS:
        members = [each for each in prepared if each.normal.sample.split == split]
        spam, ham = (
            [each.normal.sample for each in members if each.normal.sample.label == label] for label in LABELS
        )
        obfuscated = sum(each.altered is not each.normal for each in members)
        rows.append([split, len(spam), len({sample.group for sample in spam}), obfuscated, len(ham)])
    return table(["Split", "Spam", "Spam groups", "Obfuscated in O_IMG", "Ham"], rows)


def _require_every_split(samples: Sequence[Sample]) -> None:
    present = {(sample.label, sample.split) for sample in samples}
    for label, split in product(LABELS, SPLITS):
        if (label, split) not in present:
            raise SetupError(f"the {split} split has no {label} picture; add pictures or change the splits")


def _choose_for_obfuscation(samples: Sequence[Sample], seed: int) -> set[Sample]:
    rng = np.random.default_rng(seed)
    chosen: set[Sample] = set()
    for split in SPLITS:
        spam = [sample for sample in samples if (sample.label, sample.split) == ("spam", split)]
        chosen.update(
            spam[index] for index in rng.permutation(len(spam))[: round(OBFUSCATED_SHARE * len(spam))]
        )
    return chosen


def _prepare(sample: Sample, reader: CachedReader, seed: int, obfuscated: bool) -> Prepared | None:
    if (picture := next(pictures_of(sample), None)) is None:
        return None

    def example(pixels: Pixels) -> Example:
        thumbnail = cv2.resize(pixels, (SIDE, SIDE), interpolation=cv2.INTER_AREA).astype(np.uint8)
        return Example(sample, reader.words(pixels), thumbnail, _detail(pixels))

    rng = generator_for(sample, seed)
    copies = [obfuscate(picture.pixels, rng) for _ in range(OBFUSCATED_COPIES)]
    normal = example(picture.pixels)
    return Prepared(normal, example(copies[0]) if obfuscated else normal, tuple(map(_detail, copies)))


def _detail(pixels: Pixels) -> Pixels:
    """The busiest of nine patches about the centre."""
    padded = np.pad(pixels, [(0, max(0, SIDE - side)) for side in pixels.shape[:2]] + [(0, 0)], mode="edge")
    tops, lefts = ([(side - SIDE) * quarter // 4 for quarter in (1, 2, 3)] for side in padded.shape[:2])
    patches = [padded[top : top + SIDE, left : left + SIDE] for top, left in product(tops, lefts)]
    return max(patches, key=lambda patch: cv2.norm(patch[1:], patch[:-1], cv2.NORM_L1)).copy()
