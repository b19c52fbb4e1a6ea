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
POINTS_A_DECADE = 2.0
MOST_ALLOWED_FOR = 20


def probability_of(score: float) -> float:
    return 1 / (1 + math.exp(min(50, (EVEN_ODDS - score) / POINTS_A_LOGIT)))


def capped_tests(points: Mapping[str, float]) -> dict[str, float]:
    """Tests that sum to between 0 and HIGHEST. A harmless picture has none: it never vouches for a message."""
    total = sum(points.values())
    if total <= 0:
        return {}
    scaled = {test: round(value * min(1, HIGHEST / total), 2) for test, value in points.items()}
    return {test: value for test, value in scaled.items() if value}


def allowance_for(pictures_with_text: int) -> float:
    return round(POINTS_A_DECADE * math.log10(min(max(pictures_with_text, 1), MOST_ALLOWED_FOR)), 2)


def could_alarm(text: str) -> bool:
    """Logos and photos all but never raise a false alarm, so they earn no allowance."""
    return len(text.split(maxsplit=10)) > 10


def score_message(pictures: Sequence[PictureEvidence], gtube: bool) -> tuple[float, dict[str, float]]:
    """A message is as bad as its worst picture."""
    if gtube or any("GTUBE" in picture.tests for picture in pictures):
        return 1.0, dict(GTUBE_TESTS)
    if not pictures:
        return 0.0, {}
    worst = max(pictures, key=lambda picture: (picture.score, picture.probability))
    # Copies of the worst picture are no further chances of a false alarm.
    others = sum(
        could_alarm(picture.text) and picture.score < EVEN_ODDS
        for picture in pictures
        if picture is not worst
    )
    allowance = min(allowance_for(1 + others), worst.score)
    if allowance <= 0:
        return worst.probability, dict(worst.tests)
    probability = min(worst.probability, probability_of(worst.score - allowance))
    return probability, {**worst.tests, "IMG_MANY_PICTURES": -allowance}
