"""What a number of labels buys, when each learner chooses them and when chance does."""

from collections.abc import Iterator, Sequence
from dataclasses import fields
from itertools import islice, product

import numpy as np
from numpy.random import Generator

from benchmarks.tables import PROGRESS, table
from imagespamd.config import Thresholds
from imagespamd.errors import SetupError
from imagespamd.learning.learners import Fitted, Learner, fit
from imagespamd.learning.trial import LEAST_TO_FIT, Examples, fit_site_model
from imagespamd.learning.vectors import subject_vectors
from imagespamd.model.exchange import Array
from imagespamd.scanning.scoring import probability_of
from imagespamd.training.copies import Describer, one_a_group
from imagespamd.training.corpus import Sample
from imagespamd.training.results import Result

_FOLDS = 5
LABELS = 10, 20, 30, 50, 100
STRATEGIES: dict[str, tuple[Learner, bool]] = {
    "SVM": ("svm", True),
    "Gaussian process": ("gp", True),
    "SVM, random choice": ("svm", False),
}


def questions(
    learner: Learner, active: bool, vectors: Array, is_spam: Array, rng: Generator
) -> Iterator[tuple[list[int], Fitted]]:
    """What has been labelled and the fit to it, from two labels on. The first two are drawn, one a class."""
    asked = [int(rng.choice(np.flatnonzero(is_spam == side))) for side in (True, False)]
    while True:
        fitted = fit(learner, vectors[asked], is_spam[asked])
        yield list(asked), fitted
        certainty = fitted.certainty(vectors) if active else rng.random(len(vectors))
        certainty[asked] = np.inf
        asked.append(int(certainty.argmin()))


def _checkpoints(strategy: str, pool: Array, is_spam: Array, run: int) -> list[tuple[list[int], Fitted]]:
    steps = questions(*STRATEGIES[strategy], pool, is_spam, np.random.default_rng(run))
    return [step for step in islice(steps, LABELS[-1] - 1) if len(step[0]) in LABELS]


def paper_curves(name: str, samples: Sequence[Sample], describer: Describer, runs: int) -> str:
    PROGRESS.log(f"Looking at {name}")
    found, vectors = _looked_at(one_a_group(samples, np.random.default_rng(0)), describer)
    is_spam, test = np.array([(each.label == "spam", each.split == "test") for each in found]).T
    folds = np.arange(len(found)) % _FOLDS
    tests = {
        f"test split ({test.sum()})": [test] * runs,
        f"{_FOLDS} folds ({len(found)})": [folds == run % _FOLDS for run in range(runs)],
    }
    rows = []
    for (tested, outs), strategy in product(tests.items(), STRATEGIES):
        right = [
            [
                ((fitted.boundary.margins(vectors[out]) > 0) == is_spam[out]).mean()
                for _, fitted in _checkpoints(strategy, vectors[~out], is_spam[~out], run)
            ]
            for run, out in enumerate(outs)
        ]
        rows.append([tested, strategy, *(f"{each:.1%}" for each in np.mean(right, 0))])
    caption = f"{name}, {is_spam.mean():.0%} spam: accuracy by number of labels; mean of {runs} runs"
    return table(caption, ["Tested on", "Learner", *map(str, LABELS)], rows)


def site_gain(kind: str, results: Sequence[Result], describer: Describer, runs: int) -> str:
    """From out-of-fold scores. Half of the groups are the site's mail so far, and half its mail to come."""
    scores = {each.sample: each.score for each in results if each.variant == "clean"}
    rng = np.random.default_rng(0)
    ham = one_a_group([each for each in scores if each.label == "ham" and each.split != "train"], rng)
    spam = one_a_group([each for each in scores if each.label == "spam" and each.kind == kind], rng)
    if min(len(spam), len(ham) // 4) < LABELS[-1] // 2:
        raise SetupError(
            f"the scores hold {len(spam)} spam of the kind {kind} and {len(ham)} held-out ham: too few"
        )
    PROGRESS.log(f"Looking at {kind} and held-out ham")
    samples, vectors = _looked_at(spam + ham, describer)
    points = np.array([scores[each] for each in samples])
    probabilities = np.array(list(map(probability_of, points)))
    is_spam = np.array([each.label == "spam" for each in samples])
    everything = Examples(vectors, points.clip(0), probabilities, is_spam, np.arange(len(samples)))
    threshold, rows = Thresholds().tag, []
    for strategy, (learner, _) in STRATEGIES.items():
        figures = []
        for run in range(runs):
            order = np.random.default_rng(run).permutation(len(everything.groups))
            order = order[everything.is_spam[order].argsort(stable=True)]
            pool, later = _part(everything, order[::2]), _part(everything, order[1::2])
            row = [_rates(later.flagged(None, threshold), later.is_spam)]
            for asked, _ in _checkpoints(strategy, pool.vectors, pool.is_spam, run)[1:]:
                taught = _part(pool, np.array(asked)[pool.is_spam[asked].argsort(stable=True)])
                enough = min(taught.is_spam.sum(), (~taught.is_spam).sum()) >= LEAST_TO_FIT
                model = fit_site_model(learner, taught) if enough else None
                row.append(_rates(later.flagged(model, threshold), later.is_spam))
            figures.append(row)
        rows.append([strategy, *(f"{caught:.0%} / {flagged:.2%}" for caught, flagged in np.mean(figures, 0))])
    tested = f"{later.is_spam.sum()} spam and {(~later.is_spam).sum()} legitimate"
    caption = f"Spam of the kind {kind}: caught / legitimate flagged, of {tested}; mean of {runs} runs"
    return table(caption, ["Labels", "0", *map(str, LABELS[1:])], rows)


def _looked_at(samples: Sequence[Sample], describer: Describer) -> tuple[list[Sample], Array]:
    looks = {each: copies[0].looks for each in samples if (copies := describer.copies(each, 1, None))}
    return list(looks), subject_vectors(list(looks.values()))


def _part(examples: Examples, which: Array) -> Examples:
    columns = {field.name: getattr(examples, field.name)[which] for field in fields(examples)}
    return Examples(**columns | {"groups": np.arange(len(which))})


def _rates(flagged: Array, is_spam: Array) -> tuple[float, float]:
    return flagged[is_spam].mean(), flagged[~is_spam].mean()
