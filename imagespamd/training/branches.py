"""Fit the four branches, and run them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import torch
from scipy.sparse import csr_matrix
from sklearn.linear_model import LogisticRegression
from torch import Tensor, nn

from imagespamd.model.cues import CUES
from imagespamd.model.exchange import Array
from imagespamd.model.judge import LEAST_NORM, TERM_SLOTS, Branches, Evidence, Wording
from imagespamd.model.terms import word_hash
from imagespamd.training.examples import Example
from imagespamd.training.families import KINDS_BY_FAMILY, NO_KIND, kinds_of
from imagespamd.training.lures import SPAM_KINDS
from imagespamd.training.wording import in_slots, rarity_of, term_rows, weighted

WORDING_C = 30.0  # scikit-learn's inverse regularisation
RARITY_POWER = 0.75  # the rarest terms are mostly misreadings, and would drown the rest
PIXELS_C = 0.003
FEWEST_NAMER_STEPS, MOST_NAMER_STEPS = 100, 1000
BATCH = 256


class BranchFitter:
    """Holds what all folds share."""

    def __init__(
        self, examples: Sequence[Example], meaning: nn.Module, spam_words: Sequence[str], seed: int
    ) -> None:
        self.examples, self.meaning, self.seed = examples, meaning, seed
        self.dictionary = torch.tensor(sorted({word_hash(word) for word in spam_words}))
        self.spam = np.array([each.spam for each in examples])
        self.terms = term_rows(each.text for each in examples)
        slots = in_slots(self.terms, TERM_SLOTS)
        fitted = slots[np.array([each.weight > 0 for each in examples])]
        self.rarity = rarity_of(fitted, RARITY_POWER)
        self.wording = weighted(slots, self.rarity, LEAST_NORM).astype(np.float64)  # as the solver takes it
        self.kinds = kinds_of(examples, self.wording, seed)
        batches = (self.terms[start : start + BATCH] for start in range(0, len(examples), BATCH))
        self.meanings = torch.cat([meaning(*_bags(batch)) for batch in batches])

    def fit(self, weights: Array) -> Branches:
        """On the examples whose weight is above zero."""
        read = np.flatnonzero(weights * np.diff(self.terms.indptr))
        wording, namer = self._fit_wording(read, weights), self._fit_namer(read, weights)
        pixels = self._fit_pixels(weights)
        branches = Branches(wording, self.meaning, namer, KINDS_BY_FAMILY, self.dictionary, pixels)
        return branches.eval().requires_grad_(False)

    def evidence(self, branches: Branches, rows: Array) -> Iterator[Evidence]:
        """Batch by batch."""
        for start in range(0, len(rows), BATCH):
            batch = rows[start : start + BATCH]
            cues = torch.tensor([[cue in self.examples[row].cues for cue in CUES] for row in batch]).float()
            yield branches(torch.from_numpy(self._looks(batch)), *_bags(self.terms[batch]), cues)[0]

    def _looks(self, rows: Array) -> Array:
        return np.array([self.examples[row].looks for row in rows])

    def _fit_wording(self, rows: Array, weights: Array) -> Wording:
        ham = ~self.spam[rows]
        families = (np.isin(self.kinds[rows], np.flatnonzero(kinds)) for kinds in KINDS_BY_FAMILY)
        judges = []
        for spam in (~ham, *families):
            chosen = rows[ham | spam]
            judges.append(
                _logistic(self.wording[chosen], self.spam[chosen], weights[chosen], WORDING_C, self.seed)
            )
        table = torch.stack([judge.weights for judge in judges], 1)
        return Wording(torch.from_numpy(self.rarity), table, torch.tensor([judge.bias for judge in judges]))

    def _fit_namer(self, rows: Array, weights: Array) -> nn.Module:
        """Class 0 is ham. Spam of no kind only has to be one of the others."""
        torch.manual_seed(self.seed)
        classes = 1 + len(SPAM_KINDS)
        unnamed = torch.from_numpy(self.spam & (self.kinds == NO_KIND))
        right = torch.eye(classes)[self.kinds + 1]
        right[unnamed] = 1 - right[unnamed]
        right = right.log()
        namer = nn.Sequential(
            nn.Linear(self.meanings.shape[1], 192), nn.ReLU(), nn.Dropout(0.3), nn.Linear(192, classes)
        )
        optimiser = torch.optim.AdamW(namer.parameters(), weight_decay=0.05, fused=True)
        steps = min(MOST_NAMER_STEPS, max(FEWEST_NAMER_STEPS, len(rows) // 4))
        schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 0.02, steps)
        draws = torch.multinomial(torch.from_numpy(weights[rows]), steps * BATCH, True)
        for batch in torch.from_numpy(rows)[draws].view(-1, BATCH):
            meanings = self.meanings[batch]
            likelihoods = namer(meanings + 0.04 * torch.randn_like(meanings)).log_softmax(1)
            optimiser.zero_grad()
            (-(likelihoods + right[batch]).logsumexp(1).mean()).backward()
            optimiser.step()
            schedule.step()
        return namer

    def _fit_pixels(self, weights: Array) -> nn.Linear:
        rows = np.flatnonzero(weights * [each.looks is not None for each in self.examples])
        looks = self._looks(rows)
        mean, spread = looks.mean(0), looks.std(0) + 0.05
        sittings = (self.examples[row].sitting for row in rows.tolist())
        distorted = np.array([each is not None and each.view == "distorted" for each in sittings])
        layer = nn.Linear(looks.shape[1], 2).requires_grad_(False)
        for output, labels in enumerate((self.spam[rows], distorted)):
            fitted = _logistic((looks - mean) / spread, labels, weights[rows], PIXELS_C, self.seed)
            layer.weight[output] = fitted.weights / torch.from_numpy(spread)
            layer.bias[output] = fitted.bias - layer.weight[output] @ torch.from_numpy(mean)
        return layer


@dataclass(frozen=True)
class _Linear:
    weights: Tensor
    bias: float


def _logistic(rows: Array | csr_matrix, labels: Array, weights: Array, c: float, seed: int) -> _Linear:
    if labels.all() or not labels.any():  # a fold of a very small corpus
        return _Linear(torch.zeros(rows.shape[1]), 0.0)
    solver = (
        {"solver": "liblinear", "dual": True, "tol": 0.05} if isinstance(rows, csr_matrix) else {"tol": 1e-3}
    )
    model = LogisticRegression(C=c, max_iter=500, random_state=seed, **solver).fit(rows, labels, weights)
    return _Linear(torch.from_numpy(model.coef_[0]).float(), float(model.intercept_[0]))


def _bags(rows: csr_matrix) -> tuple[Tensor, Tensor]:
    return torch.from_numpy(rows.indices).long(), torch.from_numpy(np.diff(rows.indptr)).long()
