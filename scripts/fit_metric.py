"""`python -m scripts.fit_metric CORPUS`: the scales in imagespamd/learning/metric.npz, from the train split.

They suit one `traits/appearance.py` and one `look` network. Stored site models rest on them, so new scales
need a migration that withdraws those.
"""

from pathlib import Path

import numpy as np
import typer
from scipy.linalg import eigh

from imagespamd.learning.vectors import METRIC, appearance_values, looks_values
from imagespamd.model.exchange import Array
from imagespamd.training.copies import Describer, one_a_group
from imagespamd.training.corpus import LABELS, load_corpus
from imagespamd.training.obfuscation import obfuscate

ORIGINALS_A_LABEL, COPIES = 400, 5


def scales(name: str, values: Array, dimensions: int, shrinkage: float) -> dict[str, Array]:
    """Fisher's discriminants: the directions in which originals differ most, for how much their copies do."""
    mean, deviation = values.mean(0), values.std(0)
    deviation += 0.05 * np.median(deviation)  # some channels of the network all but never fire
    standard = (values - mean) / deviation
    grouped = standard.reshape(-1, COPIES, values.shape[1])
    within = np.cov((grouped - grouped.mean(1, keepdims=True)).reshape(values.shape).T)
    within += shrinkage * within.diagonal().mean() * np.eye(len(within))
    spreads, directions = eigh(np.cov(standard.T), within)
    projection = (directions / spreads**0.45)[:, -dimensions:]  # so that the first few do not drown the rest
    return {
        f"{name}_mean": mean,
        f"{name}_deviation": deviation,
        f"{name}_projection": projection.astype("<f2"),
    }


def main(corpus: Path, cache: Path = Path(".cache/copies")) -> None:
    describer, rng = Describer(None, cache), np.random.default_rng(0)
    samples = [each for each in load_corpus(corpus) if each.split == "train"]
    copies = [
        copy
        for label in LABELS
        for sample in one_a_group([each for each in samples if each.label == label], rng)[:ORIGINALS_A_LABEL]
        for copy in describer.copies(sample, COPIES, obfuscate)
    ]
    arrays = scales("appearance", appearance_values([each.appearance for each in copies]), 64, 0.03)
    arrays |= scales("looks", looks_values([each.looks for each in copies]), 128, 0.3)
    np.savez_compressed(METRIC, allow_pickle=False, **arrays)


if __name__ == "__main__":
    typer.run(main)
