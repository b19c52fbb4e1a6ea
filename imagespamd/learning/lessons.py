"""The standing reports, and what they say of a picture. Immutable, so scans read them without a lock."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from imagespamd.learning.index import Index
from imagespamd.traits.fingerprint import Suspect, is_comparable, outline_in

Label = Literal["spam", "ham"]
LABELS: dict[str, Label | None] = {"spam": "spam", "ham": "ham", "forget": None}
ADMINISTRATOR = ""
BEYOND_CLEARING = 10.0  # the score from which only the administrator can clear a picture
_FURTHEST = 15  # firm bits
_MOST_COMPARED = 32  # a shelf's look-alikes, nearest first; it bounds the cost of a picture


class Report(NamedTuple):
    picture_id: int
    digest: bytes
    fingerprint: bytes
    reporter: str
    label: Label | None  # None withdraws the reporter's earlier one
    reported: float


class Lesson(NamedTuple):
    label: Label
    by_administrator: bool
    reported: float


@dataclass(frozen=True)
class _Shelf:
    """Reports of one label and rank. They are searched apart, so that no flood of one kind hides another."""

    reports: tuple[Report, ...] = ()  # some may no longer stand
    index: Index = field(default_factory=Index)

    def extended(self, reports: list[Report]) -> "_Shelf":
        outlines = [outline_in(report.fingerprint) for report in reports]
        return _Shelf((*self.reports, *reports), self.index.extended(outlines))


@dataclass(frozen=True)
class Lessons:
    by_digest: Mapping[bytes, tuple[Report, ...]] = field(default_factory=dict)
    _shelves: Mapping[tuple[Label, bool], _Shelf] = field(default_factory=dict)
    _fallen: int = 0  # reports on the shelves that no longer stand

    def updated(self, changes: Iterable[Report]) -> "Lessons":
        by_digest, shelves, fallen = dict(self.by_digest), dict(self._shelves), self._fallen
        added: dict[tuple[Label, bool], list[Report]] = defaultdict(list)
        for report in changes:
            before = by_digest.pop(report.digest, ())
            standing = tuple(each for each in before if each.reporter != report.reporter)
            fallen += len(before) - len(standing)
            if report.label:
                standing += (report,)
                if is_comparable(report.fingerprint):
                    added[report.label, report.reporter == ADMINISTRATOR].append(report)
            if standing:
                by_digest[report.digest] = standing
        if fallen > 100 + len(by_digest) // 10:
            return Lessons().updated(report for reports in by_digest.values() for report in reports)
        for kind, reports in added.items():
            shelves[kind] = shelves.get(kind, _Shelf()).extended(reports)
        return Lessons(by_digest, shelves, fallen)

    def about(
        self, digest: bytes, fingerprint: bytes, views: bytes, score: float, quorum: int
    ) -> Lesson | None:
        """The administrator's word comes before users', the very file before a copy, and ham before spam."""
        exact = self.by_digest.get(digest, ())
        for report in exact:
            if report.label and report.reporter == ADMINISTRATOR:
                return Lesson(report.label, True, report.reported)
        suspect = Suspect(fingerprint, views) if self._shelves and is_comparable(fingerprint) else None
        labels: tuple[Label, ...] = ("ham", "spam")
        for label in labels:
            for report in self._copied_by(suspect, label, True, {}):
                return Lesson(label, True, report.reported)
        for label in labels[score >= BEYOND_CLEARING :]:
            agreeing = {report.reporter: report.reported for report in exact if report.label == label}
            copied = self._copied_by(suspect, label, False, agreeing)
            while len(agreeing) < quorum and (found := next(copied, None)):
                agreeing[found.reporter] = found.reported
            if len(agreeing) >= quorum:
                return Lesson(label, False, max(agreeing.values()))
        return None

    def _copied_by(
        self, suspect: Suspect | None, label: Label, by_administrator: bool, heard: Mapping[str, float]
    ) -> Iterator[Report]:
        shelf = self._shelves.get((label, by_administrator))
        if not shelf or not suspect:
            return
        compared = 0
        for place in shelf.index.near(suspect.fingerprint.outline, suspect.firm_bits, _FURTHEST):
            report = shelf.reports[place]
            if report.reporter in heard or report not in self.by_digest.get(report.digest, ()):
                continue
            if suspect.copies(report.fingerprint, strictly=label == "ham"):
                yield report
            if (compared := compared + 1) == _MOST_COMPARED:
                return
