"""The six variants on both data sets: fitted on `train`, chosen on `val`, reported on `test`."""

import math
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np
import torch
from rich.console import Console
from rich.progress import track
from torch import Tensor, nn

from imagespamd.extraction.picture import Pixels
from imagespamd.training.corpus import SPLITS
from imagespamd.training.figures import Confusion, Rate
from imagespamd.training.markdown import table
from imagespamd.training.paper.datasets import OBFUSCATED_COPIES, Example, Prepared
from imagespamd.training.paper.fitting import Labelled, fit, predict
from imagespamd.training.paper.networks import PADDING, Branches, Fused, Inputs, obfuscation_classifier

VARIANTS = {
    "baseline": Branches(dictionary=True),
    "STF": Branches(text=True),
    "SIF": Branches(image=True),
    "Base_STF": Branches(dictionary=True, text=True),
    "Base_SIF": Branches(dictionary=True, image=True),
    "proposed": Branches(dictionary=True, text=True, image=True),
}
# The macro-F1 figures that the paper's text states; its others are only drawn.
PUBLISHED = {("N_IMG", "STF"): "93%", ("O_IMG", "baseline"): "77%", ("O_IMG", "proposed"): "91%"}
UNKNOWN_WORD = PADDING + 1
MOST_WORDS = 200


@dataclass(frozen=True)
class Outcome:
    dataset: str
    variant: str
    val: Confusion
    test: Confusion


def run_experiment(
    prepared: Sequence[Prepared], spam_words: Collection[str], seed: int, epochs: int
) -> list[Outcome]:
    torch.manual_seed(seed)
    with Console(stderr=True).status("Training the obfuscation classifier"):
        detector = obfuscation_classifier()
        passes = math.ceil(epochs / (1 + OBFUSCATED_COPIES))  # as many steps as the other networks take
        fit(detector, _details(prepared, "train"), _details(prepared, "val"), passes)
    datasets = {"N_IMG": [each.normal for each in prepared], "O_IMG": [each.altered for each in prepared]}
    outcomes = []
    for dataset, examples in datasets.items():
        vocabulary = build_vocabulary(examples)
        train, val, test = (
            _encode(
                [each for each in examples if each.sample.split == split], vocabulary, spam_words, detector
            )
            for split in SPLITS
        )
        for name, branches in track(VARIANTS.items(), dataset, console=Console(stderr=True), transient=True):
            torch.manual_seed(seed)
            network = None
            if branches.text or branches.image:
                network = Fused(branches, UNKNOWN_WORD + 1 + len(vocabulary))
                fit(network, train, val, epochs)
            outcomes.append(Outcome(dataset, name, _judge(network, val), _judge(network, test)))
    return outcomes


def outcome_table(outcomes: Sequence[Outcome]) -> str:
    header = [
        "Data",
        "Variant",
        "Spam caught",
        "Ham flagged",
        "Accuracy",
        "Spam F1",
        "Macro-F1",
        "Paper",
        "On val",
    ]
    rows = [
        [
            each.dataset,
            each.variant,
            *(f"{rate.hits:g}/{rate.total}" for rate in (each.test.caught, each.test.flagged)),
            *(f"{share:.1%}" for share in (each.test.accuracy, each.test.f1, each.test.macro_f1)),
            PUBLISHED.get((each.dataset, each.variant), ""),
            f"{each.val.macro_f1:.1%}",
        ]
        for each in outcomes
    ]
    return table(header, rows)


def build_vocabulary(examples: Sequence[Example]) -> dict[str, int]:
    """The words of two or more training pictures. The rest teach the network its unknown word."""
    counts = Counter(word for each in examples if each.sample.split == "train" for word in set(each.words))
    words = sorted(word for word, count in counts.items() if count >= 2)
    return {word: token for token, word in enumerate(words, UNKNOWN_WORD + 1)}


def _details(prepared: Sequence[Prepared], split: str) -> Labelled[Tensor]:
    members = [each for each in prepared if each.normal.sample.split == split]
    plain = [each.normal.detail for each in members]
    obfuscated = [detail for each in members for detail in each.obfuscated_details]
    return Labelled(_stack(plain + obfuscated), torch.tensor([False] * len(plain) + [True] * len(obfuscated)))


def _encode(
    examples: Sequence[Example], vocabulary: dict[str, int], spam_words: Collection[str], detector: nn.Module
) -> Labelled[Inputs]:
    targets = torch.tensor([each.sample.label == "spam" for each in examples])
    tokens = torch.full((len(examples), MOST_WORDS), PADDING)
    for row, each in zip(tokens, examples, strict=True):
        words = each.words[:MOST_WORDS]
        row[: len(words)] = torch.tensor([vocabulary.get(word, UNKNOWN_WORD) for word in words])
    inputs = Inputs(
        has_spam_word=torch.tensor([any(word in spam_words for word in each.words) for each in examples]),
        tokens=tokens,
        looks_obfuscated=predict(detector, _stack([each.detail for each in examples])) > 0,
        thumbnails=_stack([each.thumbnail for each in examples]),
    )
    return Labelled(inputs, targets)


def _judge(network: nn.Module | None, data: Labelled[Inputs]) -> Confusion:
    """With no network, the baseline: one dictionary word makes a picture spam."""
    says_spam = data.inputs.has_spam_word if network is None else predict(network, data.inputs) > 0
    spam, ham = says_spam[data.targets], says_spam[~data.targets]
    return Confusion(Rate(int(spam.sum()), len(spam)), Rate(int(ham.sum()), len(ham)))


def _stack(pictures: Sequence[Pixels]) -> Tensor:
    return torch.from_numpy(np.stack(pictures))
