"""Fit the final classifier on the branches' out-of-fold evidence, and set the scale of its points."""

import math

import numpy as np
import torch
from scipy.optimize import minimize
from scipy.special import expit
from torch import Tensor

from imagespamd.model.cues import CUES, REASSURING, cue_test
from imagespamd.model.exchange import Array
from imagespamd.model.judge import FUSER_TESTS, Evidence
from imagespamd.scanning.scoring import EVEN_ODDS

TESTS = (*FUSER_TESTS, *map(cue_test, CUES))
FLAGGED_AT_TAG = 0.001
CLOSEST_HAM = 150  # one legitimate picture in this many sets a family's bar
HAM_WEIGHT = 5.0  # so that the fit is best near the threshold, where few legitimate pictures are left
HIGHEST_HAM_POINTS = 8.0
POINTS_A_DECADE = 2.0  # at most this many more points leave a tenth as much ham
# Most cues are too rare in real pictures to be weighed on those alone, so each is drawn towards a prior.
_PRIOR = np.array(
    [0, 2, 1, 2] + [0] * (len(FUSER_TESTS) - 4) + [-1 if cue in REASSURING else 1.5 for cue in CUES]
)
_PRIOR[TESTS.index(cue_test("own-link"))] = -6  # phishing has to lead somewhere else
_PULL = np.array([0.01] + [2.0] * (len(TESTS) - 1))
# Nearly all real spam here is classic, and would talk down the judge that catches kinds never seen.
_PULL[2:4] = 50


def bars_of(ham: Evidence) -> Tensor:
    """What the ham that comes closest to each family scores, by words and by meaning."""
    scores = torch.stack([ham.family_words, ham.family_meaning])
    return scores.topk(1 + scores.shape[1] // CLOSEST_HAM, dim=1).values.mean(1)


def fit_fuser(inputs: Array, spam: Array, weights: Array) -> Array:
    """Logistic regression in which no evidence of spam can lower the score."""
    weights = weights * np.where(spam, 1, HAM_WEIGHT)

    def loss(coefficients: Array) -> tuple[float, Array]:
        logits, stray = inputs @ coefficients, coefficients - _PRIOR
        value = weights @ (np.logaddexp(0, logits) - spam * logits) + _PULL @ stray**2 / 2
        return value, inputs.T @ (weights * (expit(logits) - spam)) + _PULL * stray

    signs = [(None, None), *((None, 0) if prior < 0 else (0, None) for prior in _PRIOR[1:])]
    return np.asarray(minimize(loss, _PRIOR, jac=True, bounds=signs).x)


def point_scale(ham_logits: Array) -> tuple[float, float]:
    """The gain and offset that tag 0.1% of ham, and keep the highest well short of rejection."""
    ranked = np.sort(ham_logits)[::-1]
    # The tail falls off about exponentially: this is how far it takes to thin tenfold.
    tail = ranked[: max(10, len(ranked) // 100)]
    decade = max(1.0, math.log(10) * float(np.mean(tail - tail[-1])))
    allowed = len(ranked) * FLAGGED_AT_TAG
    # Under a thousand pictures cannot show that rate, so the tail is extended.
    threshold = ranked[int(allowed)] + (0.01 if allowed >= 1 else decade * -math.log10(allowed))
    gain = min(POINTS_A_DECADE / decade, (HIGHEST_HAM_POINTS - EVEN_ODDS) / max(ranked[0] - threshold, 1e-6))
    return gain, EVEN_ODDS - gain * threshold
