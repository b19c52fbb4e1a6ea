import numpy as np
import pytest

from imagespamd.training.fusing import TESTS, fit_fuser, point_scale


@pytest.mark.parametrize("known", [300, 5000])
def test_five_points_flag_about_one_in_a_thousand_of_new_ham(known):
    rng = np.random.default_rng(0)
    rates = []
    for _ in range(20):
        logits = rng.exponential(1.3, known) - 6
        gain, offset = point_scale(logits)
        assert (gain * logits + offset).max() <= 8.001
        rates.append(np.mean(gain * (rng.exponential(1.3, 100_000) - 6) + offset >= 5))
    assert 0.0003 < np.median(rates) < 0.0015


def test_evidence_of_spam_never_gets_a_negative_weight():
    rng = np.random.default_rng(0)
    inputs = rng.normal(size=(2000, len(TESTS)))
    words, looks = TESTS.index("IMG_WORDS"), TESTS.index("IMG_LOOKS")
    spam, weights = inputs[:, words] > inputs[:, looks], np.ones(2000)
    fitted = fit_fuser(inputs, spam, weights)
    assert fitted[words] > 0.5 and fitted[looks] == 0
