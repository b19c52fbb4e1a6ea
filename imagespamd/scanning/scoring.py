"""From the model's points to a picture's tests, and from pictures to a message's."""

import math
from collections.abc import Mapping, Sequence

from imagespamd.scanning.verdict import PictureEvidence

EVEN_ODDS = 5.0  # the score at which the probability is one half
POINTS_A_LOGIT = 1.0
HIGHEST = 20.0
GTUBE_TESTS = {"GTUBE": 1000.0}
# Ten times as many pictures have ten times the chance of a false alarm, which this allowance takes back.
# It stops growing at twenty, so that padding cannot hide spam.
POINTS_A_DECADE = 2.5
MOST_ALLOWED_FOR = 20


def probability_of(score: float) -> float:
    return 1 / (1 + math.exp(min(50, (EVEN_ODDS - score) / POINTS_A_LOGIT)))


def capped_tests(points: Mapping[str, float]) -> dict[str, float]:
    """Tests that sum to between 0 and HIGHEST. A harmless picture has none: it vouches for nothing."""
    total = sum(points.values())
    if total <= 0:
        return {}
    scaled = {test: round(value * min(1, HIGHEST / total), 2) for test, value in points.items()}
    # Rounding each test can carry their sum past either end.
    rounded, largest = sum(scaled.values()), max(scaled, key=scaled.__getitem__)
    wanted = HIGHEST if total >= HIGHEST else min(max(rounded, 0), HIGHEST)
    scaled[largest] = round(scaled[largest] + wanted - rounded, 2)
    return {test: value for test, value in scaled.items() if value}


def allowance_for(pictures: Sequence[tuple[str, float]]) -> float:
    """Points off the worst of these pictures, given as text and score, for the chances that the others had.

    Logos and photos all but never raise a false alarm, and further spam is no false alarm: neither counts.
    """
    others = sorted(pictures, key=lambda picture: picture[1])[:-1]
    chances = 1 + sum(score < EVEN_ODDS and len(text.split(maxsplit=10)) > 10 for text, score in others)
    return round(POINTS_A_DECADE * math.log10(min(chances, MOST_ALLOWED_FOR)), 2)


def score_message(pictures: Sequence[PictureEvidence], gtube: bool) -> tuple[float, dict[str, float]]:
    """A message is as bad as its worst picture."""
    if gtube or any("GTUBE" in picture.tests for picture in pictures):
        return 1.0, dict(GTUBE_TESTS)
    if not pictures:
        return 0.0, {}
    worst = max(pictures, key=lambda picture: (picture.score, picture.probability))
    allowance = min(allowance_for([(picture.text, picture.score) for picture in pictures]), worst.score)
    if allowance <= 0:
        return worst.probability, dict(worst.tests)
    probability = min(worst.probability, probability_of(worst.score - allowance))
    return probability, {**worst.tests, "IMG_MANY_PICTURES": -allowance}
