"""The paper's two active learners. Each fits a boundary to labels, and says what it is unsure of."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

import numpy as np
from sklearn.gaussian_process import GaussianProcessClassifier
from sklearn.gaussian_process.kernels import RBF
from sklearn.svm import SVC

from imagespamd.learning.site_model import GAMMA, Boundary, kernel
from imagespamd.model.exchange import Array

Learner = Literal["svm", "gp"]
_PENALTY = 10.0  # the SVM's C
_PRIOR_VARIANCE = 30.0  # of the Gaussian process's log-odds


@dataclass(frozen=True)
class Fitted:
    boundary: Boundary
    certainty: Callable[[Array], Array]  # of each vector; the lowest is the one to ask about


def fit(learner: Learner, vectors: Array, is_spam: Array) -> Fitted:
    """Needs a vector of each class."""
    return _svm(vectors, is_spam) if learner == "svm" else _gaussian_process(vectors, is_spam)


def _svm(vectors: Array, is_spam: Array) -> Fitted:
    """Asks about the picture nearest to its boundary."""
    machine = SVC(C=_PENALTY, kernel="precomputed").fit(kernel(vectors, vectors), is_spam)
    weights = machine.dual_coef_[0].astype(np.float32)
    boundary = Boundary(vectors[machine.support_], weights, float(machine.intercept_[0]))
    return Fitted(boundary, lambda candidates: np.abs(boundary.margins(candidates)))


def _gaussian_process(vectors: Array, is_spam: Array) -> Fitted:
    """Asks about the picture whose posterior mean is the fewest deviations from 0."""
    prior = _PRIOR_VARIANCE * RBF((2 * GAMMA) ** -0.5)
    posterior = GaussianProcessClassifier(prior, optimizer=None).fit(vectors, is_spam).base_estimator_
    # Rasmussen and Williams, equations 3.21 and 3.24, as matrix products in float32.
    boundary = Boundary(
        vectors, (_PRIOR_VARIANCE * (posterior.y_train_ - posterior.pi_)).astype(np.float32), 0
    )
    whitening = np.linalg.solve(posterior.L_, np.diag(posterior.W_sr_)).astype(np.float32)

    def certainty(candidates: Array) -> Array:
        covariances = _PRIOR_VARIANCE * kernel(candidates, vectors)
        variances = _PRIOR_VARIANCE - np.square(covariances @ whitening.T).sum(1)
        return np.asarray(np.abs(covariances @ boundary.weights) / _PRIOR_VARIANCE / np.sqrt(variances + 1))

    return Fitted(boundary, certainty)
