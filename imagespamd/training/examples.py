"""The rows that the model is fitted on: real pictures in several views, drawn pages, and plain texts."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import compress

from imagespamd.model.cues import find_cues
from imagespamd.model.exchange import Array
from imagespamd.model.judge import LEAST_NORM, TERM_SLOTS
from imagespamd.training.corpus import LabelledText, Sample
from imagespamd.training.folds import assign_folds
from imagespamd.training.lures import Page
from imagespamd.training.observing import Seen, Sitting, View
from imagespamd.training.wording import excerpt, in_slots, misread, rarity_of, term_rows, unlike_the_rest

NO_FOLD = -1
# Against a weight of 1 for a group of real pictures.
GENERATED_WEIGHT = 0.2
MAIL_WEIGHT = 0.1
SCARCE_KIND_GROUPS = 100  # kinds of spam with fewer groups are weighted up,
MOST_BOOST = 4.0  # by up to this much
DRAWN_SHARE = 0.05  # of generated pages; the others skip drawing and OCR
MOST_MAIL = 30_000
SHORTEST_MAIL = 200  # characters; text messages mislead
SHORT_NOTICE = 220  # characters
PICTURE_TEXT = 1200  # characters of a mail that stand in for a picture's text


@dataclass(frozen=True)
class Example:
    text: str
    spam: bool
    weight: float  # 0 where it is only measured
    kind: str = ""
    fold: int = NO_FOLD
    looks: Array | None = None
    cues: frozenset[str] = frozenset()
    sitting: Sitting | None = None

    @property
    def sample(self) -> Sample | None:
        subject = self.sitting and self.sitting.subject
        return subject if isinstance(subject, Sample) else None


def plan_sittings(samples: Sequence[Sample], pages: Sequence[Page], seed: int) -> list[Sitting]:
    sittings = []
    for sample in samples:
        sittings += [
            Sitting(sample, "clean"),
            Sitting(sample, "degraded" if sample.label == "ham" else "obfuscated"),
        ]
        if sample.split != "test":
            sittings.append(Sitting(sample, _fitting_view(random.Random(f"{seed}-{sample.path.name}"))))
    rng = random.Random(seed)
    drawn = [page for page in pages[: int(len(pages) * DRAWN_SHARE)] if page.drawable]
    return sittings + [Sitting(page, rng.choice(("clean", _fitting_view(rng)))) for page in drawn]


def _fitting_view(rng: random.Random) -> View:
    return "distorted" if rng.random() < 0.55 else "worn"


def picture_examples(
    samples: Sequence[Sample], sittings: Sequence[Sitting], observations: Sequence[Seen]
) -> Iterator[Example]:
    folds, weights = assign_folds(samples), _weights([each for each in samples if each.split != "test"])
    for sitting, pictures in zip(sittings, observations, strict=True):
        subject = sitting.subject
        for number, (seen, looks) in enumerate(pictures):
            if isinstance(subject, Page):
                spam, weight, fold = subject.spam, GENERATED_WEIGHT, NO_FOLD
            else:
                spam, fold = subject.label == "spam", folds[subject.group]
                # A spam file's later pages and logos may be innocent.
                fitted = sitting.view in ("clean", "worn", "distorted") and not (spam and number)
                weight = weights.get(subject, 0) * fitted / (1 + number)
            cues = find_cues(seen.text, seen.links, seen.qr_payloads)
            yield Example(seen.text, spam, weight, subject.kind, fold, looks, cues, sitting)


def _weights(samples: Sequence[Sample]) -> dict[Sample, float]:
    sizes = Counter(sample.group for sample in samples)
    groups = defaultdict(set)
    for sample in samples:
        groups[sample.label, sample.kind].add(sample.group)

    def boost(sample: Sample) -> float:
        if sample.label == "ham":
            return 1
        if sample.kind == "advert":  # the picture alone does not say whether a flyer was asked for
            return 0.1
        return min(MOST_BOOST, max(1, SCARCE_KIND_GROUPS / len(groups["spam", sample.kind])))

    return {sample: boost(sample) / sizes[sample.group] for sample in samples}


def unrelated_mail(
    mail: Sequence[LabelledText], pictures: Sequence[Example], seed: int
) -> list[LabelledText]:
    """A sample of the mail, less any that repeats a spam picture's words: that would leak across folds."""
    mail = [each for each in mail if len(each.text) >= SHORTEST_MAIL]
    chosen = random.Random(seed).sample(mail, min(len(mail), MOST_MAIL))
    spam = {
        each.text
        for each in pictures
        if each.spam and each.sample and each.sitting == Sitting(each.sample, "clean")
    }
    rows = in_slots(term_rows([*(each.text[: 2 * PICTURE_TEXT] for each in chosen), *spam]), TERM_SLOTS)
    rarity = rarity_of(rows)
    return list(compress(chosen, unlike_the_rest(rows, len(chosen), rarity * (rarity > 4), LEAST_NORM)))


def text_examples(pages: Sequence[Page], mail: Sequence[LabelledText], seed: int) -> Iterator[Example]:
    rng = random.Random(seed)
    for page in pages:
        yield Example(misread(page.text, rng), page.spam, GENERATED_WEIGHT, page.kind)
        # Any part of a wanted page is wanted too. Without these, a short notice would pass for a short lure.
        if not page.spam and len(page.text) > SHORT_NOTICE and rng.random() < 0.5:
            yield Example(excerpt(page.text, SHORT_NOTICE, rng), False, GENERATED_WEIGHT, page.kind)
    for each in mail:
        text = excerpt(each.text, PICTURE_TEXT // rng.choice((1, 1, 2, 4)), rng)
        yield Example(misread(text, rng), each.label == "spam", MAIL_WEIGHT)
