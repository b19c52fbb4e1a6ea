"""Cross-validates text classifiers at several costs. No test fold has a say in its own threshold."""

import time
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from sklearn.model_selection import PredefinedSplit, StratifiedKFold

from imagespamd.errors import SetupError
from imagespamd.model.exchange import Array
from imagespamd.model.terms import terms_of
from imagespamd.training.corpus import LABELS, LabelledText
from imagespamd.training.costs import COLUMNS, Outcome, cheapest_threshold
from imagespamd.training.markdown import table
from imagespamd.training.text.tokens import Classifier, Tokens

INNER_FOLDS = 4
FEWEST = 10  # of each label


@dataclass(frozen=True)
class Trial:
    tokens: Tokens
    spam: Array
    splits: list[tuple[Array, Array]]  # the rows to train on, and the rows to test
    description: str


def without_repeats(texts: Sequence[LabelledText]) -> list[LabelledText]:
    """The first of each set of texts that have the same words, whatever their case and punctuation."""
    first: dict[str, LabelledText] = {}
    for each in texts:
        first.setdefault(" ".join(terms_of(each.text).words), each)
    return list(first.values())


def plan_trial(texts: Sequence[LabelledText], folds: int, seed: int) -> Trial:
    """A corpus that states its own folds keeps them, and its repeats, to match published figures."""
    stated = all(each.fold is not None for each in texts) and len({each.fold for each in texts}) > 1
    kept = list(texts) if stated else without_repeats(texts)
    spam = np.array([each.label == "spam" for each in kept], bool)
    counts = dict(zip(LABELS, (int(spam.sum()), int((~spam).sum())), strict=True))
    if min(counts.values()) < max(FEWEST, folds):
        raise SetupError(
            f"there are {counts['spam']} distinct spam and {counts['ham']} ham texts; "
            f"a comparison needs at least {max(FEWEST, folds)} of each"
        )
    if stated:
        splitter = PredefinedSplit(np.unique([each.fold or 0 for each in kept], return_inverse=True)[1])
        method = f"in their own {splitter.get_n_splits()} folds"
    else:
        splitter = StratifiedKFold(folds, shuffle=True, random_state=seed)
        method = f"in {folds} folds, after removing {len(texts) - len(kept)} repeats"
    splits = list(splitter.split(spam, spam))
    if any(np.bincount(spam[train], minlength=2).min() < INNER_FOLDS for train, _ in splits):
        raise SetupError("one fold holds nearly all of the spam or of the ham; spread them, or drop `fold`")
    description = f"{counts['spam']} spam and {counts['ham']} ham, {method}. Seed {seed}."
    return Trial(Tokens.of(each.text for each in kept), spam, splits, description)


def cross_validate(classifier: Classifier, trial: Trial, costs: Sequence[float], seed: int) -> list[Outcome]:
    """Each training fold is split again. Its models score what they were not fitted on, which sets the
    thresholds, and their mean scores the test fold."""
    called = np.zeros((len(costs), len(trial.spam)), bool)
    for train, test in trial.splits:
        spam, inner_scores, test_scores = trial.spam[train], np.zeros(len(train)), np.zeros(len(test))
        for fitted, held in StratifiedKFold(INNER_FOLDS, shuffle=True, random_state=seed).split(spam, spam):
            score = classifier(trial.tokens[train[fitted]], spam[fitted], seed)
            inner_scores[held] = score(trial.tokens[train[held]])
            test_scores += score(trial.tokens[test]) / INNER_FOLDS
        called[:, test] = [test_scores >= cheapest_threshold(inner_scores, spam, cost) for cost in costs]
    return [Outcome.of(row, trial.spam, cost) for row, cost in zip(called, costs, strict=True)]


def comparison_table(
    classifiers: dict[str, Classifier], trial: Trial, costs: Sequence[float], seed: int
) -> str:
    rows = []
    for name, classifier in classifiers.items():
        started = time.process_time()
        outcomes = cross_validate(classifier, trial, costs, seed)
        seconds = f"{time.process_time() - started:.0f}"
        rows += [[f"{each.cost:g}", name, *each.cells, seconds] for each in outcomes]
    rows.sort(key=lambda row: float(row[0]))
    return table(["λ", "Classifier", *COLUMNS, "CPU seconds"], rows)
