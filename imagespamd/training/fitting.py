"""Fit a bundle: observe, fit the branches fold by fold, fuse, calibrate, and fit the branches on everything.

Test-split pictures are scored by the fold that leaves their source out, and never fitted or calibrated on.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from imagespamd.errors import SetupError
from imagespamd.model.bundle import Description, load_networks, save_networks
from imagespamd.model.cues import CUES
from imagespamd.training.branches import BranchFitter
from imagespamd.training.corpus import LABELS, LabelledText, Sample
from imagespamd.training.examples import (
    Example,
    picture_examples,
    plan_sittings,
    text_examples,
    unrelated_mail,
)
from imagespamd.training.fusing import TESTS
from imagespamd.training.lures import SPAM_KINDS
from imagespamd.training.observing import observe_all
from imagespamd.training.results import Result
from imagespamd.training.validation import Validation
from imagespamd.training.wording import generated_pages

FEWEST_GROUPS = 5


@dataclass(frozen=True)
class Recipe:
    samples: Sequence[Sample]
    mail: Sequence[LabelledText]
    spam_words: Sequence[str]
    lures: int
    base: Path | None
    seed: int
    cache: Path
    jobs: int | None


def train(recipe: Recipe, output: Path, version: str) -> list[Result]:
    """Writes the bundle, and returns the out-of-fold scores."""
    networks, _, _ = load_networks(recipe.base)
    examples = gather_examples(recipe)
    fitter = BranchFitter(examples, networks["meaning"], recipe.spam_words, recipe.seed)
    validation = Validation(fitter)
    branches = fitter.fit(np.array([each.weight for each in examples]))
    save_networks(
        output, networks | {"fuse": validation.judge(branches)}, Description(version, TESTS, CUES, SPAM_KINDS)
    )
    return validation.results()


def gather_examples(recipe: Recipe) -> list[Example]:
    _require_enough([each for each in recipe.samples if each.split != "test"], "pictures")
    pages = generated_pages(recipe.lures, recipe.seed)
    sittings = plan_sittings(recipe.samples, pages, recipe.seed)
    observations = observe_all(sittings, recipe.base, recipe.seed, recipe.cache, recipe.jobs)
    pictures = list(picture_examples(recipe.samples, sittings, observations))
    _require_enough([each.sample for each in pictures if each.weight and each.sample], "pictures that decode")
    if len({each.fold for each in pictures if each.weight and each.sample and not each.spam}) < 2:
        raise SetupError("all ham falls into one fold; name more sources in the manifest, or none")
    mail = unrelated_mail(recipe.mail, pictures, recipe.seed) if recipe.mail else []
    return [*pictures, *text_examples(pages, mail, recipe.seed)]


def _require_enough(samples: Sequence[Sample], what: str) -> None:
    for label in LABELS:
        groups = {sample.group for sample in samples if sample.label == label}
        if len(groups) < FEWEST_GROUPS:
            raise SetupError(
                f"the train and val splits hold {len(groups)} distinct {label} {what}; "
                f"training needs at least {FEWEST_GROUPS}, and is worth it with hundreds"
            )
