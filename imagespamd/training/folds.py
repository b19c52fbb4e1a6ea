"""Folds that leave whole sources out, so that out-of-fold scores show how the model meets strangers."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from imagespamd.training.corpus import UNKNOWN, Sample

FOLDS = 5


def assign_folds(samples: Sequence[Sample]) -> dict[str, int]:
    """Each group's fold.

    A source is held out whole. The exceptions go group by group: a label's only source, and a collection of
    several kinds of spam, whose groups are campaigns with nothing in common but their collector.
    """
    sources, kinds = defaultdict(set), defaultdict(set)
    for sample in samples:
        if sample.split != "test":  # a source that is never fitted on cannot stand in for the one held out
            sources[sample.label].add(sample.source)
        kinds[sample.label, sample.source].add(sample.kind)
    units: dict[str, tuple[str, str]] = {}
    for sample in samples:
        mixed = sample.label == "spam" and len(kinds["spam", sample.source]) > 1
        by_group = mixed or sample.source == UNKNOWN or len(sources[sample.label]) == 1
        units.setdefault(
            sample.group, (sample.label, sample.group) if by_group else ("source", sample.source)
        )
    loads: dict[str, list[int]] = defaultdict(lambda: [0] * FOLDS)
    folds = {}
    for unit, size in sorted(Counter(units.values()).items(), key=lambda item: (-item[1], item[0])):
        load = loads[unit[0]]
        folds[unit] = load.index(min(load))
        load[folds[unit]] += size
    return {group: folds[unit] for group, unit in units.items()}
