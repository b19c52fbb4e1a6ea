"""How well, and how fast, pictures are sorted into campaigns whose membership is known."""

import time
from collections.abc import Iterator, Sequence

import numpy as np
from scipy.optimize import linear_sum_assignment
from sklearn.metrics import normalized_mutual_info_score
from sklearn.metrics.cluster import contingency_matrix

from benchmarks.tables import PROGRESS, table
from imagespamd.learning.clustering import cluster_pictures
from imagespamd.model.exchange import Array
from imagespamd.training.copies import Described, Describer, one_a_group
from imagespamd.training.corpus import Sample
from imagespamd.training.obfuscation import Transform, obfuscate_unseen

SPAM_CAMPAIGNS, NEWSLETTERS = 80, 20
_STRAY_SHARE = 0.08
_HEADING = "Campaigns", "Pictures", "Features", "Accuracy", "NMI", "Purity", "Strays taken in", "CPU"
Groups = list[list[Described]]


def agreement(truth: Array, found: Array) -> tuple[float, float, float]:
    """Accuracy under the best one-to-one matching of clusters to campaigns, NMI, and purity."""
    counts = contingency_matrix(truth, found)
    accuracy = counts[linear_sum_assignment(counts, maximize=True)].sum() / len(truth)
    return accuracy, normalized_mutual_info_score(truth, found), counts.max(0).sum() / len(truth)


def report(samples: Sequence[Sample], describer: Describer, split: str, pictures: int, seed: int) -> str:
    held_out = [each for each in samples if each.split == split]
    sets = {
        "Altered": _made(held_out, describer, pictures // 4, None, seed),
        "Altered, a third obfuscated": _made(held_out, describer, pictures, obfuscate_unseen, seed),
        "Real, model-labelled": (_real(samples, describer), []),
    }
    rows = [row for name, groups in sets.items() if groups[0] for row in _rows(name, *groups)]
    return table(f"Clustering, from the {split} split with seed {seed}:", _HEADING, rows)


def _made(
    samples: Sequence[Sample], describer: Describer, pictures: int, obfuscation: Transform | None, seed: int
) -> tuple[Groups, Groups]:
    """Campaigns whose sizes follow Zipf's law, and legitimate pictures that come once."""
    PROGRESS.log(f"Making {pictures} pictures")
    rng = np.random.default_rng(seed)
    spam, ham = (
        one_a_group([each for each in samples if each.label == label], rng) for label in ("spam", "ham")
    )
    originals = spam[:SPAM_CAMPAIGNS] + ham[:NEWSLETTERS]
    strays = ham[NEWSLETTERS:][: round(pictures * _STRAY_SHARE)]
    shares = 1 / (1 + rng.permutation(len(originals)))
    sizes = np.diff((shares.cumsum() / shares.sum() * (pictures - len(strays))).round(), prepend=0).clip(2)
    campaigns = [
        describer.copies(each, int(size), obfuscation) for each, size in zip(originals, sizes, strict=True)
    ]
    return campaigns, [describer.copies(each, 1, None) for each in strays]


def _real(samples: Sequence[Sample], describer: Describer) -> Groups:
    """Only in this source are groups campaigns; elsewhere they were computed from pixels."""
    groups: dict[str, list[Described]] = {}
    for sample in samples:
        if (sample.source, sample.label) == ("modern-spam", "spam"):
            groups.setdefault(sample.group, []).extend(describer.copies(sample, 1, None))
    return list(groups.values())


def _rows(name: str, campaigns: Groups, strays: Groups) -> Iterator[tuple[object, ...]]:
    """Strays are clustered too, but not scored: each would be an easy campaign of one."""
    numbered = [(number, each) for number, group in enumerate(campaigns + strays) for each in group]
    shuffled = [numbered[index] for index in np.random.default_rng(0).permutation(len(numbered))]
    truth = np.array([number for number, _ in shuffled])
    member = truth < len(campaigns)
    for features, looks in ("appearance", None), ("with the embedding", [each.looks for _, each in shuffled]):
        started = time.process_time()
        found = cluster_pictures([each.appearance for _, each in shuffled], looks)
        seconds = time.process_time() - started
        figures = [f"{each:.3f}" for each in agreement(truth[member], found[member])]
        taken = f"{np.isin(found[~member], found[member]).sum()} of {(~member).sum()}" if strays else ""
        yield f"{name} ({len(campaigns)})", f"{len(truth):,}", features, *figures, taken, f"{seconds:.1f} s"
