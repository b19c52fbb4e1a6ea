"""The arithmetic of an evaluation. Legitimate pictures count one by one, spam groups once each."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from statistics import NormalDist

from imagespamd.training.corpus import UNKNOWN, Sample
from imagespamd.training.results import Result, Variant

TAG_POINTS = 5.0
REJECT_POINTS = 10.0


@dataclass(frozen=True)
class Rate:
    hits: float  # fractional where only part of a spam group was caught
    total: int

    @property
    def share(self) -> float:
        return self.hits / self.total if self.total else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's, at 95%."""
        if not self.total:
            return 0.0, 1.0
        z = NormalDist().inv_cdf(0.975)
        centre = self.hits + z**2 / 2
        reach = z * math.sqrt(max(0.0, self.hits * (1 - self.share)) + z**2 / 4)
        return max(0.0, (centre - reach) / (self.total + z**2)), min(
            1.0, (centre + reach) / (self.total + z**2)
        )

    def __str__(self) -> str:
        if not self.total:
            return "none"
        low, high = (100 * bound for bound in self.interval)
        digits = 2 if high < 10 else 1
        count = f"{round(self.hits, 1):g}/{self.total}"
        return f"{self.share:.{digits}%} ({count}; {low:.{digits}f}–{high:.{digits}f})"


@dataclass(frozen=True)
class Confusion:
    caught: Rate  # of spam
    flagged: Rate  # of ham

    @property
    def precision(self) -> float:
        return _ratio(self.caught.hits, self.caught.hits + self.flagged.hits)

    @property
    def errors(self) -> float:
        return self.caught.total - self.caught.hits + self.flagged.hits

    @property
    def accuracy(self) -> float:
        return 1 - _ratio(self.errors, self.caught.total + self.flagged.total)

    @property
    def f1(self) -> float:
        return _ratio(2 * self.caught.hits, 2 * self.caught.hits + self.errors)

    @property
    def macro_f1(self) -> float:
        passed = self.flagged.total - self.flagged.hits
        return (self.f1 + _ratio(2 * passed, 2 * passed + self.errors)) / 2


@dataclass(frozen=True)
class Subset:
    title: str
    variant: Variant
    holds: Callable[[Sample], bool]

    def of(self, results: Iterable[Result]) -> list[Result]:
        return [each for each in results if each.variant == self.variant and self.holds(each.sample)]


def _ham(kind: str | None = None) -> Callable[[Sample], bool]:
    return lambda sample: sample.label == "ham" and kind in (None, sample.kind)


def _spam(kind: str | None = None) -> Callable[[Sample], bool]:
    return lambda sample: sample.label == "spam" and kind in (None, sample.kind)


def _is_chat_scam(sample: Sample) -> bool:
    return sample.label == "spam" and sample.source == "chat-scams"


def _is_modern_lure(sample: Sample) -> bool:
    return (
        sample.label == "spam"
        and sample.kind not in ("classic", "advert", UNKNOWN)
        and not _is_chat_scam(sample)
    )


HAM = Subset("Legitimate flagged", "clean", _ham())
DEGRADED_HAM = Subset("Legitimate flagged, degraded", "degraded", _ham())
SPAM = Subset("All spam caught", "clean", _spam())
OBFUSCATED_SPAM = Subset("All spam caught, obfuscated", "obfuscated", _spam())
CLASSIC = Subset("Classic spam caught", "clean", _spam("classic"))
OBFUSCATED_CLASSIC = Subset("Classic spam caught, obfuscated", "obfuscated", _spam("classic"))
MODERN = Subset("Modern lures caught", "clean", _is_modern_lure)
HEADLINE = (
    HAM,
    DEGRADED_HAM,
    Subset("Legitimate flagged, obfuscated", "obfuscated", _ham()),
    Subset("Receipts flagged", "clean", _ham("receipt")),
    Subset("Receipts flagged, degraded", "degraded", _ham("receipt")),
    Subset("Documents flagged", "clean", _ham("document")),
    Subset("Documents flagged, degraded", "degraded", _ham("document")),
    CLASSIC,
    OBFUSCATED_CLASSIC,
    MODERN,
    Subset("Adverts caught", "clean", _spam("advert")),
    Subset("Chat scams caught", "clean", _is_chat_scam),
    SPAM,
    OBFUSCATED_SPAM,
)


def flagged(results: Sequence[Result], threshold: float) -> Rate:
    """Of results with one label: those that reach the threshold. A spam group adds its share caught."""
    units = [each.sample.group if each.sample.label == "spam" else each.sample.path for each in results]
    sizes = Counter(units)
    hits = Counter(unit for unit, each in zip(units, results, strict=True) if each.counted_score >= threshold)
    return Rate(math.fsum(hits[unit] / sizes[unit] for unit in hits), len(sizes))


def confusion(results: Sequence[Result], threshold: float) -> Confusion:
    """Of the clean variants."""
    return Confusion(flagged(SPAM.of(results), threshold), flagged(HAM.of(results), threshold))


def threshold_at(ham: Sequence[Result], false_positive_rate: float) -> float:
    """The lowest threshold that flags at most this share (under 1) of `ham`. Ties are never split."""
    scores = sorted((each.counted_score for each in ham), reverse=True)
    allowed = math.floor(round(false_positive_rate * len(scores), 9))
    return math.nextafter(scores[allowed], math.inf)


def _ratio(part: float, whole: float) -> float:
    return part / whole if whole else 0.0
