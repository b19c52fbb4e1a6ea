"""The site model as the daemon uses it: a kernel machine in plain arrays, which needs only numpy."""

import io
import math
from dataclasses import dataclass
from typing import Self

import numpy as np

from imagespamd.learning.vectors import subject_vectors
from imagespamd.model.exchange import Array
from imagespamd.scanning.scoring import EVEN_ODDS, POINTS_A_LOGIT

GAMMA = 0.5  # of the RBF kernel
# Pixels cannot tell a fake invoice from a real one, so these never reach the default threshold alone.
MOST_POINTS = 4.0


def kernel(vectors: Array, others: Array) -> Array:
    """For unit vectors."""
    return np.asarray(np.exp(2 * GAMMA * (vectors @ others.T - 1)))


@dataclass(frozen=True)
class Boundary:
    support: Array  # unit vectors
    weights: Array
    bias: float

    def margins(self, vectors: Array) -> Array:
        """Above 0 on the side of spam."""
        return np.asarray(kernel(vectors, self.support) @ self.weights + self.bias)


@dataclass(frozen=True)
class SiteModel:
    boundary: Boundary
    doubtful: float  # the margin at which points start
    sure: float  # and at which they reach MOST_POINTS

    def points(self, looks: bytes, probability: float) -> float:
        """For a picture with this embedding, to which the shipped model gave this probability."""
        return float(self.points_of(subject_vectors([looks]), np.array([probability]))[0])

    def points_of(self, vectors: Array, probabilities: Array) -> Array:
        strength = (self.boundary.margins(vectors) - self.doubtful) / (self.sure - self.doubtful)
        # A score stops at 0, but how far below it the shipped model put a picture still counts against these.
        bounded = probabilities.clip(1e-9, 0.5)
        vouched = np.minimum(0, EVEN_ODDS + POINTS_A_LOGIT * np.log(bounded / (1 - bounded)))
        return np.asarray((MOST_POINTS * strength.clip(0, 1) + vouched).clip(0).round(2))

    def to_bytes(self) -> bytes:
        file = io.BytesIO()
        scalars = np.array([self.boundary.bias, self.doubtful, self.sure])
        np.savez(file, support=self.boundary.support, weights=self.boundary.weights, scalars=scalars)
        return file.getvalue()

    @classmethod
    def from_bytes(cls, stored: bytes) -> Self:
        """Raises ValueError for anything but what `to_bytes` writes."""
        try:
            with np.load(io.BytesIO(stored), allow_pickle=False) as arrays:
                bias, doubtful, sure = arrays["scalars"].tolist()
                boundary = Boundary(arrays["support"], arrays["weights"], bias)
            if math.isfinite(boundary.margins(boundary.support[:1]).item()) and doubtful < sure:
                return cls(boundary, doubtful, sure)
        except Exception as error:
            raise ValueError("the site model is damaged") from error
        raise ValueError("the site model is damaged")
