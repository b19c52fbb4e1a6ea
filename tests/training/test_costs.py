import math

import numpy as np
import pytest

from imagespamd.training.costs import Outcome, cheapest_threshold


def test_the_figures_are_the_papers():
    spam = np.arange(100) < 20
    outcome = Outcome.of((np.arange(100) >= 2) & (np.arange(100) <= 20), spam, 9)
    assert (outcome.flagged, outcome.missed) == (1, 2)
    assert outcome.weighted_accuracy == pytest.approx((9 * 79 + 18) / (9 * 80 + 20))
    assert outcome.total_cost_ratio == pytest.approx(20 / (9 + 2))


@pytest.mark.parametrize("cost", [1, 9, 999])
def test_the_threshold_is_near_the_one_that_theory_gives(cost):
    rng, spam = np.random.default_rng(0), np.arange(40_000) < 20_000
    assert cheapest_threshold(rng.normal(4 * spam), spam, cost) == pytest.approx(
        2 + math.log(cost) / 4, abs=0.4
    )


def test_a_dear_false_positive_leaves_room_above_the_highest_ham():
    scores, spam = np.append(np.linspace(0, 5, 50), np.linspace(5.1, 20, 50)), np.arange(100) >= 50
    assert 5 < cheapest_threshold(scores, spam, 1) < 6.5 < cheapest_threshold(scores, spam, 999) < 12


def test_a_useless_score_flags_nothing():
    assert cheapest_threshold(np.zeros(100), np.arange(100) < 20, 1) == math.inf
