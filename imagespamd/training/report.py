"""An evaluation as Markdown. Each table can be had alone, for a model card."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace

from imagespamd.training import figures
from imagespamd.training.corpus import Sample
from imagespamd.training.figures import HAM, REJECT_POINTS, TAG_POINTS, Subset, flagged, threshold_at
from imagespamd.training.markdown import table
from imagespamd.training.results import Result, other_score_names

FALSE_POSITIVE_RATES = (0.0, 0.001, 0.002, 0.005, 0.01, 0.05)
COMPARED_AT = 0.002
POINTS = (TAG_POINTS, REJECT_POINTS)
AT_POINTS = [f"At {points:g} points" for points in POINTS]
KEY = (
    "A cell is a share, then its count and its 95% Wilson interval. Legitimate pictures count one by one. "
    "A spam group counts once, by the share of it that was caught."
)


def markdown_report(results: Sequence[Result], subject: str) -> str:
    """A section with nothing to show is left out."""
    sections = {
        "Flagged and caught": headline_table(results),
        "Precision and F1": f1_table(results),
        "Recall at fixed false-positive rates": fixed_rate_table(results),
        "By kind": breakdown_table(results, "Kind", lambda sample: sample.kind),
        "By language": breakdown_table(results, "Language", lambda sample: sample.lang),
        "Other scores": comparison_table(results),
    }
    opening = ["# Evaluation", f"{subject} {_coverage(results)}", KEY]
    return "\n\n".join(opening + [f"## {title}\n\n{body}" for title, body in sections.items() if body]) + "\n"


def headline_table(results: Sequence[Result]) -> str:
    """With the test split beside the whole, where the results hold that and more."""
    test = [each for each in results if each.sample.split == "test"]
    header, parts = ["", *AT_POINTS], [results]
    if 0 < len(test) < len(results):
        header += [f"Test split, {points:g} points" for points in POINTS]
        parts.append(test)
    rows = [
        [subset.title, *(flagged(subset.of(part), points) for part in parts for points in POINTS)]
        for subset in figures.HEADLINE
        if subset.of(results)
    ]
    return table(header, rows)


def f1_table(results: Sequence[Result]) -> str:
    if not (HAM.of(results) and figures.SPAM.of(results)):
        return ""
    rows = []
    for title, points in zip(AT_POINTS, POINTS, strict=True):
        counts = figures.confusion(results, points)
        shares = counts.precision, counts.caught.share, counts.f1, counts.macro_f1
        rows.append([title, *(f"{share:.1%}" for share in shares)])
    return table(["Clean pictures", "Precision", "Recall", "F1", "Macro-F1"], rows)


def fixed_rate_table(results: Sequence[Result]) -> str:
    ham, subsets = HAM.of(results), recall_subsets(results)
    if not (ham and subsets):
        return ""
    rows = []
    for rate in FALSE_POSITIVE_RATES:
        threshold = threshold_at(ham, rate)
        rates = (flagged(subset.of(results), threshold) for subset in (HAM, *subsets))
        rows.append([f"{rate:.1%}", f"{threshold:.2f}", *rates])
    return table(["At most", "Scores above", HAM.title, *(subset.title for subset in subsets)], rows)


def breakdown_table(results: Sequence[Result], title: str, key: Callable[[Sample], str]) -> str:
    if not any(key(each.sample) for each in results):
        return ""
    cells: dict[tuple[str, str, str], list[Result]] = defaultdict(list)
    for each in results:
        cells[each.sample.label, key(each.sample) or "not stated", each.variant].append(each)
    rows = [[*names, *(flagged(cells[names], points) for points in POINTS)] for names in sorted(cells)]
    return table(["Label", title, "Variant", *AT_POINTS], rows)


def comparison_table(results: Sequence[Result]) -> str:
    """Ablations and peers, at 5 points and each at its own threshold for one false-positive rate."""
    if not (names := other_score_names(results)):
        return ""
    subsets = [each for each in (HAM, figures.DEGRADED_HAM) if each.of(results)] + recall_subsets(results)
    rows = []
    for name, scored in [("score", results), *((name, _scored_by(results, name)) for name in names)]:
        thresholds = {f"{TAG_POINTS:g} points": TAG_POINTS}
        if ham := HAM.of(scored):
            thresholds[f"{COMPARED_AT:.1%} flagged"] = threshold_at(ham, COMPARED_AT)
        for title, threshold in thresholds.items():
            rows.append([name, title, *(flagged(subset.of(scored), threshold) for subset in subsets)])
    return table(["Score", "Threshold", *(subset.title for subset in subsets)], rows)


def recall_subsets(results: Sequence[Result]) -> list[Subset]:
    """The kinds of spam worth a column or a curve, among those that the results hold."""
    obfuscated = figures.OBFUSCATED_CLASSIC if figures.CLASSIC.of(results) else figures.OBFUSCATED_SPAM
    return [each for each in (figures.SPAM, figures.CLASSIC, obfuscated, figures.MODERN) if each.of(results)]


def _scored_by(results: Sequence[Result], name: str) -> list[Result]:
    return [
        replace(each, score=each.other_scores[name], status="scanned")
        for each in results
        if name in each.other_scores
    ]


def _coverage(results: Sequence[Result]) -> str:
    files = Counter(sample.split for sample in {each.sample for each in results})
    statuses = Counter(each.status for each in results)
    return (
        f"Files: {', '.join(f'{count} {split}' for split, count in sorted(files.items()))}. "
        f"Of {len(results)} scans, {statuses['partial']} partial and {statuses['unscanned']} unscanned; "
        "spam among those counts as missed."
    )
