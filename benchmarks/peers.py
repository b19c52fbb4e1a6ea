"""What SpamAssassin's two OCR plugins catch, and what imagespamd does, on the very same messages."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

from rich.progress import track

from benchmarks.mail import compose, file_of, spread
from benchmarks.spamassassin import Plugin, ask_spamd, spamd
from benchmarks.tables import PROGRESS, table
from imagespamd.config import Scan, Settings
from imagespamd.scanning.bulk import scan_all
from imagespamd.training import figures
from imagespamd.training.corpus import Sample
from imagespamd.training.results import Result, Variant, read_scores, write_scores

FILTERS = {
    "extracttext": "SpamAssassin + ExtractText",
    "fuzzyocr": "SpamAssassin + FuzzyOCR",
    "imagespamd": "imagespamd",
}
FALSE_POSITIVE_RATE = 0.002
_COLUMNS = {
    "Classic": figures.CLASSIC,
    "Classic, obfuscated": figures.OBFUSCATED_CLASSIC,
    "Modern": figures.MODERN,
    "Modern, obfuscated": figures.Subset("", "obfuscated", figures.MODERN.holds),
    "Legitimate flagged": figures.HAM,
}

Case = tuple[Sample, Variant]


def choose(corpus: Sequence[Sample], ham_count: int, seed: int) -> list[Case]:
    """From the test split: one picture a classic group and all other spam, each also obfuscated, and ham."""
    test = [sample for sample in corpus if sample.split == "test"]
    ham = [sample for sample in test if sample.label == "ham"]
    classic = [sample for sample in test if figures.CLASSIC.holds(sample)]
    spam = spread(classic, "group", seed)[: len({sample.group for sample in classic})]
    spam += [sample for sample in test if sample.label == "spam" and not figures.CLASSIC.holds(sample)]
    cases: list[Case] = [
        (sample, "clean") for sample in spam + Random(seed).sample(ham, min(ham_count, len(ham)))
    ]
    return cases + [(sample, "obfuscated") for sample in spam]


def compare(
    corpus: Sequence[Sample],
    folder: Path,
    output: Path,
    names: Sequence[str],
    ham_count: int,
    seed: int,
    jobs: int,
) -> str:
    """Writes NAME.csv for each named filter, and summary.md for every filter that has a CSV in `output`."""
    output.mkdir(parents=True, exist_ok=True)
    cases = choose(corpus, ham_count, seed)
    messages = [
        compose([file_of(sample, seed, variant == "obfuscated")])
        for sample, variant in track(cases, "Writing mail", console=PROGRESS)
    ]
    for name in names:
        scoring = (
            _score_ours(cases, messages)
            if name == "imagespamd"
            else _score_peer("fuzzyocr" if name == "fuzzyocr" else "extracttext", cases, messages, jobs)
        )
        results = list(track(scoring, FILTERS[name], len(cases), console=PROGRESS))
        write_scores(output / f"{name}.csv", results, folder)
    found = {title: path for name, title in FILTERS.items() if (path := output / f"{name}.csv").exists()}
    summary = _summarise({title: read_scores(path, corpus, folder) for title, path in found.items()})
    (output / "summary.md").write_text(summary, encoding="utf-8")
    return summary


def _score_peer(plugin: Plugin, cases: list[Case], messages: list[bytes], jobs: int) -> Iterator[Result]:
    with spamd(plugin, jobs) as (_, port), ThreadPoolExecutor(jobs) as threads:
        replies = threads.map(lambda message: ask_spamd(port, message), messages)
        yield from (Result(*case, score) for case, (score, _) in zip(cases, replies, strict=True))


def _score_ours(cases: list[Case], messages: list[bytes]) -> Iterator[Result]:
    for scanned in scan_all(Settings(scan=Scan(timeout=240)), zip(cases, messages, strict=True)):
        yield Result(*scanned.name, scanned.verdict.score, scanned.verdict.status)


def _summarise(scores: dict[str, list[Result]]) -> str:
    rows = []
    for title, results in scores.items():
        moved = figures.threshold_at(figures.HAM.of(results), FALSE_POSITIVE_RATE)
        thresholds = {"5": figures.TAG_POINTS, f"over {moved:.1f} (for {FALSE_POSITIVE_RATE:.1%})": moved}
        for label, threshold in thresholds.items():
            rows.append(
                [title, label, *(figures.flagged(each.of(results), threshold) for each in _COLUMNS.values())]
            )
    caption = "Spam groups caught and legitimate pictures flagged: share (count; 95% interval)."
    return table(caption, ["Filter", "Threshold", *_COLUMNS], rows)
