"""Cost-sensitive figures: flagging one ham costs as much as missing λ spams."""

import math
from dataclasses import dataclass

import numpy as np

from imagespamd.model.exchange import Array

TAIL = 10  # the highest ham scores, from which higher ones are foreseen


@dataclass(frozen=True)
class Outcome:
    cost: float  # λ
    ham: int
    spam: int
    flagged: int  # of the ham
    missed: int  # of the spam

    @classmethod
    def of(cls, called_spam: Array, spam: Array, cost: float) -> "Outcome":
        counts = ~spam, spam, called_spam & ~spam, ~called_spam & spam
        return cls(cost, *(int(each.sum()) for each in counts))

    @property
    def loss(self) -> float:
        return self.cost * self.flagged + self.missed

    @property
    def weighted_accuracy(self) -> float:
        return 1 - self.loss / (self.cost * self.ham + self.spam)

    @property
    def total_cost_ratio(self) -> float:
        """The cost of no filter over the cost of this one. Below 1, the filter does harm."""
        return self.spam / self.loss if self.loss else math.inf

    @property
    def cells(self) -> list[str]:
        """Under COLUMNS."""
        ratio = f"{self.total_cost_ratio:.2f}" if self.loss else "no errors"
        caught = f"{self.spam - self.missed}/{self.spam}"
        return [caught, f"{self.flagged}/{self.ham}", f"{self.weighted_accuracy:.3%}", ratio]


COLUMNS = ("Spam caught", "Ham flagged", "Weighted accuracy", "Total cost ratio")


def cheapest_threshold(scores: Array, spam: Array, cost: float, least_tail: float = 1e-9) -> float:
    """The threshold of least expected cost on new mail. Infinite when it is cheapest to flag nothing.

    New ham will outscore the highest seen so far, which at a high λ costs more than all the spam. So the
    highest ham scores are continued as an exponential tail, whose scale is at least `least_tail`.
    """
    ham, spam_scores = np.sort(scores[~spam]), np.sort(scores[spam])
    top = ham[-TAIL - 1 :]
    scale = max(float(np.mean(top - top[0])), least_tail)
    # Any other threshold could be raised to one of these without missing more.
    candidates = np.unique(spam_scores[np.isfinite(spam_scores)])
    seen = len(ham) - np.searchsorted(ham, candidates)
    foreseen = len(top) * np.exp(-np.maximum(candidates - top[0], 0) / scale)
    losses = cost * np.maximum(seen, foreseen) + np.searchsorted(spam_scores, candidates)
    if not len(losses) or losses.min() >= len(spam_scores):
        return math.inf
    best = float(candidates[losses.argmin()])
    # New spam will also fall short of the lowest that was caught: give way while the ham allows it.
    below = scores[scores < best].max(initial=-math.inf)
    affordable = top[0] + scale * math.log(len(top) * max(cost, 1))
    return min(best, max((below + best) / 2, float(affordable)))
