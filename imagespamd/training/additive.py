"""Fits a generalised additive neural network, and chooses its inputs and their shapes.

The log-odds are a constant plus one curve an input. As in AutoGANN, the search scores an
architecture by the Schwarz criterion. It starts from no inputs, adds the most promising skip connection or
hidden unit while that pays, and drops any that has stopped paying. Then all weights are trained together.
"""

import math
from dataclasses import dataclass

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from imagespamd.context.curves import Curve, Unit
from imagespamd.model.exchange import Array

CENTRES = (0.0, 0.25, 0.5, 0.75)  # quantiles of an input at which a hidden unit may start
UNIT_PARAMETERS = 3
RIDGE = 0.1  # keeps weights finite where one input separates the classes
ANCHOR = 5.0  # holds a unit near where the search put it
STEEPEST = 1.5  # times a unit's first slope, so that a hair's difference in an input is never decisive
TRIALS = 3  # moves that may fail in a row before the search ends


@dataclass(frozen=True)
class Additive:
    bias: float
    curves: tuple[Curve, ...]

    def logits(self, inputs: Array) -> Array:
        used = [(index, curve) for index, curve in enumerate(self.curves) if curve != Curve()]
        return np.array([self.bias + sum(curve(row[index]) for index, curve in used) for row in inputs])


@dataclass(frozen=True)
class _Fit:
    chosen: list[int]
    weights: Array  # the bias, then one for each chosen piece
    logits: Array
    criterion: float


def fit_additive(inputs: Array, spam: Array, directions: Array | None = None) -> Additive:
    """`inputs` has a column an input, none below 0. By `directions`, curves only rise (1) or fall (-1)."""
    spans = np.maximum(inputs.max(axis=0), 1e-9)
    search = _Search(inputs / spans, spam, directions)
    fit = search.run()
    bias, weights, slopes, centres = search.train_together(fit)
    skips, units = [0.0] * len(spans), [list[Unit]() for _ in spans]
    for piece, weight, slope, centre in zip(fit.chosen, weights, slopes, centres, strict=True):
        owner = search.owners[piece]
        if search.hidden[piece]:
            units[owner].append(
                Unit(float(weight), float(slope / spans[owner]), float(centre * spans[owner]))
            )
        else:
            skips[owner] = float(weight / spans[owner])
    return Additive(bias, tuple(map(Curve, skips, map(tuple, units))))


class _Search:
    """Over pieces: each input's skip connection, and hidden units along any with over two values."""

    def __init__(self, inputs: Array, spam: Array, directions: Array | None) -> None:
        self.inputs, self.spam = inputs, spam.astype(float)
        pieces = [(owner, 0.0, 0.0) for owner in range(inputs.shape[1])]
        for owner, column in enumerate(inputs.T):
            if len(np.unique(column)) > 2:
                present = column[column > 0]
                slope = 2 / max(float(present.std()), 0.05)
                pieces += [(owner, slope, centre) for centre in np.unique(np.quantile(present, CENTRES))]
        self.owners, self.slopes, self.centres = (np.array(each) for each in zip(*pieces, strict=True))
        self.hidden = self.slopes > 0
        signs = np.zeros(len(pieces)) if directions is None else directions[self.owners]
        self.lowest, self.highest = np.where(signs > 0, 0, -np.inf), np.where(signs < 0, 0, np.inf)
        self.outputs = self._outputs(list(range(len(pieces))), self.slopes, self.centres)
        self.prices = np.where(self.hidden, UNIT_PARAMETERS, 1) * math.log(len(spam)) / 2

    def run(self) -> _Fit:
        fit = self._fit([], np.zeros(1))
        while better := self._grown(fit):
            fit = better
        for piece in list(fit.chosen):
            kept = [each for each in fit.chosen if each != piece]
            smaller = self._fit(kept, np.delete(fit.weights, 1 + fit.chosen.index(piece)))
            fit = min(smaller, fit, key=lambda each: each.criterion)
        return fit

    def _grown(self, fit: _Fit) -> _Fit | None:
        """Rao's score test ranks every piece at once; only the best few are really fitted."""
        chance = expit(fit.logits)
        doubt = (chance * (1 - chance))[:, None]
        present = self._design(fit.chosen)
        overlap = (doubt * present).T @ self.outputs
        explained = np.linalg.solve((doubt * present).T @ present + RIDGE * np.eye(present.shape[1]), overlap)
        information = (doubt * self.outputs**2).sum(axis=0) - (overlap * explained).sum(axis=0) + RIDGE
        pull = (self.spam - chance) @ self.outputs
        promise = np.clip(pull, self.lowest, self.highest) ** 2 / (2 * information) / self.prices
        promise[fit.chosen] = 0
        for piece in np.argsort(-promise)[:TRIALS].tolist():
            if promise[piece] > 0:
                trial = self._fit([*fit.chosen, piece], np.append(fit.weights, 0))
                if trial.criterion < fit.criterion:
                    return trial
        return None

    def _bounds(self, chosen: list[int]) -> list[tuple[float, float]]:
        return [(-np.inf, np.inf), *zip(self.lowest[chosen], self.highest[chosen], strict=True)]

    def _design(self, chosen: list[int]) -> Array:
        return np.column_stack([np.ones(len(self.spam)), self.outputs[:, chosen]])

    def _loss(self, logits: Array, weights: Array) -> tuple[float, Array]:
        """With its gradient by the logits."""
        value = np.sum(np.logaddexp(0, logits) - self.spam * logits) + RIDGE * weights @ weights / 2
        return float(value), expit(logits) - self.spam

    def _fit(self, chosen: list[int], start: Array) -> _Fit:
        design = self._design(chosen)

        def loss(weights: Array) -> tuple[float, Array]:
            value, errors = self._loss(design @ weights, weights[1:])
            return value, errors @ design + RIDGE * np.append(0, weights[1:])

        found = minimize(loss, start, jac=True, bounds=self._bounds(chosen), tol=1e-6)
        return _Fit(chosen, found.x, design @ found.x, found.fun + self.prices[chosen].sum())

    def _outputs(self, chosen: list[int], slopes: Array, centres: Array) -> Array:
        values = self.inputs[:, self.owners[chosen]]
        units = np.tanh(slopes * (values - centres)) + np.tanh(slopes * centres)
        return np.where(self.hidden[chosen], units, values)

    def train_together(self, fit: _Fit) -> tuple[float, Array, Array, Array]:
        """The bias, and each piece's weight, slope and centre."""
        chosen = fit.chosen
        values, hidden = self.inputs[:, self.owners[chosen]], self.hidden[chosen]

        def unpacked(parameters: Array) -> tuple[float, Array, Array, Array]:
            weights, stretches, shifts = parameters[1:].reshape(3, len(chosen))
            centres = self.centres[chosen] + shifts / np.where(hidden, self.slopes[chosen], 1)
            return float(parameters[0]), weights, self.slopes[chosen] * np.exp(stretches), centres

        def loss(parameters: Array) -> tuple[float, Array]:
            bias, weights, slopes, centres = unpacked(parameters)
            outputs, moves = self._outputs(chosen, slopes, centres), parameters[1 + len(chosen) :]
            value, errors = self._loss(bias + outputs @ weights, weights)
            steep, at_zero = 1 - np.tanh(slopes * (values - centres)) ** 2, 1 - np.tanh(slopes * centres) ** 2
            by_stretch = weights * slopes * (errors @ (steep * (values - centres) + at_zero * centres))
            by_shift = (
                weights * slopes / np.where(hidden, self.slopes[chosen], 1) * (errors @ (at_zero - steep))
            )
            by_move = np.concatenate([by_stretch, by_shift]) + ANCHOR * moves
            gradient = np.concatenate([[errors.sum()], errors @ outputs + RIDGE * weights, by_move])
            return value + ANCHOR * float(moves @ moves) / 2, gradient

        shifts = [(-reach, 3) for reach in self.slopes[chosen] * self.centres[chosen]]  # no centre below 0
        bounds = [*self._bounds(chosen), *[(-3, math.log(STEEPEST))] * len(chosen), *shifts]
        start = np.append(fit.weights, np.zeros(2 * len(chosen)))
        return unpacked(minimize(loss, start, jac=True, bounds=bounds, tol=1e-6).x)
