"""The served text classifier: a linear model over hashed terms. Training fits it in `training/text`."""

from dataclasses import dataclass

import numpy as np

from imagespamd.model.exchange import Array

SLOTS = 2**19


@dataclass(frozen=True)
class Wording:
    """Both tables hold a byte a slot. `emphasis` says how telling a term is, and is 0 for an unknown one."""

    emphasis: Array
    weights: Array
    gain: float
    bias: float

    def score(self, hashes: Array) -> float:
        slots = hashes % SLOTS
        emphasis = self.emphasis[slots].astype(np.float32)
        norm = max(float(np.sqrt(emphasis @ emphasis)), 1.0)
        return self.bias + self.gain * float(emphasis @ self.weights[slots]) / norm
