from pathlib import Path

import numpy as np
import pytest
from scipy.stats import binomtest
from sklearn import metrics

from imagespamd.training import figures
from imagespamd.training.corpus import Sample
from imagespamd.training.figures import Rate, confusion, flagged, threshold_at
from imagespamd.training.results import Result


def results(label, scores, groups=None, status="scanned", kind="classic", source="trap"):
    return [
        Result(
            Sample(Path(f"{label}{number}"), label, kind, source, group, "test", ""), "clean", score, status
        )
        for number, (score, group) in enumerate(zip(scores, groups or range(len(scores)), strict=True))
    ]


@pytest.mark.parametrize(("hits", "total"), [(0, 981), (2, 981), (57, 60), (7, 7)])
def test_the_interval_is_wilsons(hits, total):
    expected = binomtest(hits, total).proportion_ci(method="wilson")
    assert Rate(hits, total).interval == pytest.approx((expected.low, expected.high), abs=1e-9)


def test_a_rate_shows_its_count_and_interval():
    assert str(Rate(2, 981)) == "0.20% (2/981; 0.06–0.74)"
    assert str(Rate(1.5, 2)) == "75.0% (1.5/2; 19.8–97.3)"


def test_a_spam_group_counts_once_and_ham_one_by_one():
    scores, groups = [9, 9, 5, 4.99, 0], "aaaab"
    assert flagged(results("spam", scores, groups), 5) == Rate(0.75, 2)
    assert flagged(results("ham", scores, groups), 5) == Rate(3, 5)


@pytest.mark.parametrize("status", ["partial", "unscanned"])
def test_an_incomplete_scan_misses_spam_and_may_flag_ham(status):
    assert flagged(results("spam", [20], status=status), 5) == Rate(0, 1)
    assert flagged(results("ham", [20], status=status), 5) == Rate(1, 1)


def test_precision_and_f1_agree_with_scikit_learn():
    rng = np.random.default_rng(0)
    spam, ham = rng.normal(7, 3, 40), rng.normal(1, 3, 90)
    counts = confusion(results("spam", spam) + results("ham", ham), 5)
    truth, said = [True] * 40 + [False] * 90, np.concatenate([spam, ham]) >= 5
    assert counts.precision == pytest.approx(metrics.precision_score(truth, said))
    assert counts.accuracy == pytest.approx(metrics.accuracy_score(truth, said))
    assert counts.f1 == pytest.approx(metrics.f1_score(truth, said))
    assert counts.macro_f1 == pytest.approx(metrics.f1_score(truth, said, average="macro"))


@pytest.mark.parametrize(
    ("scores", "rate", "hits"),
    [(range(100), 0, 0), (range(100), 0.009, 0), (range(100), 0.29, 29), ([9, 7, 7, 1], 0.5, 1)],
)
def test_a_fixed_rate_is_met_and_never_passed(scores, rate, hits):
    ham = results("ham", scores)
    threshold = threshold_at(ham, rate)
    assert flagged(ham, threshold).hits == hits
    assert flagged(ham, threshold - 1e-6).share > rate


@pytest.mark.parametrize(
    ("label", "kind", "source", "modern"),
    [
        ("spam", "qr", "trap", True),
        ("ham", "qr", "trap", False),
        ("spam", "crypto", "chat-scams", False),
        ("spam", "advert", "trap", False),
        ("spam", "classic", "trap", False),
        ("spam", "unknown", "unknown", False),
    ],
)
def test_what_counts_as_a_modern_lure(label, kind, source, modern):
    assert bool(figures.MODERN.of(results(label, [0], kind=kind, source=source))) == modern
