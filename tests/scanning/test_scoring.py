import pytest

from imagespamd.scanning.scoring import capped_tests, probability_of, score_message
from imagespamd.scanning.verdict import PictureEvidence

PAGE = "a page with a good deal more than ten words on it, as a receipt has"


def picture(score, text=PAGE):
    return PictureEvidence("", 1, 1, probability_of(score), capped_tests({"IMG_WORDS": score}), text)


@pytest.mark.parametrize(
    ("pictures", "score"),
    [
        ([], 0),
        ([picture(-7)], 0),
        ([picture(35)], 20),
        ([picture(-7, ""), picture(6), picture(0, "logo")], 6),
        ([picture(6)] * 20, 6),
        ([picture(6), *[picture(0)] * 19], 2.75),
        ([picture(1), *[picture(0)] * 19], 0),
        ([picture(14), *[picture(0)] * 900], 10.75),
    ],
)
def test_a_message_scores_as_its_worst_picture_less_a_bounded_allowance(pictures, score):
    probability, tests = score_message(pictures, gtube=False)
    assert sum(tests.values()) == pytest.approx(score)
    assert (probability >= 0.5) == (score >= 5)


@pytest.mark.parametrize(("points", "score"), [((9, 9, 9), 20), ((7,) * 6, 20), ((1.004, 1.004, -2.006), 0)])
def test_rounding_keeps_a_score_within_its_range(points, score):
    tests = capped_tests({f"IMG_{number}": value for number, value in enumerate(points)})
    assert sum(tests.values()) == pytest.approx(score)
