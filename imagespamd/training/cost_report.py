"""An evaluation by cost: what the thresholds in use cost on this mail, and which would cost less."""

import math
from collections.abc import Sequence

import numpy as np
from sklearn.model_selection import StratifiedKFold

from imagespamd.config import Thresholds
from imagespamd.errors import SetupError
from imagespamd.model.exchange import Array
from imagespamd.scanning.scoring import HIGHEST, POINTS_A_DECADE
from imagespamd.training.corpus import Sample
from imagespamd.training.costs import COLUMNS, Outcome, cheapest_threshold
from imagespamd.training.figures import REJECT_POINTS, TAG_POINTS
from imagespamd.training.markdown import table
from imagespamd.training.results import Result

FOLDS = 5
ACTIONS = {1: ("tag",), 2: ("tag", "reject"), 3: ("tag", "quarantine", "reject")}  # by the number of costs
_LOWEST = {"tag": 0.1, "quarantine": TAG_POINTS, "reject": REJECT_POINTS}
# However tidy a sample's ham, the model's calibration says that scores thin out no faster than this.
_LEAST_TAIL = POINTS_A_DECADE / math.log(10)


def check_costable(samples: Sequence[Sample], costs: Sequence[float]) -> None:
    spam = sum(sample.label == "spam" for sample in samples)
    if len(costs) not in ACTIONS:
        raise SetupError("give --cost three times at most: for tag, quarantine and reject")
    if min(spam, len(samples) - spam) < FOLDS:
        raise SetupError(
            f"there are {spam} spam and {len(samples) - spam} ham files; --cost needs {FOLDS} of each"
        )


def cost_section(results: Sequence[Result], costs: Sequence[float], in_use: Thresholds) -> str:
    """`costs` are in rising order."""
    clean = [each for each in results if each.variant == "clean"]
    check_costable([each.sample for each in clean], costs)
    scores = np.array([each.counted_score for each in clean])
    spam = np.array([each.sample.label == "spam" for each in clean])
    rows, settings = [], []
    for action, cost in zip(ACTIONS[len(costs)], costs, strict=True):
        lowest = _LOWEST[action]
        best, used = _recommended(scores, spam, cost, lowest), getattr(in_use, action) or math.inf
        held_out = np.zeros(len(spam), bool)
        for chosen, held in StratifiedKFold(FOLDS, shuffle=True, random_state=0).split(spam, spam):
            held_out[held] = scores[held] >= _recommended(scores[chosen], spam[chosen], cost, lowest)
        for title, called in (
            (f"In use: {_spelt(used)}", scores >= used),
            (f"Recommended: {_spelt(best)}", scores >= best),
            ("Recommended, cross-validated", held_out),
        ):
            rows.append([f"{cost:g}", action, title, *Outcome.of(called, spam, cost).cells])
        # Tagging cannot be turned off, but no picture reaches this.
        settings.append(f"{action}: {_spelt(min(best, HIGHEST + 1) if action == 'tag' else best)}")
    parts = [
        "## Costs",
        "One legitimate file flagged costs as much as λ spams missed. Every file counts once.",
        table(["λ", "Action", "Threshold", *COLUMNS], rows),
        f"```yaml\nthresholds: {{{', '.join(settings)}}}\n```",
    ]
    if (ham := int((~spam).sum())) < max(1000, 10 * costs[-1]):
        parts.append(
            f"{ham} legitimate files are too few to show how rare false positives are at this cost. "
            "Try these thresholds with dry_run first."
        )
    return "\n\n".join(parts) + "\n"


def _recommended(scores: Array, spam: Array, cost: float, lowest: float) -> float:
    best = max(cheapest_threshold(scores, spam, cost, _LEAST_TAIL), lowest)
    return math.floor(best * 10 + 1e-6) / 10 if math.isfinite(best) else best


def _spelt(threshold: float) -> str:
    return f"{threshold:g}" if math.isfinite(threshold) else "null"
