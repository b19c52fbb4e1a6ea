"""Every text classifier, behind one signature."""

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.linear_model import LogisticRegression
from sklearn.naive_bayes import MultinomialNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.svm import LinearSVC

from imagespamd.context.model_file import SLOTS, Wording
from imagespamd.context.wording import score_terms
from imagespamd.model.exchange import Array
from imagespamd.model.judge import LEAST_NORM, TERM_SLOTS
from imagespamd.training.additive import fit_additive
from imagespamd.training.branches import RARITY_POWER, WORDING_C
from imagespamd.training.text.lstm import lstm
from imagespamd.training.text.tokens import Classifier, Scorer, Tokens, telling_words
from imagespamd.training.wording import in_slots, rarity_of, weighted

SMOOTHING = 0.25
NEIGHBOURS = 10
ADDITIVE_INPUTS = 100  # as in the paper


def naive_bayes(tokens: Tokens, spam: Array, seed: int) -> Scorer:
    """Multinomial, on the presence of terms. Log-odds grow with a text's length, which is divided out."""
    rows = in_slots(tokens.terms, SLOTS)
    known = np.unique(rows.indices)
    model = MultinomialNB(alpha=SMOOTHING, fit_prior=False).fit(rows[:, known], spam)

    def score(texts: Tokens) -> Array:
        terms = in_slots(texts.terms, SLOTS)[:, known]
        return np.asarray(model.predict_joint_log_proba(terms) @ [-1, 1] / np.sqrt(1 + terms.getnnz(axis=1)))

    return score


def nearest_neighbours(tokens: Tokens, spam: Array, seed: int) -> Scorer:
    """Memory-based: the nearest texts by the cosine of their rare terms vote, the nearer the louder."""
    rows = in_slots(tokens.terms, SLOTS)
    rarity = rarity_of(rows)
    # Common terms hardly move a cosine, and are nearly all of its cost.
    rarity *= rarity > 2
    model = KNeighborsClassifier(min(NEIGHBOURS, len(spam)), metric="cosine")

    def vectors(texts: Tokens) -> csr_matrix:
        vectors = weighted(in_slots(texts.terms, SLOTS), rarity, 1)
        vectors.eliminate_zeros()
        return vectors

    def score(texts: Tokens) -> Array:
        distances, nearest = model.kneighbors(vectors(texts))
        votes = 1 - distances
        return np.asarray((votes * (2 * spam[nearest] - 1)).sum(axis=1) / (votes.sum(axis=1) + 0.5))

    model.fit(vectors(tokens), spam)
    return score


def additive_network(tokens: Tokens, spam: Array, seed: int) -> Scorer:
    counts = telling_words(tokens, spam, ADDITIVE_INPUTS)
    network = fit_additive(np.log1p(counts(tokens)), spam)
    return lambda texts: network.logits(np.log1p(counts(texts)))


def text_branch(tokens: Tokens, spam: Array, seed: int) -> Scorer:
    """The fused model's bag of wording, fitted afresh: the shipped one may have met these texts."""
    rarity = rarity_of(in_slots(tokens.terms, TERM_SLOTS), RARITY_POWER)

    def vectors(texts: Tokens) -> csr_matrix:
        return weighted(in_slots(texts.terms, TERM_SLOTS), rarity, LEAST_NORM)

    model = LogisticRegression(C=WORDING_C, solver="liblinear", dual=True, tol=0.05, random_state=seed)
    model.fit(vectors(tokens), spam)
    return lambda texts: np.asarray(model.decision_function(vectors(texts)))


def fit_wording(tokens: Tokens, spam: Array, seed: int) -> Wording:
    """A linear SVM on terms scaled by their rarity and naive Bayes log-ratio (as in NBSVM)."""
    rows = in_slots(tokens.terms, SLOTS)
    counts = np.stack([~spam @ rows, spam @ rows])
    known = counts.any(axis=0)
    shares = np.log((counts + SMOOTHING) / (counts + SMOOTHING)[:, known].sum(axis=1, keepdims=True))
    telling = np.sqrt(np.abs(shares[1] - shares[0]) * rarity_of(rows)) * known
    emphasis = np.rint(telling * 255 / max(telling.max(), 1e-9)).astype(np.uint8)
    model = LinearSVC(dual=True, tol=0.01, class_weight="balanced", random_state=seed)
    model.fit(weighted(rows, emphasis.astype(np.float32), 1), spam)
    gain = max(float(np.abs(model.coef_).max()), 1e-9) / 127
    steps = np.rint(model.coef_[0] / gain).astype(np.int8)
    return Wording(emphasis.tobytes(), steps.tobytes(), gain, float(model.intercept_[0]))


def scorer_of(wording: Wording) -> Scorer:
    return lambda texts: np.array(
        [score_terms(wording, row) for row in np.split(texts.terms.indices, texts.terms.indptr[1:-1])]
    )


def bayes_svm(tokens: Tokens, spam: Array, seed: int) -> Scorer:
    """The one that the daemon serves, scored by the daemon's code."""
    return scorer_of(fit_wording(tokens, spam, seed))


CLASSIFIERS: dict[str, Classifier] = {
    "naive-bayes": naive_bayes,
    "neighbours": nearest_neighbours,
    "additive": additive_network,
    "lstm": lstm,
    "text-branch": text_branch,
    "bayes-svm": bayes_svm,
}
