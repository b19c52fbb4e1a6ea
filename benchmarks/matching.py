"""What one report catches, what it flags by mistake, and what matching and recording cost."""

import random
import statistics
import tempfile
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import TypeVar

import cv2
import numpy as np
from PIL import Image

from benchmarks.tables import PROGRESS, table
from imagespamd.config import Settings, State
from imagespamd.extraction.contents import Source
from imagespamd.extraction.decode import decode
from imagespamd.extraction.picture import Picture
from imagespamd.learning.feedback import fit_to_learn
from imagespamd.learning.lessons import ADMINISTRATOR, Lessons, Report
from imagespamd.learning.recording import entries_seen, record, worst_first
from imagespamd.learning.snapshot import SPAM_TEST, Snapshot
from imagespamd.learning.store import Store
from imagespamd.model.bundle import Bundle
from imagespamd.model.exchange import Array
from imagespamd.policy.envelope import Envelope
from imagespamd.reading.engines import open_engine
from imagespamd.scanning.cascade import examine
from imagespamd.scanning.confinement import keep_freed_memory
from imagespamd.scanning.keeping import with_traits
from imagespamd.scanning.scoring import score_message
from imagespamd.scanning.verdict import PictureEvidence, Verdict
from imagespamd.training.copies import one_a_group
from imagespamd.training.corpus import Sample
from imagespamd.training.sample_pictures import generator_for, pictures_of
from imagespamd.traits.fingerprint import AKIN, OUTLINE_BITS, OUTLINE_BYTES, WORDING_BITS, Fingerprint
from imagespamd.traits.measuring import measure
from tests.drawing import encode
from tests.learning.altering import ALTERATIONS

SETTINGS = Settings()
LEARNED = 100_000
Item = TypeVar("Item")
Campaign = tuple[PictureEvidence, list[PictureEvidence]]  # an original, and a copy for each alteration


class Examiner:
    def __init__(self) -> None:
        cv2.setNumThreads(1)
        keep_freed_memory(32)  # as a reader does
        self._ask = Bundle.load(None).ask
        self._engine = open_engine(SETTINGS.ocr)
        self.judging: list[float] = []
        self.measuring: list[float] = []

    def __call__(self, picture: Picture) -> PictureEvidence:
        """Each call is another file, so nothing matches by its digest."""
        before = time.process_time()
        evidence = examine(picture, self._engine, self._ask)
        started = time.process_time()
        self.judging.append(started - before)
        evidence = with_traits(evidence, picture, b"%d" % len(self.measuring), self._ask, review=False)
        self.measuring.append(time.process_time() - started)
        return evidence


def report(samples: Sequence[Sample], split: str, originals: int, seed: int) -> Iterable[str]:
    examiner = Examiner()
    spam = [each for each in samples if each.label == "spam" and each.split == split]
    PROGRESS.log("Altering pictures")
    found = (_campaign(each, examiner, seed) for each in one_a_group(spam, np.random.default_rng(seed)))
    campaigns = list(islice(filter(None, found), originals))
    crowd = _crowd([original for original, _ in campaigns], seed)
    yield _caught(campaigns, crowd)
    yield _costs(campaigns, crowd, examiner)
    PROGRESS.log("Comparing all ham with all spam")
    yield _mistakes(samples, examiner)


def _campaign(sample: Sample, examiner: Examiner, seed: int) -> Campaign | None:
    if (original := next(pictures_of(sample), None)) is None:
        return None
    image, rng = Image.fromarray(original.pixels), generator_for(sample, seed)
    copies = [next(decode(Source("", b"", encode(alter(image, rng), "BMP"))), None) for alter in ALTERATIONS]
    pictures = [each for each in copies if isinstance(each, Picture)]
    return (examiner(original), list(map(examiner, pictures))) if len(pictures) == len(copies) else None


def _reports(pictures: Iterable[PictureEvidence]) -> list[Report]:
    traits = (picture.traits for picture in pictures if picture.traits)
    return [Report(0, each.digest, each.fingerprint, ADMINISTRATOR, "spam", 0) for each in traits]


def _judged(lessons: Lessons, picture: PictureEvidence) -> Verdict:
    verdict = Verdict("scanned", *score_message([picture], gtube=False), (picture,))
    return Snapshot(lessons).apply(verdict, SETTINGS)


def _crowd(originals: Sequence[PictureEvidence], seed: int) -> Lessons:
    """Look-alikes with other words: real outlines with a third of their bits flipped, nine in ten as spam."""
    rng = random.Random(seed)
    real = [Fingerprint.unpack(each.fingerprint) for each in _reports(originals) if each.fingerprint]

    def look_alike(number: int) -> Report:
        base, (one, two, three) = rng.choice(real), (rng.getrandbits(OUTLINE_BITS) for _ in range(3))
        made = replace(
            base, outline=base.outline ^ one & (two | three), wording=rng.getrandbits(WORDING_BITS)
        )
        reporter = ADMINISTRATOR if number % 2 else f"user {number % 500}"
        return Report(number, rng.randbytes(32), made.pack(), reporter, "spam" if number % 9 else "ham", 0)

    return Lessons().updated(map(look_alike, range(LEARNED)))


def _caught(campaigns: Sequence[Campaign], crowd: Lessons) -> str:
    crowded = crowd.updated(_reports(original for original, _ in campaigns))
    tag, results = SETTINGS.thresholds.tag, []
    for original, copies in campaigns:
        alone = Lessons().updated(_reports([original]))
        verdicts = [(_judged(alone, copy), _judged(crowded, copy), copy) for copy in copies]
        results.append(
            [
                (SPAM_TEST in one.tests, SPAM_TEST in many.tests, copy.score >= tag, one.score >= tag)
                for one, many, copy in verdicts
            ]
        )
    shares = np.mean(results, axis=0)
    names = [*(alter.__name__ for alter in ALTERATIONS), "all copies"]
    return table(
        f"Copies of {len(campaigns)} spam pictures, after one report of the original",
        ["Alteration", "Matched", f"Matched among {LEARNED:,}", "Tagged before", "Tagged after"],
        [
            (name, *map("{:.1%}".format, row))
            for name, row in zip(names, [*shares, shares.mean(0)], strict=True)
        ],
    )


def _costs(campaigns: Sequence[Campaign], crowd: Lessons, examiner: Examiner) -> str:
    pictures = [copy for _, copies in campaigns for copy in copies]
    few = Lessons().updated(_reports(original for original, _ in campaigns))
    timings = {
        "For scale: reading and judging": examiner.judging,
        "Fingerprint and features": examiner.measuring,
        f"Matching against {len(campaigns)}": _timed(partial(_judged, few), pictures),
        f"Matching against {LEARNED:,}, with no match": _timed(partial(_judged, crowd), pictures),
    }
    timings |= {
        f"Recording in SQLite, {batch} a transaction": _recording(pictures, batch) for batch in (1, 100)
    }
    return table(
        "CPU a picture",
        ["Step", "Mean, ms", "95th percentile, ms"],
        [
            (step, f"{1000 * statistics.mean(seconds):.2f}", f"{1000 * np.quantile(seconds, 0.95):.2f}")
            for step, seconds in timings.items()
        ],
    )


def _recording(pictures: Sequence[PictureEvidence], batch: int) -> list[float]:
    with tempfile.TemporaryDirectory() as folder, closing(Store(State(directory=Path(folder)))) as store:

        def write(some: Sequence[PictureEvidence]) -> None:
            record(store, [entry for each in some for entry in entries_seen([each], Envelope(), time.time())])

        write([])
        batches = [pictures[start : start + batch] for start in range(0, len(pictures), batch)]
        return [seconds / len(some) for seconds, some in zip(_timed(write, batches), batches, strict=True)]


def _timed(work: Callable[[Item], object], items: Sequence[Item]) -> list[float]:
    seconds = []
    for item in items:
        started = time.process_time()
        work(item)
        seconds.append(time.process_time() - started)
    return seconds


def _mistakes(samples: Sequence[Sample], examiner: Examiner) -> str:
    """Only pictures with an outline near enough to match need to be read, which saves most of the time."""
    views = {
        (sample, number): _signs(found)
        for sample in samples
        for number, picture in enumerate(pictures_of(sample))
        if (found := measure(picture, b"", "", ()).views)
    }
    spam, ham = ([place for place in views if place[0].label == label] for label in ("spam", "ham"))
    outlines = np.array([views[place][0] for place in spam], np.float32).T
    near = {
        place: np.flatnonzero((views[place] @ outlines).max(axis=0) >= OUTLINE_BITS - 2 * AKIN)
        for place in ham
    }

    def examined(place: tuple[Sample, int]) -> PictureEvidence:
        return examiner(next(islice(pictures_of(place[0]), place[1], None)))

    def learned(sample: Sample) -> list[PictureEvidence]:
        verdict = Verdict("scanned", pictures=tuple(map(examiner, pictures_of(sample))), bare=True)
        return fit_to_learn(worst_first(verdict.pictures), "spam", True, verdict)

    reported = {spam[index][0] for indexes in near.values() for index in indexes}
    lessons = Lessons().updated(_reports(picture for sample in reported for picture in learned(sample)))
    matched = [
        (place[0].path.name, f"{picture.score:.1f}")
        for place in ham
        if near[place].size and SPAM_TEST in _judged(lessons, picture := examined(place)).tests
    ]
    files = sum(sample.label == "spam" for sample in samples)
    caption = (
        f"With all {files:,} spam files reported, {len(matched)} of {len(ham):,} legitimate pictures match"
    )
    return table(caption, ["File", "Score before"], matched) if matched else caption


def _signs(views: bytes) -> Array:
    rows = np.frombuffer(views, np.uint8).reshape(-1, OUTLINE_BYTES)
    return np.unpackbits(rows, axis=1, count=OUTLINE_BITS, bitorder="little").astype(np.int8) * 2 - 1
