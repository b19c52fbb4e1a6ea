"""One score for one variant of one sample, and the CSV file that holds many. Raises SetupError."""

import csv
import math
import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, cast, get_args

from imagespamd.scanning.verdict import Status
from imagespamd.training.corpus import Sample, rows_about
from imagespamd.training.table import Row

Variant = Literal["clean", "degraded", "obfuscated"]
VARIANTS: tuple[Variant, ...] = get_args(Variant)
OTHER_SCORE = "score_"
PICTURES_ALONE = "pictures_alone"  # among the other scores of whole messages


@dataclass(frozen=True)
class Result:
    sample: Sample
    variant: Variant
    score: float
    status: Status = "scanned"
    other_scores: Mapping[str, float] = field(default_factory=dict)  # of ablations and peers, by name
    reasons: tuple[str, ...] = ()
    text: str = ""
    signals: Mapping[str, float] = field(default_factory=dict)  # of a whole message, by test

    @property
    def counted_score(self) -> float:
        """After an incomplete scan, spam is missed whatever it scored, and ham can still be flagged."""
        return -math.inf if self.sample.label == "spam" and self.status != "scanned" else self.score


def read_scores(path: Path, corpus: Sequence[Sample], folder: Path) -> list[Result]:
    """`file` is a path from the corpus's `folder`, as in its manifest."""
    results: dict[tuple[Sample, Variant], Result] = {}
    for row, sample in rows_about(corpus, path, "score", folder):
        variant = cast(Variant, row.choice("variant", VARIANTS)) if row["variant"] else "clean"
        status = cast(Status, row.choice("status", get_args(Status))) if row["status"] else "scanned"
        if (sample, variant) in results:
            raise row.fault(f"{row['file']!r} has a {variant} score above; keep one line")
        others = {
            column.removeprefix(OTHER_SCORE): _number(row, column)
            for column in row.cells
            if column.startswith(OTHER_SCORE) and row[column]
        }
        results[sample, variant] = Result(sample, variant, _number(row, "score"), status, others)
    return list(results.values())


def write_scores(path: Path, results: Sequence[Result], folder: Path) -> None:
    names = other_score_names(results)
    with path.open("w", encoding="utf-8", errors="backslashreplace", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["file", "variant", "score", "status", *(OTHER_SCORE + name for name in names)])
        for each in results:
            others = (each.other_scores.get(name) for name in names)
            relative = os.path.relpath(each.sample.path, folder)
            writer.writerow([relative, each.variant, each.score, each.status, *others])


def other_score_names(results: Iterable[Result]) -> list[str]:
    return list(dict.fromkeys(name for each in results for name in each.other_scores))


def _number(row: Row, column: str) -> float:
    try:
        # Scores never reach the thousands, so a comma can only be a decimal one.
        number = float(row[column].replace(",", ".").replace("\N{MINUS SIGN}", "-"))
    except ValueError:
        number = math.nan
    if not math.isfinite(number):
        raise row.fault(f"{column} is {row[column]!r}; write a number of points, such as 5.2")
    return number
