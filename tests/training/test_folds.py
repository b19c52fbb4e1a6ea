from dataclasses import replace
from pathlib import Path

from imagespamd.training.corpus import Sample
from imagespamd.training.folds import FOLDS, assign_folds


def samples(label, source, kinds=("any",)):
    groups = (f"{label}-{source}-{number}" for number in range(20))
    return [
        Sample(Path(g), label, kinds[n % len(kinds)], source, g, "train", "") for n, g in enumerate(groups)
    ]


def spread(folds, part):
    return len({folds[sample.group] for sample in part})


def test_sources_are_held_out_whole_and_collections_by_campaign():
    both_labels = samples("spam", "archive") + samples("ham", "archive")
    lists, collection = samples("ham", "list"), samples("spam", "traps", ("phish", "callback"))
    folds = assign_folds(both_labels + lists + collection)
    assert [spread(folds, part) for part in (both_labels, lists, collection)] == [1, 1, FOLDS]


def test_a_single_source_is_split_by_group():
    spam = samples("spam", "site")
    assert spread(assign_folds(spam + samples("ham", "site")), spam) == FOLDS


def test_a_source_that_is_only_tested_on_leaves_the_other_one_single():
    ham, tested = samples("ham", "site"), [replace(each, split="test") for each in samples("ham", "partner")]
    assert spread(assign_folds(ham + tested + samples("spam", "traps")), ham) == FOLDS
