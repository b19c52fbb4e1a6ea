"""Out-of-fold scores of the corpus's pictures. They set the scale, and show what each branch adds."""

from collections import defaultdict
from collections.abc import Collection, Sequence

import numpy as np
import torch
from rich.progress import track
from torch import Tensor

from imagespamd.model.exchange import Array
from imagespamd.model.judge import Branches, Evidence, Judge, fuser_inputs
from imagespamd.scanning.scoring import allowance_for
from imagespamd.training.branches import BranchFitter
from imagespamd.training.corpus import Sample
from imagespamd.training.examples import NO_FOLD
from imagespamd.training.families import FAMILIES_BY_CUE
from imagespamd.training.fusing import bars_of, fit_fuser, point_scale
from imagespamd.training.results import VARIANTS, Result, Variant

# The fields of Evidence that each one blanks.
ABLATIONS = {
    "no_text_features": ("words", "family_words", "family_meaning"),
    "no_families": ("family_words",),
    "no_meaning": ("family_meaning",),
    "no_dictionary": ("dictionary",),
    "no_image_features": ("looks",),
    "no_obfuscation": ("obfuscation",),
    "no_cues": ("cues",),
}


class Validation:
    """Holds the evidence for each real picture, from branches that never saw its fold."""

    def __init__(self, fitter: BranchFitter) -> None:
        folds = np.array([each.fold for each in fitter.examples])
        weights = np.array([each.weight for each in fitter.examples])
        members = {fold: np.flatnonzero(folds == fold) for fold in np.unique(folds[folds != NO_FOLD])}
        self.evidence = joined(
            [
                evidence
                for fold, rows in track(members.items(), "Fitting folds")
                for evidence in fitter.evidence(fitter.fit(weights * (folds != fold)), rows)
            ]
        )
        order = np.concatenate(list(members.values()))
        self.examples = [fitter.examples[row] for row in order]
        self.spam, self.weights, self.folds = fitter.spam[order], weights[order], folds[order]
        self.files: dict[tuple[Sample, Variant], list[int]] = defaultdict(list)
        for row, each in enumerate(self.examples):
            if each.sample and each.sitting and each.sitting.view in VARIANTS:
                self.files[each.sample, each.sitting.view].append(row)

    def judge(self, branches: Branches) -> Judge:
        """With the final classifier fitted on all folds, in points."""
        bars, weights, logits = self._fit(self.evidence, self.folds != NO_FOLD)
        gain, offset = self._scale(logits)
        weights *= gain
        weights[0] += offset
        return Judge(branches, bars, FAMILIES_BY_CUE, torch.from_numpy(weights).float())

    def results(self) -> list[Result]:
        points = self.points()
        ablated = {name: self.points(fields) for name, fields in ABLATIONS.items()}
        return [
            Result(
                sample,
                variant,
                self._file_score(rows, points),
                other_scores={name: self._file_score(rows, each) for name, each in ablated.items()},
            )
            for (sample, variant), rows in self.files.items()
        ]

    def points(self, without: Collection[str] = ()) -> Array:
        logits = self._logits(without)
        gain, offset = self._scale(logits)
        return gain * logits + offset

    def _fit(self, evidence: Evidence, among: Array) -> tuple[Tensor, Array, Array]:
        """The bars and the final classifier, fitted among some pictures, and every picture's logit."""
        fitted = among & (self.weights > 0)
        bars = bars_of(Evidence._make(field[fitted & ~self.spam] for field in evidence))
        inputs = fuser_inputs(evidence, bars, FAMILIES_BY_CUE).double().numpy()
        weights = fit_fuser(inputs[fitted], self.spam[fitted], self.weights[fitted])
        return bars, weights, inputs @ weights

    def _logits(self, without: Collection[str] = ()) -> Array:
        blanks = {field: torch.zeros_like(getattr(self.evidence, field)) for field in without}
        logits = np.zeros(len(self.examples))
        for fold in np.unique(self.folds):
            inside = self.folds == fold
            logits[inside] = self._fit(self.evidence._replace(**blanks), ~inside)[2][inside]
        return logits

    def _scale(self, logits: Array) -> tuple[float, float]:
        ham = [
            logits[rows].max()
            for (sample, variant), rows in self.files.items()
            if sample.label == "ham" and sample.split != "test" and variant == "clean"
        ]
        return point_scale(np.array(ham))

    def _file_score(self, rows: list[int], points: Array) -> float:
        allowance = allowance_for([(self.examples[row].text, points[row]) for row in rows])
        return round(float(points[rows].max()) - allowance, 2)


def joined(batches: Sequence[Evidence]) -> Evidence:
    return Evidence._make(torch.cat(field) for field in zip(*batches, strict=True))
