"""Fits the site's naive Bayes, multinomial over the presence of words, on reported messages."""

from array import array
from collections.abc import Sequence

import numpy as np

from imagespamd.context.reputation import FEWEST_REPORTS, Bayes
from imagespamd.model.exchange import Array

SLOTS = 2**16
SMOOTHING = 0.25
HAM_ABOVE_ZERO = 0.02


def fit_bayes(ham: Sequence[bytes], spam: Sequence[bytes]) -> Bayes | None:
    """None until there are enough reports, and they can be told apart."""
    labels = [[np.frombuffer(words, "<u2") for words in set(each) if words] for each in (ham, spam)]
    if min(map(len, labels)) < FEWEST_REPORTS:
        return None
    counts = np.stack([np.bincount(np.concatenate(each), minlength=SLOTS) for each in labels])
    totals = counts.sum(axis=1) + SMOOTHING * counts.any(axis=0).sum()

    def score_without_itself(slots: Array, label: int) -> float:
        own = np.eye(2)[label]
        ratios = _log_ratios(counts[:, slots] - own[:, None], totals - own * len(slots))
        return float(ratios.sum() / np.sqrt(1 + len(slots)))

    ham_scores, spam_scores = ([score_without_itself(s, label) for s in labels[label]] for label in (0, 1))
    typical = float(np.median(spam_scores))
    # Reported ham is a small and odd sample, so new ham gets room beyond it.
    zero = max(float(np.quantile(ham_scores, 1 - HAM_ABOVE_ZERO, method="higher")), typical / 4, 0)
    if typical <= zero:
        return None
    return Bayes(array("f", _log_ratios(counts, totals).tolist()), zero, typical - zero)


def _log_ratios(counts: Array, totals: Array) -> Array:
    """0 for a word that was never seen."""
    ham, spam = np.log((counts + SMOOTHING) / totals[:, None])
    return np.asarray((spam - ham) * counts.any(axis=0))
