"""The mail that is timed: drawn, seeded, from pictures that no model was fitted or tuned on."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle, islice

import numpy as np
from PIL import Image

from benchmarks.mail import NOTE, File, compose, encode, file_of, image_of, is_pdf, spread
from imagespamd.errors import SetupError
from imagespamd.training import figures
from imagespamd.training.corpus import Sample

HEADLINE, NO_PICTURES, CAMPAIGN = "Headline mix", "No pictures", "Repeated picture"
PICTURES_IN_MANY = 8
_HUGE_SIZE = (4000, 3000)
_SMALL_SIDE = 160


@dataclass(frozen=True)
class Mail:
    files: Sequence[File]
    kind: str = ""
    spam: bool = False
    note: str = NOTE


@dataclass(frozen=True)
class Workload:
    name: str
    mails: Sequence[Mail]
    peer_count: int  # SpamAssassin gets only the first of what are all alike, to keep a run short

    def messages(self, salt: str) -> list[bytes]:
        """Under a new salt no cache has seen these files, the repeated one aside."""
        return [
            compose(
                [
                    file if self.name == CAMPAIGN else file.salted(f"{salt} {self.name} {number}")
                    for file in mail.files
                ],
                mail.note,
            )
            for number, mail in enumerate(self.mails)
        ]


def headline(corpus: Sequence[Sample], split: str, count: int, seed: int) -> Workload:
    """80% legitimate, evenly over its kinds; 10% classic spam; 10% modern lures and chat scams."""
    samples = [sample for sample in corpus if sample.split == split]
    ham = [sample for sample in samples if sample.label == "ham"]
    classic = [sample for sample in samples if figures.CLASSIC.holds(sample)]
    modern = [each for each in samples if each.label == "spam" and each.kind not in ("classic", "advert")]
    tenth = count // 10
    chosen = [
        *(
            (each, each.kind)
            for each in _first(spread(ham, "kind", seed), count - 2 * tenth, "legitimate pictures")
        ),
        *(
            (each, "classic spam")
            for each in _first(spread(classic, "group", seed), tenth, "classic spam pictures")
        ),
        *((each, "modern lure") for each in _first(spread(modern, "group", seed), tenth, "modern lures")),
    ]
    chosen.sort(key=lambda each: each[1])  # so that each kind is timed as one stretch
    mails = [Mail([file_of(sample, seed)], kind, sample.label == "spam") for sample, kind in chosen]
    return Workload(HEADLINE, mails, len(mails))


def all_workloads(corpus: Sequence[Sample], count: int, seed: int) -> list[Workload]:
    """`count` is the headline mix's size, which the others follow."""
    mix = headline(corpus, "test", count, seed)
    test = spread([sample for sample in corpus if sample.split == "test"], "kind", seed + 1)
    rasters = [sample for sample in test if sample.label == "ham" and not is_pdf(sample)]
    few, several = max(1, count // 100), max(2, count // 20)
    small = [Mail([_small(sample)]) for sample in _first(rasters, several, "legitimate pictures")]
    huge = [Mail([_huge(sample, seed)]) for sample in _first(rasters, few, "legitimate pictures")]
    pdfs = [Mail([file_of(sample, seed)]) for sample in _first(list(filter(is_pdf, test)), several, "PDFs")]
    pictures = (file_of(sample, seed) for sample in cycle(reversed(rasters)))
    many = [Mail(list(islice(pictures, PICTURES_IN_MANY))) for _ in range(few)]
    repeated = next(mail for mail in mix.mails if mail.spam)
    return [
        mix,
        Workload(NO_PICTURES, [Mail([], note=NOTE * 40)] * (count // 2), several),
        Workload(f"Small picture ({_SMALL_SIDE} px)", small, several),
        Workload("Huge picture (12 MP JPEG)", huge, few),
        Workload("PDF", pdfs, several),
        Workload(f"{PICTURES_IN_MANY} pictures", many, few),
        Workload(CAMPAIGN, [repeated] * (count // 2), several),
    ]


def _first(samples: Sequence[Sample], count: int, what: str) -> Sequence[Sample]:
    if len(samples) < count:
        raise SetupError(f"the split has {len(samples)} {what} and {count} are needed; lower --messages")
    return samples[:count]


def _small(sample: Sample) -> File:
    image = image_of(sample)
    image.thumbnail((_SMALL_SIDE, _SMALL_SIDE))
    return encode(image, "png")


def _huge(sample: Sample, seed: int) -> File:
    """With a camera's grain, without which an enlargement is a much smaller file than a photograph."""
    pixels = np.array(image_of(sample).resize(_HUGE_SIZE))
    grain = np.random.default_rng(seed).integers(0, 16, (*pixels.shape[:2], 1), np.uint8)
    return encode(Image.fromarray(np.maximum(pixels, grain) - grain), "jpeg")
