"""Which picture to ask about next: one from the unlabelled cluster that the learner is least sure of."""

from collections.abc import Collection, Iterator
from typing import Literal

import numpy as np

from imagespamd.learning.learners import fit
from imagespamd.learning.survey import Record, Survey
from imagespamd.learning.vectors import subject_vectors

Why = Literal["unsure", "needs-spam", "needs-ham"]


def candidates(survey: Survey, showable: Collection[int], skipped: Collection[int]) -> list[Record]:
    """The latest picture of each cluster that nobody has answered for."""
    clusters = (each for each in survey.unlabelled() if not any(record.id in skipped for record in each))
    latest = (next((each for each in reversed(cluster) if each.id in showable), None) for cluster in clusters)
    return [record for record in latest if record]


def in_order_of_asking(survey: Survey, pool: list[Record]) -> Iterator[tuple[Record, Why]]:
    if not pool:
        return
    spam, ham = ([each for group in survey.examples(label) for each in group] for label in ("spam", "ham"))
    why: Why
    if spam and ham:
        vectors = subject_vectors([each.looks for each in spam + ham])
        fitted = fit(survey.settings.review.learner, vectors, np.arange(len(vectors)) < len(spam))
        why, ranks = "unsure", fitted.certainty(subject_vectors([each.looks for each in pool]))
    else:
        probabilities = np.array([each.probability for each in pool])
        why, ranks = ("needs-ham", probabilities) if spam else ("needs-spam", -probabilities)
    for index in ranks.argsort(stable=True):
        if not survey.label_of(pool[index]):
            yield pool[index], why
