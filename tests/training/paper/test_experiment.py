from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import torch

from imagespamd.errors import SetupError
from imagespamd.training.corpus import LABELS, SPLITS, Sample
from imagespamd.training.paper import experiment
from imagespamd.training.paper.datasets import Example, Prepared, select
from imagespamd.training.paper.experiment import build_vocabulary, run_experiment
from imagespamd.training.paper.fitting import fit


def samples(count, **fields):
    return [
        replace(Sample(Path(f"{split}/{label}{number}"), label, "", "", "", split, ""), **fields)
        for split in SPLITS
        for label in LABELS
        for number in range(count)
    ]


def prepared(sample, rng):
    """In N_IMG only the words tell spam from ham; in O_IMG only the pixels do."""
    spam = sample.label == "spam"
    flat = np.full((16, 16, 3), rng.integers(100, 156), np.uint8)
    noisy = rng.integers(0, 256, flat.shape, dtype=np.uint8)
    normal = Example(sample, ("viagra" if spam else "sunset", sample.split), np.full_like(flat, 128), flat)
    return Prepared(normal, Example(sample, (), noisy if spam else flat, flat), (noisy,))


@pytest.fixture
def data():
    torch.set_num_threads(1)
    rng = np.random.default_rng(0)
    return [prepared(sample, rng) for sample in samples(16)]


def test_each_variant_learns_from_its_own_branches_only(data):
    outcomes = run_experiment(data, {"viagra"}, seed=0, epochs=60)
    assert {each.test.accuracy for each in outcomes} == {0.5, 1}
    assert {(each.dataset, each.variant) for each in outcomes if each.test.accuracy == 0.5} == {
        ("N_IMG", "SIF"),
        ("O_IMG", "baseline"),
        ("O_IMG", "STF"),
        ("O_IMG", "Base_STF"),
    }


def test_the_weights_follow_the_seed_and_not_the_test_split(data, monkeypatch):
    def weights(data, seed):
        fitted = []
        monkeypatch.setattr(
            experiment, "fit", lambda network, *rest: fitted.append(network) or fit(network, *rest)
        )
        run_experiment(data, {"viagra"}, seed, epochs=2)
        return torch.cat([each.flatten() for network in fitted for each in network.parameters()])

    other_test = [each for each in data if each.normal.sample.split != "test"] + data[-17:]
    assert torch.equal(weights(data, 3), weights(other_test, 3))
    assert not torch.equal(weights(data, 3), weights(data, 4))
    assert set(build_vocabulary([each.normal for each in data])) == {"viagra", "sunset", "train"}


def test_dredze_spam_and_photos_are_chosen_where_they_are_marked():
    marked, others = samples(1, source="dredze", kind="photo"), samples(2, kind="receipt")
    assert set(select(marked + others)) == set(marked)
    assert set(select(others)) == set(others)
    with pytest.raises(SetupError, match="the test split has no ham"):
        select(marked[:-1])
