"""Fits the text classifier that the daemon serves, and sets its zero by how it meets strangers."""

import random
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from imagespamd.context.evidence import strength_of
from imagespamd.context.model_file import SLOTS, Wording
from imagespamd.context.wording import passage_of
from imagespamd.errors import SetupError
from imagespamd.model.exchange import Array
from imagespamd.training.corpus import LABELS, LabelledText
from imagespamd.training.text.classifiers import fit_wording, scorer_of
from imagespamd.training.text.comparison import FEWEST, without_repeats
from imagespamd.training.text.tokens import Tokens
from imagespamd.training.wording import generated_pages, in_slots, rarity_of, unlike_the_rest

GENERATED = "generated"
MOST_A_SOURCE = 3000
HAM_ABOVE_ZERO = 0.02  # of the sources that the classifier has not seen, each counting alike

Strangers = dict[tuple[str, str], Array]  # by label and source: the signal from a classifier without it


def fit_served(
    texts: Sequence[LabelledText], messages: Sequence[str], lures: int, seed: int
) -> tuple[Wording, Strangers]:
    """No text like one of `messages` is learnt, so that they can fit curves and measure it."""
    chosen = [*_sampled(texts, seed), *_generated(lures, seed)]
    tokens = Tokens.of([*(each.text for each in chosen), *messages])
    kept = np.flatnonzero(_unrelated(tokens, len(chosen)))
    tokens, sources = tokens[kept], np.array([chosen[row].source for row in kept])
    spam = np.array([chosen[row].label == "spam" for row in kept], bool)
    scores = np.zeros(len(spam))
    for source in np.unique(sources):
        others, own = np.flatnonzero(sources != source), np.flatnonzero(sources == source)
        if np.bincount(spam[others], minlength=2).min() < FEWEST:
            raise SetupError(f"beside {source}, --texts needs at least {FEWEST} spam and {FEWEST} ham")
        scores[own] = scorer_of(fit_wording(tokens[others], spam[others], seed))(tokens[own])
    strengths = np.array([strength_of(len(set(words))) for words in tokens.words])
    real = ~spam & (strengths > 0) & (sources != GENERATED)
    if not real.any():
        raise SetupError("--texts holds no ham of more than a dozen words")
    _, members, sizes = np.unique(sources[real], return_inverse=True, return_counts=True)
    zero = float(
        np.quantile(scores[real], 1 - HAM_ABOVE_ZERO, weights=1 / sizes[members], method="inverted_cdf")
    )
    signals = np.maximum(scores - zero, 0) * strengths
    strangers: Strangers = {
        (label, str(source)): signals[rows]
        for label in LABELS
        for source in np.unique(sources)
        if (rows := (sources == source) & (spam == (label == "spam"))).any()
    }
    wording = fit_wording(tokens, spam, seed)
    return replace(wording, bias=wording.bias - zero), strangers


def _sampled(texts: Sequence[LabelledText], seed: int) -> list[LabelledText]:
    by_source = defaultdict(list)
    for each in random.Random(seed).sample(list(texts), len(texts)):
        by_source[each.source].append(each)
    chosen = (each for listed in by_source.values() for each in listed[:MOST_A_SOURCE])
    return without_repeats([replace(each, text=passage_of(each.text)) for each in chosen])


def _generated(count: int, seed: int) -> list[LabelledText]:
    """Lures and their legitimate twins: the corpora have few receipts and notices, and few languages."""
    pages = generated_pages(count, seed)
    return [LabelledText("spam" if page.spam else "ham", passage_of(page.text), GENERATED) for page in pages]


def _unrelated(tokens: Tokens, count: int) -> Array:
    rows = in_slots(tokens.terms, SLOTS)
    rarity = rarity_of(rows)
    return unlike_the_rest(rows, count, rarity * (rarity > min(4, rarity.max() - 1.5)), 1)
