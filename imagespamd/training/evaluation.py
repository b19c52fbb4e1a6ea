"""Scores samples through the serving path. Raises SetupError."""

import io
from collections.abc import Iterator, Sequence
from dataclasses import replace

from PIL import Image
from rich.console import Console
from rich.progress import track

from imagespamd.config import Settings
from imagespamd.context.network import picture_points
from imagespamd.scanning.bulk import scan_all
from imagespamd.scanning.verdict import PictureEvidence, Verdict
from imagespamd.training.corpus import Sample
from imagespamd.training.results import PICTURES_ALONE, Result, Variant
from imagespamd.training.sample_pictures import content_of, pixels_of

Case = tuple[Sample, Variant]


def plan_cases(samples: Sequence[Sample], degraded_ham: bool, obfuscated_spam: bool) -> list[Case]:
    cases: list[Case] = [(sample, "clean") for sample in samples]
    cases += [(sample, "degraded") for sample in samples if degraded_ham and sample.label == "ham"]
    cases += [(sample, "obfuscated") for sample in samples if obfuscated_spam and sample.label == "spam"]
    return cases


def scan_cases(cases: Sequence[Case], settings: Settings, seed: int) -> list[Result]:
    scans = scan_all(settings, _files(cases, seed), thorough=True)
    progress = track(scans, "Scanning", len(cases), console=Console(stderr=True), transient=True)
    results = [_result(*each.name, each.verdict) for each in progress]
    has_messages = any(each.signals for each in results)
    return results if has_messages else [replace(each, other_scores={}) for each in results]


def _files(cases: Sequence[Case], seed: int) -> Iterator[tuple[Case, bytes]]:
    for sample, variant in cases:
        if variant == "clean" or (pixels := pixels_of(sample, variant, seed)) is None:
            yield (sample, variant), content_of(sample)
        else:
            file = io.BytesIO()
            Image.fromarray(pixels).save(file, "PNG", compress_level=1)
            yield (sample, variant), file.getvalue()


def _result(sample: Sample, variant: Variant, verdict: Verdict) -> Result:
    nothing = PictureEvidence("", 0, 0, 0.0, {}, reasons=("no picture was judged",))
    worst = max(verdict.pictures, key=lambda picture: picture.score, default=nothing)
    reasons = worst.reasons + verdict.gaps
    alone = {PICTURES_ALONE: picture_points(verdict.tests)}
    signals = verdict.context.signals if verdict.context else {}
    return Result(sample, variant, verdict.score, verdict.status, alone, reasons, worst.text, signals)
