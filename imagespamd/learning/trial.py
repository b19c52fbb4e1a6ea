"""Fits a site model to some labels, and tries it on others. Pure."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from imagespamd.learning.learners import Learner, fit
from imagespamd.learning.site_model import SiteModel
from imagespamd.learning.survey import Record
from imagespamd.learning.vectors import subject_vectors
from imagespamd.model.exchange import Array

LEAST_TO_FIT, LEAST_HELD_BACK = 5, 3  # groups of each label
_FOLDS = 5
_LEAST_RAMP = 0.25  # of the distance between the classes


@dataclass(frozen=True)
class Examples:
    vectors: Array
    scores: Array  # these two are the shipped model's
    probabilities: Array
    is_spam: Array
    groups: Array  # look-alikes of one label share a number, and stay on one side of any split

    @classmethod
    def of(cls, spam: Sequence[Sequence[Record]], ham: Sequence[Sequence[Record]]) -> Self:
        groups = [*spam, *ham]
        records = [record for group in groups for record in group]
        numbers = np.repeat(np.arange(len(groups)), list(map(len, groups)))
        scores, probabilities = np.array([(each.score, each.probability) for each in records]).T
        vectors = subject_vectors([each.looks for each in records])
        return cls(vectors, scores, probabilities, numbers < len(spam), numbers)

    def flagged(self, model: SiteModel | None, threshold: float) -> Array:
        points = model.points_of(self.vectors, self.probabilities) if model else 0
        return np.asarray(self.scores + points >= threshold)


class Trial(NamedTuple):
    caught: int
    spam: int
    flagged: int
    ham: int

    def is_no_worse_than(self, other: "Trial") -> bool:
        return self.caught >= other.caught and self.flagged <= other.flagged


def is_held_back(group: Sequence[Record]) -> bool:
    """A quarter, by content, so that the model in use has not been fitted to them either."""
    return zlib.crc32(group[0].digest) % 4 == 0


def fit_site_model(learner: Learner, examples: Examples) -> SiteModel:
    """Points start beyond every legitimate example, as judged by a model that had not seen it."""
    vectors, is_spam = examples.vectors, examples.is_spam
    margins = np.zeros(len(vectors))
    for fold in range(_FOLDS):
        out = examples.groups % _FOLDS == fold
        margins[out] = fit(learner, vectors[~out], is_spam[~out]).boundary.margins(vectors[out])
    typical_spam, typical_ham = np.median(margins[is_spam]), np.median(margins[~is_spam])
    doubtful = max(0, margins[~is_spam].max())
    sure = max(typical_spam, doubtful + _LEAST_RAMP * max(1, typical_spam - typical_ham))
    return SiteModel(fit(learner, vectors, is_spam).boundary, float(doubtful), float(sure))


def try_on(examples: Examples, model: SiteModel | None, threshold: float) -> Trial:
    flagged, is_spam = examples.flagged(model, threshold), examples.is_spam
    return Trial(*(int(each.sum()) for each in (flagged & is_spam, is_spam, flagged & ~is_spam, ~is_spam)))
